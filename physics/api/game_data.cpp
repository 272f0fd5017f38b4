#include "model/dungeon/public_map.h"
#include "model/format/saved_game_text.h"
#include "model/project/item_info.h"
#include "physics/api/game_contents.h"
#include "physics/api/game_state.h"
#include "physics/modes/dungeon/dungeon_setup.h"
#include "physics/session/project_play.h"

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
    if (!setup.dungeon.empty()) {
        const Result<DungeonSetup> run = setUpDungeons(project, setup.dungeon, setup.seed);
        if (!run) {
            return run.error();
        }
        state->playing = playingOf(*run);
        return Game(std::move(state));
    }

    state->level = setup.level.empty() ? project.manifest.startLevel : setup.level;
    state->slime = setup.slime;
    if (hasStage(project, state->level)) {
        const Result<StageSetup> stage = setUpStage(project, state->level, setup.slime);
        if (!stage) {
            return stage.error();
        }
        state->playing = playingOf(*stage);
    } else {
        Result<LevelSetup> play = setUpLevel(project, state->level, setup.slime, setup.seed);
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
    const std::uint64_t seed =
        progress->dungeon.empty() ? setup.seed : static_cast<std::uint64_t>(progress->seed);
    Result<Game> game =
        start({progress->level, progress->slime, seed, setup.rulesOnly, progress->dungeon});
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

std::vector<std::string> GameData::dungeons() const
{
    return assetKeys(m_contents->project, AssetKind::Dungeon);
}

Result<DungeonMap> GameData::dungeonMap(const std::string& dungeon, std::uint64_t seed) const
{
    const Result<Dungeon> usable = usableDungeon(m_contents->project, dungeon);
    if (!usable) {
        return usable.error();
    }
    return mapOf(chosenDungeon(*usable, seed), usable->sizes);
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
    return Recording{{.level = stored.level,
                      .slime = stored.slime,
                      .seed = static_cast<std::uint64_t>(stored.seed),
                      .dungeon = stored.dungeon},
                     stored.inputForEachTick()};
}

} // namespace slimewright
