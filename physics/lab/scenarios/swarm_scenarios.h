#pragma once

#include "physics/lab/scenario.h"

namespace slimewright {

std::unique_ptr<Scenario> makeDropScenario(const TrialSetup& setup);
std::unique_ptr<Scenario> makeFenceScenario(const TrialSetup& setup);
std::unique_ptr<Scenario> makeJumpScenario(const TrialSetup& setup);

} // namespace slimewright
