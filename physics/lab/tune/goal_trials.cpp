#include "physics/lab/tune/goal_trials.h"

#include "physics/lab/sweep/cost.h"

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

std::span<const Goal>::iterator firstLike(std::span<const Goal> goals, const Goal& goal)
{
    return std::ranges::find_if(goals, [&](const Goal& other) { return other.hasTrialsOf(goal); });
}

} // namespace

std::vector<GoalOutcomes> tryGoals(std::span<const Goal> goals, std::span<const TrialSetup> tunings,
                                   const RunOptions& options)
{
    // Goals with the same scenario and conditions share trials. Each finds them from the first's
    // start.
    std::vector<TrialSetup> trials;
    std::vector<std::pair<std::size_t, std::size_t>> spans;
    for (const TrialSetup& tuning : tunings) {
        const std::size_t ofThisTuning = spans.size();
        for (const Goal& goal : goals) {
            const auto twin = firstLike(goals, goal);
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

SeedCheck checkSeeds(std::span<const Goal> goals, TrialSetup tuning, std::uint64_t first, int count,
                     const RunOptions& options)
{
    std::vector<Goal> single(goals.begin(), goals.end());
    for (Goal& goal : single) {
        std::erase_if(goal.conditions,
                      [](const Axis& axis) { return axis.parameter.key() == "trial.seeds"; });
    }
    tuning.settings.seeds = 1;
    std::vector<TrialSetup> tunings(static_cast<std::size_t>(count), tuning);
    for (TrialSetup& seeded : tunings) {
        seeded.seed = first++;
    }
    const std::vector<GoalOutcomes> outcomes = tryGoals(single, tunings, options);

    SeedCheck check{.seeds = count};
    std::vector<bool> hasPassed(outcomes.size(), true);
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const Goal& goal = goals[index];
        const bool isOfMean = !goal.metric.empty() && goal.relation == Goal::Relation::About;
        double mean = 0.0;
        for (const GoalOutcomes& own : outcomes) {
            mean += isOfMean ? own[index].worst.metric(goal.metric) / count : 0.0;
        }
        const bool isMeanMet = isOfMean && std::abs(mean - goal.value) <= goal.tolerance();
        int& passed = check.passedOfGoal.emplace_back();
        for (std::size_t seed = 0; seed < outcomes.size(); ++seed) {
            const GoalOutcome& outcome = outcomes[seed][index];
            const bool passes = outcome.isMet || (isMeanMet && !isRuined(outcome.worst.verdict));
            passed += passes ? 1 : 0;
            hasPassed[seed] = hasPassed[seed] && passes;
        }
    }
    check.passed = static_cast<int>(std::count(hasPassed.begin(), hasPassed.end(), true));
    return check;
}

bool areAllMet(const GoalOutcomes& outcomes)
{
    return std::ranges::all_of(outcomes, &GoalOutcome::isMet);
}

double costOfGoals(std::span<const Goal> goals, const TrialSetup& tuning, bool isExact)
{
    double cost = 0.0;
    for (const Goal& goal : goals) {
        if (&*firstLike(goals, goal) == &goal) {
            for (const TrialSetup& trial : goal.trialsOf(tuning)) {
                cost += costOf(trial, isExact);
            }
        }
    }
    return cost;
}

} // namespace slimewright
