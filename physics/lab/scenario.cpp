#include "physics/lab/scenario.h"

#include "physics/lab/scenarios/swarm_scenarios.h"

namespace slimewright {

Level Scenario::scene() const
{
    const Box floor{.size = {400.0, 1.0, 400.0}, .colour = {0xb7c2cf}};
    return {.objects = {{.id = "floor", .position = {0.0, -1.0, 0.0}, .shape = floor},
                        {.id = "start", .shape = Start{}}}};
}

std::span<const ScenarioKind> scenarioKinds()
{
    static const std::vector<ScenarioKind> kinds = {
        {"drop", "The slime hits the floor and settles.", makeDropScenario},
        {"fence", "The slime pours through a fence and re-forms.", makeFenceScenario},
        {"jump", "The slime charges, jumps and lands.", makeJumpScenario},
    };
    return kinds;
}

} // namespace slimewright
