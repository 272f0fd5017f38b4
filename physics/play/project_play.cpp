#include "physics/play/project_play.h"

#include "model/check/check_project.h"
#include "model/geometry/prefabs.h"

namespace slimewright {

namespace {

Result<PlaySetup> setUpExactly(const Project& project, const std::string& level,
                               const std::string& slime, std::uint64_t seed)
{
    if (const Result<> exists = requireAsset(project, AssetKind::Level, level); !exists) {
        return exists.error();
    }
    const Result<SwarmSlime> swarm = swarmNamed(project, slime);
    if (!swarm) {
        return swarm.error();
    }
    return PlaySetup{.level = expanded(project.levels.at(level), project.levels),
                     .slime = *swarm,
                     .seed = seed,
                     .meshes = project.meshes,
                     .tables = project.tables};
}

} // namespace

Result<Project> openToPlay(const std::filesystem::path& folder)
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
    return std::move(stored->project);
}

Result<PlaySetup> setUpPlay(const Project& project, const std::string& level,
                            const std::string& slime, std::uint64_t seed)
{
    return setUpExactly(project, level.empty() ? project.manifest.startLevel : level,
                        slime.empty() ? project.manifest.playerSlime : slime, seed);
}

Result<Playback> setUpReplay(const Project& project, const std::string& replay)
{
    if (const Result<> exists = requireAsset(project, AssetKind::Replay, replay); !exists) {
        return exists.error();
    }
    const Replay stored = clampedToRanges(project.replays.at(replay));
    Result<PlaySetup> setup =
        setUpExactly(project, stored.level, stored.slime, static_cast<std::uint64_t>(stored.seed));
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
