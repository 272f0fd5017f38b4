#include "physics/lab/scenario.h"

#include "model/text/spelling.h"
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
    return {Stable, Unsettled, Leaked, Collapsed, Exploded};
}

} // namespace slimewright
