#include "app/player/arguments.h"
#include "app/player/game/game_window.h"
#include "model/format/project_folder.h"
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
Result<> checkChoice(const PlayerArguments& arguments, const Project& project)
{
    const std::string& first =
        arguments.level.empty() ? project.manifest.startLevel : arguments.level;
    if (!hasStage(project, first)) {
        if (const Result<LevelSetup> setup = setUpLevel(project, first, {}, 1); !setup) {
            return setup.error();
        }
    }
    if (!arguments.dungeon.empty()) {
        return requireAsset(project, AssetKind::Dungeon, arguments.dungeon);
    }
    if (arguments.replay.empty()) {
        return {};
    }
    if (Result<> exists = requireAsset(project, AssetKind::Replay, arguments.replay); !exists) {
        return exists;
    }
    const std::string& level = project.replays.at(arguments.replay).level;
    if (!arguments.level.empty() && arguments.level != level) {
        return Error{.cause = level.empty() ? "That replay is of a dungeon."
                                            : "That replay is of the level \"" + level + "\".",
                     .cure = "Leave out --level."};
    }
    return {};
}

int showWindow(const PlayerArguments& arguments, Project project, char* programName)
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

    WatchedExport game(projectFolderOf(arguments.folder), std::move(project));
    GameWindow window(game);
    Result<> begun;
    if (!arguments.replay.empty()) {
        begun = window.watch(arguments.replay);
    } else if (!arguments.dungeon.empty()) {
        begun = window.playDungeon(arguments.dungeon, arguments.seed);
    } else if (!arguments.level.empty()) {
        begun = window.play(arguments.level);
    }
    if (!begun) {
        return fail(arguments, begun.error());
    }
    window.show();
    window.renderStill();
    if (const std::optional<Error>& failure = window.failure();
        failure && window.simulation() != nullptr) {
        return fail(arguments, *failure);
    }
    return QApplication::exec();
}

int run(const PlayerArguments& arguments, char* programName)
{
    Result<Project> project = openExport(arguments.folder);
    if (!project) {
        return fail(arguments, project.error(),
                    openProject(arguments.folder) ? projectErrorStatus : unusableInputStatus);
    }
    if (const Result<> sound = checkChoice(arguments, *project); !sound) {
        return fail(arguments, sound.error());
    }
    if (!arguments.asJson) {
        return showWindow(arguments, std::move(*project), programName);
    }
    const Result<ReplayOutcome> outcome = outcomeOfReplay(*project, arguments.replay);
    if (!outcome) {
        return fail(arguments, outcome.error());
    }
    print({{"ticks", outcome->ticks}, {"hash", outcome->hash}});
    return 0;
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
