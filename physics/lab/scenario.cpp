#include "physics/lab/scenario.h"

#include "model/text/spelling.h"
#include "physics/lab/contour/contour_scenarios.h"
#include "physics/lab/ring/ring_scenario.h"
#include "physics/lab/swarm/swarm_scenario.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {

std::span<const ScenarioKind> scenariosOf(Body body)
{
    static const std::vector<ScenarioKind> ofSwarms = {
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
    static const std::vector<ScenarioKind> ofRings = {
        {"drop",
         "The ring hits the floor and settles.",
         "drop.speed",
         "maxSquash",
         {},
         makeRingDrop},
        {"squeeze",
         "A plate presses the ring against the floor, and lets go.",
         "squeeze.depth",
         "plateForce",
         {"plateForce"},
         makeRingSqueeze},
        {"slope",
         "The ring rolls down a slope and into a wall.",
         "slope.angle",
         "rollTime",
         {"rollTime", "topSpeed"},
         makeRingSlope},
        {"pebbles",
         "Pebbles are thrown at the resting ring.",
         "pebbles.speed",
         "leaks",
         {"leaks"},
         makeRingPebbles},
        {"spike",
         "The ring lands on a thin spike, between two segments.",
         "spike.speed",
         "pierceDepth",
         {"leaks", "pierceDepth"},
         makeRingSpike},
    };
    static const std::vector<ScenarioKind> ofContours = {
        {"slope", "The slime walks up a slope.", "slope.angle", "stretch", {}, makeContourSlope},
        {"step",
         "The slime walks up a step, and down again.",
         "step.height",
         "progress",
         {},
         makeContourStep},
        {"crest",
         "The slime walks over a sharp crest, or through a valley.",
         "crest.angle",
         "stretch",
         {},
         makeContourCrest},
        {"trench",
         "The slime walks across a trench.",
         "trench.width",
         "progress",
         {},
         makeContourTrench},
        {"ledge",
         "The slime walks out over a drop, and stops.",
         "ledge.overhang",
         "jitter",
         {},
         makeContourLedge},
        {"underfoot",
         "The ground sinks under one side of the slime, and then rises under the other.",
         "underfoot.speed",
         "maxGap",
         {},
         makeContourUnderfoot},
    };
    if (body == Body::Contour) {
        return ofContours;
    }
    return body == Body::Swarm ? ofSwarms : ofRings;
}

const ScenarioKind& scenarioOf(const TrialSetup& setup)
{
    return *std::ranges::find(scenariosOf(setup.slime.kind()), setup.scenario, &ScenarioKind::key);
}

std::vector<std::string_view> metricKeysOf(const TrialSetup& setup)
{
    std::vector<std::string_view> keys = scenarioOf(setup).ownMetrics;
    keys.insert(keys.end(), {"maxSquash", "overshoot", "settleTime"});
    if (setup.slime.kind() == Body::Swarm) {
        keys.emplace_back("restHeight");
    } else if (setup.slime.kind() == Body::Contour) {
        keys.insert(keys.end(),
                    {"maxGap", "stretch", "jitter", "areaError", "airTime", "progress"});
    } else {
        keys.insert(keys.end(), {"minArea", "finalArea", "finalHeight", "centreOffset"});
    }
    return keys;
}

Result<std::string_view> metricNamed(const TrialSetup& setup, const std::string& key)
{
    const std::vector<std::string_view> metrics = metricKeysOf(setup);
    if (const auto known = std::ranges::find(metrics, key); known != metrics.end()) {
        return *known;
    }
    return Error{
        .cause = fmt::format(R"(The scenario "{}" has no metric "{}".)", setup.scenario, key),
        .cure = suggestChoice(key, std::vector<std::string>(metrics.begin(), metrics.end()))};
}

std::vector<Verdict> verdictsOf(Body body)
{
    using enum Verdict;
    if (body == Body::Swarm) {
        return {Stable, Unsettled, Scattered, Exploded};
    }
    if (body == Body::Contour) {
        return {Stable, Unsettled, Collapsed};
    }
    return {Stable, Unsettled, Leaked, Collapsed, Exploded};
}

} // namespace slimewright
