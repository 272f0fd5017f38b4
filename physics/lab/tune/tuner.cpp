#include "physics/lab/tune/tuner.h"

#include "model/geometry/random.h"
#include "physics/lab/sweep/cost.h"
#include "physics/lab/trial.h"

#include <nlopt.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace slimewright {
namespace {

/// A place in the box of the varied ranges, from 0 to 1 along each.
using Point = std::vector<double>;

/// A search ends once the goals are met to within about 3%.
constexpr double goodPenaltyForAGoal = 0.1;

/// It meets its goals all the same, but a stable slime that did would be better.
constexpr double instabilityPenalty = 0.5;

constexpr std::size_t mostConfirmations = 4;

/// How many tunings each stage may try.
struct Budget {
    std::size_t scattered = 0;
    std::size_t refined = 0;
};

Budget budgetOf(const TuningTask& task)
{
    constexpr double secondsForAStage = 2.0; // of one core
    const double inBatch = costOfGoals(task.goals, task.base, false);
    const double alone = std::max(inBatch, costAloneOf(task.base));
    const auto dimensions = static_cast<double>(task.varied.size());
    return {static_cast<std::size_t>(
                std::clamp(secondsForAStage / inBatch, 6.0 * dimensions, 400.0 * dimensions)),
            static_cast<std::size_t>(
                std::clamp(secondsForAStage / alone, 12.0 * dimensions, 1000.0 * dimensions))};
}

double penaltyOf(const TuningTask& task, const GoalOutcomes& outcomes)
{
    double penalty = 0.0;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const GoalOutcome& outcome = outcomes[index];
        const bool isUnstable =
            !task.goals[index].metric.empty() && outcome.worst.verdict != Verdict::Stable;
        penalty += outcome.penalty + (isUnstable ? instabilityPenalty : 0.0);
    }
    // Whatever meets every goal comes before whatever does not.
    return penalty + (areAllMet(outcomes) ? 0.0 : 2.0 * static_cast<double>(outcomes.size()));
}

/// How a tuning fared. One that misses fewer goals is the better answer, though a search follows
/// the penalty alone, which has no such steps.
struct Score {
    std::ptrdiff_t misses = 0;
    double penalty = HUGE_VAL;

    auto operator<=>(const Score&) const = default;
};

Score scoreOf(const TuningTask& task, const GoalOutcomes& outcomes)
{
    return {std::ranges::count(outcomes, false, &GoalOutcome::isMet), penaltyOf(task, outcomes)};
}

/// The landscape has cliffs, where a ring collapses, and steps, since a settling time is a count of
/// wobbles. So points are scattered over the whole of it, and NLopt's Nelder-Mead, which needs no
/// slope, refines the best of them.
class Search {
public:
    Search(const TuningTask& task, const RunOptions& options,
           const std::function<void(double)>& onProgress)
        : m_task(task)
        , m_base(clampedToRanges(task.base))
        , m_options(options)
        , m_onProgress(onProgress)
        , m_budget(budgetOf(task))
    {
    }

    std::optional<Tuning> run()
    {
        refine(pointOfBase(), m_budget.refined / 4);
        if (!isOver()) {
            for (const Point& start : scatter()) {
                if (isOver() || m_refined >= m_budget.refined) {
                    break;
                }
                refine(start, m_budget.refined - m_refined);
            }
        }
        return confirmTheBest();
    }

private:
    [[nodiscard]] double goodPenalty() const
    {
        return goodPenaltyForAGoal * static_cast<double>(m_task.goals.size());
    }
    [[nodiscard]] bool isOver() const
    {
        return m_best <= goodPenalty() || m_options.stop.stop_requested();
    }

    [[nodiscard]] Point pointOfBase() const
    {
        Point point;
        for (const Axis& axis : m_task.varied) {
            const double fraction =
                axis.to != axis.from ? (axis.parameter.in(m_base)-axis.from) / (axis.to - axis.from)
                                     : 0.0;
            point.push_back(std::clamp(fraction, 0.0, 1.0));
        }
        return point;
    }

