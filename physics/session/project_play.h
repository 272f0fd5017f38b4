#pragma once

#include "model/project/project.h"
#include "physics/modes/level/level_simulation.h"
#include "physics/modes/stage/stage_simulation.h"

#include <filesystem>

namespace slimewright {

/// Loads an export's folder, or a project's. One that has errors is refused, with the first.
Result<Project> openToPlay(const std::filesystem::path& folder);

/// The setup for a level and a slime of the project. An empty key means the manifest's choice.
Result<LevelSetup> setUpLevel(const Project& project, const std::string& level,
                              const std::string& slime, std::uint64_t seed);

/// The same for a stage. An empty key means the manifest's level, or the stage's own slime.
Result<StageSetup> setUpStage(const Project& project, const std::string& stage,
                              const std::string& slime);

/// A stored replay of a level, ready to run.
struct Playback {
    LevelSetup setup;
    std::vector<Input> inputs; ///< One for each tick.
};

Result<Playback> setUpReplay(const Project& project, const std::string& replay);
Result<Playback> setUpReplay(const Project& project, const Replay& replay);

struct ReplayOutcome {
    int ticks = 0;
    std::string hash;
    std::vector<PlayEvent> events;
};

ReplayOutcome playToEnd(const Playback& playback);

/// Plays a stored replay, whether it is of a level, a stage or a dungeon.
Result<ReplayOutcome> outcomeOfReplay(const Project& project, const std::string& replay);

/// Whether the project has that replay, and it is of a stage.
bool isOfStage(const Project& project, const std::string& replay);
bool isOfDungeon(const Project& project, const std::string& replay);

} // namespace slimewright
