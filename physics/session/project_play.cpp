#include "physics/session/project_play.h"

#include "model/check/check_project.h"
#include "model/geometry/prefabs.h"
#include "model/project/slimes/contour_slime.h"
#include "model/project/slimes/ring_slime.h"
#include "model/shape/rest_outline.h"
#include "model/text/spelling.h"
#include "physics/modes/dungeon/dungeon_simulation.h"

#include <fmt/format.h>

namespace slimewright {

namespace {

Result<LevelSetup> setUpExactly(const Project& project, const std::string& level,
                                const std::string& slime, std::uint64_t seed)
{
    if (const Result<> exists = requireAsset(project, AssetKind::Level, level); !exists) {
        return exists.error();
    }
    if (hasStage(project, level)) {
        return Error{.cause = fmt::format("\"{}\" is a stage, which no swarm can play.", level),
                     .cure = "Choose a 3D level."};
    }
    const Result<SwarmSlime> swarm = swarmNamed(project, slime);
    if (!swarm) {
        return swarm.error();
    }
    return LevelSetup{.level = expanded(project.levels.at(level), project.levels),
                      .slime = *swarm,
                      .seed = seed,
                      .meshes = project.meshes,
                      .tables = project.tables};
}

ShapeLook lookOf(const Slime& slime, const Project& project)
{
    const bool isRing = slime.kind() == Body::Ring;
    const SideLook& own = isRing ? slime.ring().look : slime.contour().look;
    const auto design =
        isRing ? project.shapes.find(slime.ring().shape.design) : project.shapes.end();
    ShapeLook look{.colour = own.colour};
    look.radii.fill(1.0);
    if (design != project.shapes.end()) {
        look = lookOf(design->second);
    }
    look.face.eyeSize *= own.eyeSize;
    return look;
}

template <class AnySimulation>
ReplayOutcome runToEnd(AnySimulation simulation, std::span<const Input> inputs)
{
    std::vector<PlayEvent> events;
    for (const Input& input : inputs) {
        simulation.step(input);
        events.insert(events.end(), simulation.events().begin(), simulation.events().end());
    }
    return {simulation.tick(), simulation.hash(), std::move(events)};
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

Result<LevelSetup> setUpLevel(const Project& project, const std::string& level,
                              const std::string& slime, std::uint64_t seed)
{
    return setUpExactly(project, level.empty() ? project.manifest.startLevel : level,
                        slime.empty() ? project.manifest.playerSlime : slime, seed);
}

Result<StageSetup> setUpStage(const Project& project, const std::string& stage,
                              const std::string& slime)
{
    const std::string& key = stage.empty() ? project.manifest.startLevel : stage;
    if (!hasStage(project, key)) {
        return Error{.cause = fmt::format("The project has no stage \"{}\".", key),
                     .cure = suggestChoice(key, stageKeys(project))};
    }
    const Level& level = project.levels.at(key);
    const Result<Slime> player = sideSlimeNamed(project, slime.empty() ? level.stage.slime : slime);
    if (!player) {
        return player.error();
    }
    const Slime inRange = clampedToRanges(*player);
    return StageSetup{level, withRestOutline(inRange, project), lookOf(inRange, project)};
}

Result<Playback> setUpReplay(const Project& project, const std::string& replay)
{
    if (const Result<> exists = requireAsset(project, AssetKind::Replay, replay); !exists) {
        return exists.error();
    }
    Result<Playback> playback = setUpReplay(project, project.replays.at(replay));
    if (!playback) {
        playback.error().file = fileOf(AssetKind::Replay, replay);
    }
    return playback;
}

Result<Playback> setUpReplay(const Project& project, const Replay& replay)
{
    const Replay stored = clampedToRanges(replay);
    Result<LevelSetup> setup =
        setUpExactly(project, stored.level, stored.slime, static_cast<std::uint64_t>(stored.seed));
    if (!setup) {
        return setup.error();
    }
    return Playback{std::move(*setup), stored.inputForEachTick()};
}

ReplayOutcome playToEnd(const Playback& playback)
{
    return runToEnd(LevelSimulation(playback.setup), playback.inputs);
}

bool isOfStage(const Project& project, const std::string& replay)
{
    return project.replays.contains(replay) && hasStage(project, project.replays.at(replay).level);
}

bool isOfDungeon(const Project& project, const std::string& replay)
{
    return project.replays.contains(replay) && project.replays.at(replay).isOfDungeon;
}

Result<ReplayOutcome> outcomeOfReplay(const Project& project, const std::string& replay)
{
    if (isOfDungeon(project, replay)) {
        const Replay stored = clampedToRanges(project.replays.at(replay));
        Result<DungeonSetup> setup =
            setUpDungeons(project, stored.dungeon, static_cast<std::uint64_t>(stored.seed));
        if (!setup) {
            return setup.error();
        }
        return runToEnd(DungeonSimulation(std::move(*setup)), stored.inputForEachTick());
    }
    if (!isOfStage(project, replay)) {
        const Result<Playback> playback = setUpReplay(project, replay);
        return playback ? Result<ReplayOutcome>(playToEnd(*playback)) : playback.error();
    }
    const Replay& stored = project.replays.at(replay);
    Result<StageSetup> setup = setUpStage(project, stored.level, stored.slime);
    if (!setup) {
        setup.error().file = fileOf(AssetKind::Replay, replay);
        return setup.error();
    }
    return runToEnd(StageSimulation(std::move(*setup)), stored.inputForEachTick());
}

} // namespace slimewright
