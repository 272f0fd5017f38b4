#include "model/check/check_project.h"
#include "physics/play/project_play.h"
#include "physics/runtime/game_state.h"

#include <slimewright/game_data.h>

namespace slimewright {

struct GameData::Contents {
    Project project;
};

GameData::GameData(std::shared_ptr<const Contents> contents)
    : m_contents(std::move(contents))
{
}

Result<GameData> GameData::load(const std::filesystem::path& folder)
{
    Result<StoredProject> stored = openProject(folder);
    if (!stored) {
        return stored.error();
    }
    for (Problem& problem : checkProject(*stored)) {
        if (problem.severity == Severity::Error) {
            problem.details.file = (stored->folder / problem.details.file).string();
            return problem.details;
        }
    }
    return GameData(std::make_shared<const Contents>(Contents{std::move(stored->project)}));
}

Result<Game> GameData::start(const GameSetup& setup) const
{
    const Result<PlaySetup> play =
        setUpPlay(m_contents->project, setup.level, setup.slime, setup.seed);
    if (!play) {
        return play.error();
    }
    return Game(std::make_unique<Game::State>(*play));
}

std::vector<ItemInfo> GameData::itemTypes() const
{
    std::vector<ItemInfo> types;
    std::ranges::transform(m_contents->project.table(TableKind::Items).rows,
                           std::back_inserter(types), infoOf);
    return types;
}

Result<Recording> GameData::replay(const std::string& name) const
{
    const Project& project = m_contents->project;
    if (const Result<> exists = requireAsset(project, AssetKind::Replay, name); !exists) {
        return exists.error();
    }
    const Replay& stored = project.replays.at(name);
    return Recording{{stored.level, stored.slime, static_cast<std::uint64_t>(stored.seed)},
                     stored.inputForEachTick()};
}

} // namespace slimewright
