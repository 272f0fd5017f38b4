#pragma once

#include "model/project/project.h"
#include "physics/play/simulation.h"

#include <filesystem>

namespace slimewright {

/// Loads an export's folder, or a project's. One that has errors is refused, with the first.
Result<Project> openToPlay(const std::filesystem::path& folder);

/// The setup for a level and a slime of the project. An empty key means the manifest's choice.
Result<PlaySetup> setUpPlay(const Project& project, const std::string& level,
                            const std::string& slime, std::uint64_t seed);

/// A stored replay, ready to run.
struct Playback {
    PlaySetup setup;
    std::vector<Input> inputs; ///< One for each tick.
};

Result<Playback> setUpReplay(const Project& project, const std::string& replay);

struct ReplayOutcome {
    int ticks = 0;
    std::string hash;
    std::vector<PlayEvent> events;
};

ReplayOutcome playToEnd(const Playback& playback);

} // namespace slimewright
