#include "physics/lab/tune/goal_trials.h"

#include "physics/lab/sweep/cost.h"

#include <algorithm>

namespace slimewright {

std::vector<GoalOutcomes> tryGoals(std::span<const Goal> goals, std::span<const TrialSetup> tunings,
                                   const RunOptions& options)
{
    // Goals with the same conditions have the same trials. Each finds them from the first's start.
    std::vector<TrialSetup> trials;
    std::vector<std::pair<std::size_t, std::size_t>> spans;
    for (const TrialSetup& tuning : tunings) {
        const std::size_t ofThisTuning = spans.size();
        for (const Goal& goal : goals) {
            const auto twin = std::ranges::find(goals, goal.conditions, &Goal::conditions);
            if (&*twin != &goal) {
                spans.push_back(
                    spans[ofThisTuning + static_cast<std::size_t>(twin - goals.begin())]);
                continue;
            }
            const std::vector<TrialSetup> own = goal.trialsOf(tuning);
            spans.emplace_back(trials.size(), own.size());
            trials.insert(trials.end(), own.begin(), own.end());
        }
    }

    const std::vector<TrialResult> results = runTrials(trials, options);
    if (results.size() != trials.size()) {
        return {};
    }
    std::vector<GoalOutcomes> outcomes(tunings.size());
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const auto [first, count] = spans[index];
        outcomes[index / goals.size()].push_back(judge(goals[index % goals.size()],
                                                       std::span(trials).subspan(first, count),
                                                       std::span(results).subspan(first, count)));
    }
    return outcomes;
}

GoalOutcomes confirmGoals(std::span<const Goal> goals, const TrialSetup& tuning, RunOptions options)
{
    options.isExact = true;
    const std::array tunings = {clampedToRanges(tuning)};
    const std::vector<GoalOutcomes> outcomes = tryGoals(goals, tunings, options);
    return outcomes.empty() ? GoalOutcomes() : outcomes.front();
}

bool areAllMet(const GoalOutcomes& outcomes)
{
    return std::ranges::all_of(outcomes, &GoalOutcome::isMet);
}

double costOfGoals(std::span<const Goal> goals, const TrialSetup& tuning, bool isExact)
{
    double cost = 0.0;
    for (const Goal& goal : goals) {
        if (&*std::ranges::find(goals, goal.conditions, &Goal::conditions) == &goal) {
            for (const TrialSetup& trial : goal.trialsOf(tuning)) {
                cost += costOf(trial, isExact);
            }
        }
    }
    return cost;
}

} // namespace slimewright
