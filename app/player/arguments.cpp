#include "app/player/arguments.h"

#include <CLI/CLI.hpp>

namespace slimewright {

std::variant<PlayerArguments, int> parsePlayerArguments(int count, char** arguments)
{
    PlayerArguments parsed;
    CLI::App parser("Plays a Slimewright export, and reloads it whenever it changes.",
                    "slimewright-play");
    parser.set_version_flag("--version", "slimewright-play " SLIMEWRIGHT_VERSION);
    parser.add_option("EXPORT_DIR", parsed.folder, "The folder of an export for the runtime")
        ->required();
    CLI::Option* level =
        parser.add_option("--level", parsed.level, "Go straight to this level")->type_name("NAME");
    CLI::Option* replay =
        parser.add_option("--replay", parsed.replay, "Play a stored replay, in its own level")
            ->type_name("NAME");
    CLI::Option* dungeon = parser
                               .add_option("--dungeon", parsed.dungeon,
                                           "Go straight to a run that begins in this dungeon")
                               ->type_name("NAME")
                               ->excludes(level, replay);
    parser.add_option("--seed", parsed.seed, "Begin that run afresh, from this seed")
        ->needs(dungeon)
        ->check(CLI::NonNegativeNumber);
    parser
        .add_flag("--json", parsed.asJson, "Print the replay's ticks and hash, and open no window")
        ->needs(replay);
    try {
        parser.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : unusableInputStatus;
    }
    return parsed;
}

} // namespace slimewright
