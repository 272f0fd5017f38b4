#pragma once

#include "physics/lab/tune/goal_trials.h"

namespace slimewright {

struct TuningTask {
    TrialSetup base;
    std::vector<Axis> varied; ///< Only their ends count.
    std::vector<Goal> goals;

    /// Refuses one with nothing to vary or to meet, one that varies a key twice or a key that a
    /// goal fixes, and one that would take longer than that.
    [[nodiscard]] Result<> requireFeasible(std::size_t threads, double mostSeconds) const;
};

/// What meets the goals, or else the nearest of those that meet the most.
struct Tuning {
    TrialSetup setup;      ///< The base, with the values found, to three figures.
    GoalOutcomes outcomes; ///< On the real engine.
    std::size_t tuningsTried = 0;

    /// On seeds that the search never saw. A goal that any of them fails is not met. A body that
    /// uses no seeds has none.
    SeedCheck fresh;

    /// Such as "on real Bullet" or "on 20 of 20 fresh seeds".
    [[nodiscard]] std::string confirmation() const;
};

/// Searches on the kernel where that covers the trials, and confirms on the real engine. It looks
/// near the base first, and prefers a slime that is stable. The same task always gives the same
/// answer. `onProgress` is told the fraction of its budget that is spent. Nothing if it was
/// stopped.
std::optional<Tuning> tune(const TuningTask& task, const RunOptions& options,
                           const std::function<void(double)>& onProgress = {});

} // namespace slimewright
