#include "physics/lab/swarm/swarm_lab.h"

#include "model/geometry/level_solids.h"
#include "model/project/slimes/swarm_slime.h"
#include "physics/lab/run_to_end.h"
#include "physics/lab/swarm/swarm_trial.h"
#include "physics/lab/swarm/trace.h"

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

std::vector<ScenarioKind> swarmScenarios()
{
    return {
        {"drop",
         "The slime hits the floor and settles.",
         "drop.speed",
         "maxSquash",
         {"impactSpeed"},
         makeSwarmDrop},
        {"fence",
         "The slime pours through a fence and re-forms.",
         "fence.gap",
         "crossingTime",
         {"passed", "leashed", "crossingTime"},
         makeSwarmFence},
        {"jump",
         "The slime charges, jumps and lands.",
         "jump.charge",
         "maxSquash",
         {"apex", "airTime"},
         makeSwarmJump},
        {"surge",
         "The slime runs flat out, and stops.",
         "surge.time",
         "lag",
         {"lag", "slosh", "leashed"},
         makeSwarmSurge},
        {"attach",
         "The slime catches a point on a wall, and hauls itself up.",
         "attach.height",
         "arrivalTime",
         {"arrivalTime", "sag", "leashed"},
         makeSwarmAttach},
    };
}

glm::dvec2 fromTheSide(const glm::dvec3& place)
{
    return {-place.z, place.y};
}

Scenery sceneryOf(const Level& level)
{
    Scenery scenery;
    for (const Solid& solid : solidsOf(level)) {
        const Bounds bounds = solid.bounds();
        const Polygon shape =
            rectangleBetween({-bounds.high.z, bounds.low.y}, {-bounds.low.z, bounds.high.y});
        // A fence's bars are all one from the side.
        if (std::ranges::find(scenery.solids, shape) == scenery.solids.end()) {
            scenery.solids.push_back(shape);
        }
    }
    for (const LevelObject& object : level.objects) {
        if (std::holds_alternative<AttachPoint>(object.shape)) {
            scenery.holds.push_back(fromTheSide(object.position));
        }
    }
    return scenery;
}

void noteTick(Film& film, const SwarmTrial& trial)
{
    const LevelSimulation& simulation = trial.simulation();
    if (simulation.seconds() < SwarmTrial::restTime) {
        return;
    }
    const SwarmMeasures& measures = trial.trace().back().measures;
    film.curves[0].values.push_back(1.0 - measures.height / trial.restHeight());
    film.curves[1].values.push_back(measures.spread);
    film.curves[2].values.push_back(measures.kineticEnergy);
    if (film.frames.size() * simulation.spheres().size() < mostFilmedBodies) {
        SwarmSilhouette silhouette{.foot = fromTheSide(simulation.capsule().foot)};
        for (const Sphere& sphere : simulation.spheres()) {
            silhouette.spheres.push_back(fromTheSide(sphere.position));
        }
        film.frames.emplace_back(std::move(silhouette));
    }
}

std::optional<Film> filmSwarm(const TrialSetup& setup, const std::stop_token& stop)
{
    SwarmTrial trial(setup);
    Film film{.setup = clampedToRanges(setup)};
    film.curves = {
        {{"squash", "Squash", "%"}, {"spread", "Spread", "m"}, {"kineticEnergy", "Energy", "J"}}};
    film.scenery = sceneryOf(trial.scene());
    return filmToEnd(std::move(film), trial, noteTick, stop);
}

std::string traceOfSwarm(const TrialSetup& setup)
{
    SwarmTrial trial(setup);
    while (!trial.isOver()) {
        trial.step();
    }
    return csvOf(trial.trace());
}

std::vector<TraceColumn> swarmColumns()
{
    std::vector<TraceColumn> columns;
    for (const Measure& measure : allMeasures()) {
        columns.push_back({measure.key, measure.label, measure.unit,
                           [member = measure.member](const TraceSample& sample) {
                               return sample.measures.*member;
                           }});
    }
    return columns;
}

double scriptTimeOfSwarm(const TrialSetup& setup)
{
    return usualScriptTime + (setup.scenario == "surge" ? setup.settings.surge.time : 0.0);
}

double costOfSwarm(double ticks, const TrialSetup& setup, bool /*isExact*/)
{
    constexpr double sphereTick = 0.2e-6; // s, times the count to the power below
    constexpr double sphereExponent = 1.4;
    const SwarmSpheres& spheres = setup.slime.swarm().spheres;
    return ticks * sphereTick * std::pow(spheres.count, sphereExponent) *
           (0.6 + 0.1 * spheres.iterations);
}

/// It is the pull with no state's overrides.
SpringSpec springOfSwarm(const Slime& slime)
{
    const SwarmSlime& swarm = slime.swarm();
    return {swarm.forces.frequency, swarm.forces.dampingRatio, swarm.spheres.mass,
            swarm.world.tickRate};
}

double radiusOfSwarm(const Slime& slime)
{
    return 1.5 * slime.swarm().spheres.heapRadius();
}

std::string cureForSwarm(const Slime& slime, Verdict verdict)
{
    const SwarmSlime& swarm = slime.swarm();
    switch (verdict) {
    case Verdict::Scattered:
        return swarm.forces.leash > 0.0
                   ? "raise the frequency or the reel speed, or shorten the leash"
                   : "switch on the leash";
    case Verdict::Exploded:
        return "lower the swirl, or raise the damping ratio and the strongest pull";
    case Verdict::Unsettled:
        return swarm.forces.dampingRatio < 1.0 ? "raise the damping ratio or lower the swirl"
                                               : "raise the frequency";
    case Verdict::Stable:
    case Verdict::Leaked:
    case Verdict::Collapsed:
        break;
    }
    return {};
}

} // namespace

BodyLab makeSwarmLab()
{
    using enum Verdict;
    return {
        .scenarios = swarmScenarios(),
        .metrics = {"restHeight"},
        .verdicts = {Stable, Unsettled, Scattered, Exploded},
        .engines = {Engine::Bullet},
        .usesSeeds = true,
        .mapsVerdicts = false,
        .sweptKey = "swarm.frequency",
        .tunedKeys = {"swarm.frequency", "swarm.dampingRatio", "swarm.maxPull", "swarm.follow",
                      "swarm.swirl"},
        .feltMoves = {},
        .springNote = "For the pull of one sphere to a fixed target, without its cap or its curve.",
        .traceColumns = swarmColumns,
        .run = runToEnd<SwarmTrial>,
        .film = filmSwarm,
        .traceOf = traceOfSwarm,
        .scriptTimeOf = scriptTimeOfSwarm,
        .costOf = costOfSwarm,
        .cureFor = cureForSwarm,
        .springOf = springOfSwarm,
        .radiusOf = radiusOfSwarm,
    };
}

} // namespace slimewright
