#include "physics/lab/tune/tuner.h"

#include "model/geometry/random.h"
#include "physics/lab/body_lab.h"
#include "physics/lab/sweep/cost.h"
#include "physics/lab/trial.h"

#include <fmt/format.h>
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

/// The search, the screening and the confirmation each have seeds of their own.
constexpr std::uint64_t seedsApart = 1000;

/// How many tunings each stage may try.
struct Budget {
    std::size_t scattered = 0;
    std::size_t refined = 0;
};

Budget budgetOf(const TuningTask& task)
{
    const double secondsForAStage = seedCountOf(task.base) > 1 ? 4.0 : 2.0; // of one core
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

/// A tuning that met every goal on the search's seeds, and failed that one on another.
struct NearMiss {
    Point point;
    std::size_t goal = 0;
};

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
        refine(pointOf(m_base), m_budget.refined / 4);
        hardenNearMiss();
        searchWidely(m_budget.refined);
        if (!labOf(m_base.slime.kind()).usesSeeds) {
            return confirmTheBest();
        }
        // One that fails on fresh seeds is struck off, and the next gets others that are as fresh.
        std::optional<Tuning> tuning = confirmOnFreshSeeds(0);
        for (std::uint64_t round = 1;
             round < mostConfirmations && tuning && !areAllMet(tuning->outcomes) &&
             ranked().begin()->first.misses == 0;
             ++round) {
            for (auto& [values, score] : m_scores) {
                score.misses = std::max<std::ptrdiff_t>(score.misses, 1);
            }
            m_best = HUGE_VAL;
            m_bestScreened = HUGE_VAL;
            searchWidely(m_refined + m_budget.refined / 2);
            tuning = ranked().begin()->first.misses == 0 ? confirmOnFreshSeeds(round) : tuning;
        }
        return m_options.stop.stop_requested() ? std::nullopt : tuning;
    }