    [[nodiscard]] std::vector<double> valuesAt(std::span<const double> point) const
    {
        std::vector<double> values;
        for (const Axis& axis : m_task.varied) {
            // The base's own value is kept as it is, so that a slime that will do is left alone.
            const double rounded =
                roundedTo(3, std::lerp(axis.from, axis.to, point[values.size()]));
            const double now = axis.parameter.in(m_base);
            const double value = rounded == roundedTo(3, now) ? now : rounded;
            values.push_back(axis.parameter.nearest(
                std::clamp(value, std::min(axis.from, axis.to), std::max(axis.from, axis.to))));
        }
        return values;
    }

    [[nodiscard]] TrialSetup setupWith(std::span<const double> values) const
    {
        TrialSetup setup = m_base;
        for (std::size_t index = 0; index < values.size(); ++index) {
            m_task.varied[index].parameter.set(setup, values[index]);
        }
        return setup;
    }

    /// Tries those that are new, and gives the penalty of each.
    std::vector<double> penaltiesAt(std::span<const Point> points)
    {
        std::vector<std::vector<double>> fresh;
        std::vector<TrialSetup> tunings;
        for (const Point& point : points) {
            if (const auto [entry, isNew] = m_scores.try_emplace(valuesAt(point)); isNew) {
                fresh.push_back(entry->first);
                tunings.push_back(setupWith(entry->first));
            }
        }
        const std::vector<GoalOutcomes> outcomes = tryGoals(m_task.goals, tunings, m_options);
        for (std::size_t index = 0; index < outcomes.size(); ++index) {
            const Score score = scoreOf(m_task, outcomes[index]);
            m_scores[fresh[index]] = score;
            m_best = std::min(m_best, score.penalty);
        }
        if (m_onProgress) {
            m_onProgress(static_cast<double>(m_scores.size()) /
                         static_cast<double>(m_budget.scattered + m_budget.refined));
        }

        std::vector<double> penalties;
        for (const Point& point : points) {
            penalties.push_back(m_scores.at(valuesAt(point)).penalty);
        }
        return penalties;
    }

    /// Gives the points, from the best to the worst.
    std::vector<Point> scatter()
    {
        constexpr std::size_t mostAtOnce = 64;
        Random random(m_base.seed);
        std::multimap<double, Point> ranked;
        while (ranked.size() < m_budget.scattered && !isOver()) {
            std::vector<Point> points(std::min(mostAtOnce, m_budget.scattered - ranked.size()),
                                      Point(m_task.varied.size()));
            for (Point& point : points) {
                std::ranges::generate(point, [&] { return random.between(0.0, 1.0); });
            }
            const std::vector<double> penalties = penaltiesAt(points);
            for (std::size_t index = 0; index < points.size(); ++index) {
                ranked.emplace(penalties[index], points[index]);
            }
        }
        std::vector<Point> points;
        points.reserve(ranked.size());
        for (auto& [penalty, point] : ranked) {
            points.push_back(std::move(point));
        }
        return points;
    }

