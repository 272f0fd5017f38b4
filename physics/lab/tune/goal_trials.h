#pragma once

#include "physics/lab/sweep/batch.h"
#include "physics/lab/tune/goal.h"

namespace slimewright {

/// How one tuning fared against several goals, in their order.
using GoalOutcomes = std::vector<GoalOutcome>;

/// Runs the goals' trials for each tuning, all in one batch, and a trial that two goals share only
/// once. There are no outcomes if it was stopped.
std::vector<GoalOutcomes> tryGoals(std::span<const Goal> goals, std::span<const TrialSetup> tunings,
                                   const RunOptions& options);

/// The same for one tuning, whose values may be out of range, on the real engine.
GoalOutcomes confirmGoals(std::span<const Goal> goals, const TrialSetup& tuning,
                          RunOptions options = {});

/// How a tuning fared on seeds that were each run alone.
struct SeedCheck {
    int seeds = 0;
    int passed = 0; ///< Those that met every goal.
    std::vector<int> passedOfGoal;
};

/// Each seed must keep within every limit, and give every verdict. A goal that is *about* a value
/// is of the seeds' mean, so a seed that is whole passes it if that mean does.
SeedCheck checkSeeds(std::span<const Goal> goals, TrialSetup tuning, std::uint64_t first, int count,
                     const RunOptions& options);

bool areAllMet(const GoalOutcomes& outcomes);

/// Roughly how long one tuning keeps one core busy, in s.
double costOfGoals(std::span<const Goal> goals, const TrialSetup& tuning, bool isExact);

} // namespace slimewright
