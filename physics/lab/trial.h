#pragma once

#include "physics/lab/trial_result.h"
#include "physics/lab/trial_setup.h"

#include <stop_token>

namespace slimewright {

/// How many runs make up the trial. Only a body that uses seeds has several.
int seedCountOf(const TrialSetup& setup);

/// One of them, on the real engine, counting from 0. Nothing if it was stopped.
std::optional<TrialResult> runSeed(const TrialSetup& setup, int run,
                                   const std::stop_token& stop = {});

/// All of them, one after another.
TrialResult runTrial(const TrialSetup& setup);

} // namespace slimewright
