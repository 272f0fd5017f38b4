#include "app/player/arguments.h"
#include "app/player/game/game_window.h"
#include "widgets/controls/basic/display.h"
#include "widgets/controls/theme/theme.h"

#include <nlohmann/json.hpp>

#include <QApplication>
#include <iostream>

namespace slimewright {
namespace {

using Json = nlohmann::ordered_json;

void print(const Json& json)
{
    std::cout << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

int fail(const PlayerArguments& arguments, const Error& error, int status = unusableInputStatus)
{
    std::cerr << error.message() << '\n';
    if (arguments.asJson) {
        print({{"error",
                {{"file", error.file}, {"place", error.place}, {"message", error.message()}}}});
    }
    return status;
}

/// What would stop the game that is asked for, before any window opens.
Result<> checkChoice(const PlayerArguments& arguments, const GameData& data)
{
    for (const GameSetup& setup :
         {GameSetup{.level = arguments.level},
          GameSetup{.level = arguments.level, .dungeon = arguments.dungeon}}) {
        if (const Result<SavedProgress> playable = data.progress(setup); !playable) {
            return playable.error();
        }
    }
    if (arguments.replay.empty()) {
        return {};
    }
    const Result<Recording> replay = data.replay(arguments.replay);
    if (!replay) {
        return replay.error();
    }
    const std::string& level = replay->setup.level;
    if (!arguments.level.empty() && arguments.level != level) {
        return Error{.cause = level.empty() ? "That replay is of a dungeon."
                                            : "That replay is of the level \"" + level + "\".",
                     .cure = "Leave out --level."};
    }
    return {};
}

int printReplay(const PlayerArguments& arguments, const GameData& data)
{
    const Recording replay = data.replay(arguments.replay).value();
    Result<Game> game = data.start(replay.setup);
    if (!game) {
        return fail(arguments, game.error());
    }
    for (const Input& input : replay.inputs) {
        game->step(input);
    }
    print({{"ticks", game->ticks()}, {"hash", game->hash()}});
    return 0;
}

int showWindow(const PlayerArguments& arguments, const GameData& data, char* programName)
{
    if (lacksDisplay()) {
        return fail(arguments,
                    {.cause = "There is no display to open a window on.",
                     .cure = "Set DISPLAY, or use --replay with --json, which needs none."});
    }
    SceneRenderer::prepareProcess();
    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, &programName);
    applyTheme(Theme::Dark);

    WatchedExport watched(arguments.folder, data);
    GameWindow window(watched);
    Result<> begun;
    if (!arguments.replay.empty()) {
        begun = window.watch(arguments.replay);
    } else if (arguments.seed) {
        begun = window.playNewRun(arguments.dungeon, static_cast<std::uint64_t>(*arguments.seed));
    } else if (!arguments.level.empty() || !arguments.dungeon.empty()) {
        begun = window.play({arguments.level, arguments.dungeon});
    }
    if (!begun) {
        return fail(arguments, begun.error());
    }
    window.show();
    window.renderStill();
    if (const std::optional<Error>& failure = window.failure();
        failure && window.game() != nullptr && window.game()->mode() == PlayMode::Level) {
        return fail(arguments, *failure);
    }
    return QApplication::exec();
}

int run(const PlayerArguments& arguments, char* programName)
{
    const Result<GameData> data = openExport(arguments.folder);
    if (!data) {
        return fail(arguments, data.error(),
                    data.error().code.empty() ? unusableInputStatus : projectErrorStatus);
    }
    if (const Result<> sound = checkChoice(arguments, *data); !sound) {
        return fail(arguments, sound.error());
    }
    return arguments.asJson ? printReplay(arguments, *data)
                            : showWindow(arguments, *data, programName);
}

} // namespace
} // namespace slimewright

int main(int argc, char** argv)
{
    try {
        const auto parsed = slimewright::parsePlayerArguments(argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) {
            return *status;
        }
        return slimewright::run(std::get<slimewright::PlayerArguments>(parsed), argv[0]);
    } catch (const std::exception& error) {
        std::cerr << "slimewright-play had to stop: " << error.what() << '\n';
        return slimewright::unusableInputStatus;
    }
}
