#include "model/format/saved_game_text.h"
#include "model/project/item_info.h"
#include "physics/play/project_play.h"
#include "physics/runtime/game_contents.h"
#include "physics/runtime/game_state.h"

#include <algorithm>

namespace slimewright {

GameData::GameData(std::shared_ptr<const Contents> contents)
    : m_contents(std::move(contents))
{
}

Result<GameData> GameData::load(const std::filesystem::path& folder)
{
    Result<Project> project = openToPlay(folder);
    if (!project) {
        return project.error();
    }
    return GameData(std::make_shared<const Contents>(Contents{std::move(*project)}));
}

Result<Game> GameData::start(const GameSetup& setup) const
{
    const Project& project = m_contents->project;
    auto state = std::make_unique<Game::State>();
    state->level = setup.level.empty() ? project.manifest.startLevel : setup.level;
    state->slime = setup.slime;
    if (hasStage(project, state->level)) {
        const Result<StageSetup> stage = setUpStage(project, state->level, setup.slime);
        if (!stage) {
            return stage.error();
        }
        state->playing = playingOf(*stage);
    } else {
        Result<PlaySetup> play = setUpPlay(project, state->level, setup.slime, setup.seed);
        if (!play) {
            return play.error();
        }
        play->hasSpheres = !setup.rulesOnly;
        state->playing = playingOf(*play);
    }
    return Game(std::move(state));
}

Result<Game> GameData::resume(const std::string& saved, const GameSetup& setup) const
{
    Result<SavedGame> progress = parseSavedGame(saved);
    if (!progress) {
        progress.error().file = "the saved game";
        return progress.error();
    }
    Result<Game> game = start({progress->level, progress->slime, setup.seed, setup.rulesOnly});
    if (game) {
        game->m_state->playing->resume(*progress);
    }
    return game;
}

std::vector<std::string> GameData::levels() const
{
    return playableLevels(m_contents->project);
}

std::vector<std::string> GameData::stages() const
{
    return stageKeys(m_contents->project);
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