private:
    /// Refines from the best of the scattered points that are left, until that much work is done.
    void searchWidely(std::size_t mostRefined)
    {
        if (!isOver() && m_starts.empty()) {
            m_starts = scatter();
        }
        for (; !isOver() && m_refined < mostRefined && m_nextStart < m_starts.size();
             ++m_nextStart) {
            refine(m_starts[m_nextStart],
                   seedCountOf(m_base) > 1 ? m_budget.refined / 4 : mostRefined - m_refined);
            hardenNearMiss();
        }
    }

    /// A goal that fails on one seed in ten gives a search no slope to follow. So each parameter is
    /// tried at both its ends, and the search goes on from where that goal fails least.
    void hardenNearMiss()
    {
        const std::optional<NearMiss> miss = std::exchange(m_nearMiss, std::nullopt);
        if (!miss || isOver()) {
            return;
        }
        const int seeds = 3 * seedsAtOnce();
        std::pair<int, Point> best{-1, {}};
        for (std::size_t end = 0; end < 2 * miss->point.size(); ++end) {
            Point point = miss->point;
            point[end / 2] = static_cast<double>(end % 2);
            const int passed =
                checkSeeds({&m_task.goals[miss->goal], 1}, setupWith(valuesAt(point)),
                           m_base.seed + seedsApart, seeds, m_options)
                    .passed;
            best = passed > best.first ? std::pair(passed, point) : best;
        }
        refine(best.second, m_budget.refined / 4);
    }

    [[nodiscard]] int seedsAtOnce() const
    {
        const double costOfASeed = costOfGoals(m_task.goals, m_base, true) / seedCountOf(m_base);
        return static_cast<int>(std::clamp(0.1 / costOfASeed, 2.0, 20.0));
    }

    [[nodiscard]] double goodPenalty() const
    {
        return goodPenaltyForAGoal * static_cast<double>(m_task.goals.size());
    }
    [[nodiscard]] bool isOver() const
    {
        return m_best <= goodPenalty() || m_options.stop.stop_requested();
    }

    [[nodiscard]] Point pointOf(const TrialSetup& setup) const
    {
        Point point;
        for (const Axis& axis : m_task.varied) {
            const double fraction =
                axis.to != axis.from ? (axis.parameter.in(setup)-axis.from) / (axis.to - axis.from)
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
            const Score score = screened(scoreOf(m_task, outcomes[index]), tunings[index]);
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
        std::multimap<double, Point> byPenalty;
        while (byPenalty.size() < m_budget.scattered && !isOver()) {
            std::vector<Point> points(std::min(mostAtOnce, m_budget.scattered - byPenalty.size()),
                                      Point(m_task.varied.size()));
            for (Point& point : points) {
                std::ranges::generate(point, [&] { return random.between(0.0, 1.0); });
            }
            const std::vector<double> penalties = penaltiesAt(points);
            for (std::size_t index = 0; index < points.size(); ++index) {
                byPenalty.emplace(penalties[index], points[index]);
            }
        }
        std::vector<Point> points;
        points.reserve(byPenalty.size());
        for (auto& [penalty, point] : byPenalty) {
            points.push_back(std::move(point));
        }
        return points;
    }

    void refine(Point point, std::size_t mostTries)
    {
        m_refinedLimit = m_refined + mostTries;
        constexpr double firstStep = 0.08;
        constexpr double finestStep = 2e-3;
        const auto objective = [](unsigned count, const double* place, double* /*slope*/,
                                  void* self) {
            auto& search = *static_cast<Search*>(self);
            ++search.m_refined;
            const double penalty =
                search.penaltiesAt(std::array{Point(place, place + count)}).front();
            // Reaching the stop value is the one way to end the search from here.
            return search.m_options.stop.stop_requested() ||
                           search.m_refined >= search.m_refinedLimit
                       ? 0.0
                       : penalty;
        };
        const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
            nlopt_create(NLOPT_LN_NELDERMEAD, static_cast<unsigned>(point.size())), nlopt_destroy);
        nlopt_set_min_objective(optimiser.get(), objective, this);
        nlopt_set_lower_bounds1(optimiser.get(), 0.0);
        nlopt_set_upper_bounds1(optimiser.get(), 1.0);
        nlopt_set_initial_step1(optimiser.get(), firstStep);
        nlopt_set_xtol_abs1(optimiser.get(), finestStep);
        nlopt_set_stopval(optimiser.get(), goodPenalty());

        // However it ends, all that it tried is remembered.
        double penalty = 0.0;
        nlopt_optimize(optimiser.get(), point.data(), &penalty);
    }

    [[nodiscard]] std::multimap<Score, std::span<const double>> ranked() const
    {
        std::multimap<Score, std::span<const double>> all;
        for (const auto& [values, score] : m_scores) {
            all.emplace(score, values);
        }
        return all;
    }

    /// The best of many tunings on a few seeds has been lucky in them. So one that meets every goal
    /// is tried on more seeds, and each that it fails counts against it.
    Score screened(Score score, const TrialSetup& tuning)
    {
        if (score.misses > 0 || score.penalty >= m_bestScreened ||
            !labOf(tuning.slime.kind()).usesSeeds) {
            return score;
        }
        const int atOnce = seedsAtOnce();
        for (int done = 0; done < 10 * atOnce; done += atOnce) {
            const std::uint64_t first = m_base.seed + seedsApart + static_cast<std::uint64_t>(done);
            const SeedCheck check = checkSeeds(m_task.goals, tuning, first, atOnce, m_options);
            const int failed = atOnce - check.passed;
            m_refined += static_cast<std::size_t>(atOnce / seedCountOf(tuning));
            if (failed > 0) {
                const auto worst = std::ranges::min_element(check.passedOfGoal);
                m_nearMiss = {pointOf(tuning),
                              static_cast<std::size_t>(worst - check.passedOfGoal.begin())};
                return {1, score.penalty + 1.0 + 10.0 * failed / (done + atOnce)};
            }
        }
        m_bestScreened = score.penalty;
        return score;
    }

    [[nodiscard]] std::optional<Tuning> confirmOnFreshSeeds(std::uint64_t round) const
    {
        constexpr int freshSeeds = 20;
        Tuning tuning{.setup = setupWith(ranked().begin()->second),
                      .tuningsTried = m_scores.size()};
        tuning.outcomes = confirmGoals(m_task.goals, tuning.setup, m_options);
        tuning.fresh = checkSeeds(m_task.goals, tuning.setup,
                                  m_base.seed + (2 + round) * seedsApart, freshSeeds, m_options);
        for (std::size_t index = 0; index < tuning.outcomes.size(); ++index) {
            if (const int passed = tuning.fresh.passedOfGoal[index];
                passed < freshSeeds && std::exchange(tuning.outcomes[index].isMet, false)) {
                tuning.outcomes[index].got +=
                    fmt::format(", but only on {} of {} fresh seeds", passed, freshSeeds);
            }
        }
        return m_options.stop.stop_requested() ? std::nullopt : std::optional(tuning);
    }

    [[nodiscard]] std::optional<Tuning> confirmTheBest() const
    {
        std::optional<Tuning> best;
        std::size_t confirmed = 0;
        for (const auto& [modelled, values] : ranked()) {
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
    double m_bestScreened = HUGE_VAL; ///< Of those that passed on every seed.
    std::size_t m_refined = 0;        ///< The work of refining so far, in tunings.
    std::size_t m_refinedLimit = 0;
    std::vector<Point> m_starts;
    std::size_t m_nextStart = 0;
    std::optional<NearMiss> m_nearMiss;
};

} // namespace

std::string Tuning::confirmation() const
{
    return fresh.seeds > 0 ? fmt::format("on {} of {} fresh seeds", fresh.passed, fresh.seeds)
                           : "on real " + labelOf(setup.engine);
}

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
