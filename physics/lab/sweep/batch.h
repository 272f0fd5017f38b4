#pragma once

#include "physics/lab/trial_result.h"
#include "physics/lab/trial_setup.h"

#include <functional>
#include <stop_token>

namespace slimewright {

/// How trials are run. Only `isExact` can change a result.
struct RunOptions {
    bool isExact = false; ///< The real engine runs even what the kernel covers.
    std::size_t jobs = 0; ///< Threads. 0 is one for each core.
    std::stop_token stop;

    [[nodiscard]] std::size_t threads() const;
};

/// Receives the result of the setup with that index. It is called on any thread, but on one at a
/// time.
using ResultSink = std::function<void(std::size_t index, TrialResult result)>;

/// Runs them all, roughly in order, and returns once they are done or it has been stopped. Their
/// values must be in range.
void runTrials(std::span<const TrialSetup> setups, const RunOptions& options,
               const ResultSink& sink);

/// The same, with the results in order. There are none if it was stopped.
std::vector<TrialResult> runTrials(std::span<const TrialSetup> setups, const RunOptions& options);

} // namespace slimewright
