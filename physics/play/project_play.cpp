#include "physics/play/project_play.h"

namespace slimewright {

Result<PlaySetup> setUpPlay(const Project& project, const std::string& level,
                            const std::string& slime, std::uint64_t seed)
{
    const std::string& levelKey = level.empty() ? project.manifest.startLevel : level;
    const std::string& slimeKey = slime.empty() ? project.manifest.playerSlime : slime;
    if (const Result<> exists = requireAsset(project, AssetKind::Level, levelKey); !exists) {
        return exists.error();
    }
    if (const Result<> exists = requireAsset(project, AssetKind::Slime, slimeKey); !exists) {
        return exists.error();
    }
    return PlaySetup{project.levels.at(levelKey), project.slimes.at(slimeKey), seed};
}

Result<Playback> setUpReplay(const Project& project, const std::string& replay)
{
    if (const Result<> exists = requireAsset(project, AssetKind::Replay, replay); !exists) {
        return exists.error();
    }
    const Replay stored = clampedToRanges(project.replays.at(replay));
    Result<PlaySetup> setup =
        setUpPlay(project, stored.level, stored.slime, static_cast<std::uint64_t>(stored.seed));
    if (!setup) {
        setup.error().file = fileOf(AssetKind::Replay, replay);
        return setup.error();
    }
    return Playback{std::move(*setup), stored.inputForEachTick()};
}

ReplayOutcome playToEnd(const Playback& playback)
{
    Simulation simulation(playback.setup);
    std::vector<PlayEvent> events;
    for (const Input& input : playback.inputs) {
        simulation.step(input);
        events.insert(events.end(), simulation.events().begin(), simulation.events().end());
    }
    return {simulation.tick(), simulation.hash(), std::move(events)};
}

} // namespace slimewright