    void refine(Point point, std::size_t mostTries)
    {
        constexpr double firstStep = 0.08;
        constexpr double finestStep = 2e-3;
        const auto objective = [](unsigned count, const double* place, double* /*slope*/,
                                  void* self) {
            auto& search = *static_cast<Search*>(self);
            ++search.m_refined;
            const double penalty =
                search.penaltiesAt(std::array{Point(place, place + count)}).front();
            // Reaching the stop value is the one way to end the search from here.
            return search.m_options.stop.stop_requested() ? 0.0 : penalty;
        };
        const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
            nlopt_create(NLOPT_LN_NELDERMEAD, static_cast<unsigned>(point.size())), nlopt_destroy);
        nlopt_set_min_objective(optimiser.get(), objective, this);
        nlopt_set_lower_bounds1(optimiser.get(), 0.0);
        nlopt_set_upper_bounds1(optimiser.get(), 1.0);
        nlopt_set_initial_step1(optimiser.get(), firstStep);
        nlopt_set_xtol_abs1(optimiser.get(), finestStep);
        nlopt_set_stopval(optimiser.get(), goodPenalty());
        nlopt_set_maxeval(optimiser.get(), static_cast<int>(std::max<std::size_t>(mostTries, 1)));
        // However it ends, all that it tried is remembered.
        double penalty = 0.0;
        nlopt_optimize(optimiser.get(), point.data(), &penalty);
    }

    [[nodiscard]] std::optional<Tuning> confirmTheBest() const
    {
        std::multimap<Score, std::span<const double>, std::less<>> ranked;
        for (const auto& [values, score] : m_scores) {
            ranked.emplace(score, values);
        }
        std::optional<Tuning> best;
        std::size_t confirmed = 0;
        for (const auto& [modelled, values] : ranked) {
            Tuning tuning{.setup = setupWith(values), .tuningsTried = m_scores.size()};
            tuning.outcomes = confirmGoals(m_task.goals, tuning.setup, m_options);
            if (m_options.stop.stop_requested()) {
                return std::nullopt;
            }
            const Score real = scoreOf(m_task, tuning.outcomes);
            if (!best || real < scoreOf(m_task, best->outcomes)) {
                best = std::move(tuning);
            }
            // Another is only worth a try where the kernel and the real engine disagree.
            if (areAllMet(best->outcomes) || real.misses <= modelled.misses ||
                ++confirmed == mostConfirmations) {
                break;
            }
        }
        return best;
    }

    const TuningTask& m_task;
    TrialSetup m_base;
    const RunOptions& m_options;
    const std::function<void(double)>& m_onProgress;
    Budget m_budget;
    std::map<std::vector<double>, Score> m_scores; ///< Of every tuning tried, by its values.
    double m_best = HUGE_VAL;
    std::size_t m_refined = 0;
};

} // namespace

Result<> TuningTask::requireFeasible(std::size_t threads, double mostSeconds) const
{
    if (varied.empty() || goals.empty()) {
        return Error{.cause = goals.empty() ? "There is no goal." : "There is nothing to vary.",
                     .cure = "Give at least one goal, and one parameter to vary."};
    }
    TrialSetup typical = base;
    for (const Axis& axis : varied) {
        const auto fixesIt = [&](const Goal& goal) {
            return std::ranges::count(goal.conditions, axis.parameter, &Axis::parameter) > 0;
        };
        if (std::ranges::count(varied, axis.parameter, &Axis::parameter) > 1 ||
            std::ranges::any_of(goals, fixesIt)) {
            return Error{.place = axis.parameter.key(),
                         .cause = "It is varied, and is also given elsewhere.",
                         .cure = "Name it once."};
        }
        axis.parameter.set(typical, 0.5 * (axis.from + axis.to));
    }
    const Budget budget = budgetOf(*this);
    // The refining tries one tuning at a time, which keeps few cores or lanes busy.
    const double inBatch = costOfGoals(goals, typical, false);
    const double alone =
        std::max(secondsOn(threads, inBatch), costAloneOf(typical) / seedCountOf(typical));
    const double seconds = secondsOn(threads, inBatch * static_cast<double>(budget.scattered) +
                                                  costOfGoals(goals, typical, true)) +
                           alone * static_cast<double>(budget.refined);
    return requireWithin(mostSeconds, seconds,
                         "Vary fewer parameters, or give the goals fewer steps.");
}

std::optional<Tuning> tune(const TuningTask& task, const RunOptions& options,
                           const std::function<void(double)>& onProgress)
{
    return Search(task, options, onProgress).run();
}

} // namespace slimewright
