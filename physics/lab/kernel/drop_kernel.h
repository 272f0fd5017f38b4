#pragma once

#include "physics/lab/trial_result.h"
#include "physics/lab/trial_setup.h"

#include <stop_token>

namespace slimewright {

// The fast path: a model of each engine's solver, row for row, that drops one ring in each SIMD
// lane. No lane sees another, so a result never depends on what it was run beside.

/// Whether the kernel has a model of this trial.
bool kernelCovers(const TrialSetup& setup);

/// Trials that it covers can run side by side if this is the same for them.
using KernelShape = std::tuple<Engine, int, int, std::string>;
KernelShape kernelShapeOf(const TrialSetup& setup);

/// How many run side by side on this processor.
std::size_t kernelLanes();

/// Such as "AVX2".
std::string kernelInstructions();

/// Runs up to `kernelLanes` trials of one shape, whose values are in range. It gives no results if
/// it was stopped.
std::vector<TrialResult> runOnKernel(std::span<const TrialSetup* const> setups,
                                     const std::stop_token& stop = {});

} // namespace slimewright
