#include "physics/lab/tune/goal.h"

#include "model/field/value_text.h"
#include "model/text/spelling.h"
#include "physics/lab/body_lab.h"
#include "physics/lab/scenario.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

using Relation = Goal::Relation;

/// In the order of Relation.
constexpr std::array<std::string_view, 4> signs = {"=", "<=", ">=", "!="};
constexpr std::array<std::string_view, 4> signWords = {"about", "at most", "at least", "never"};

constexpr std::size_t mostTrials = 1000;

/// A fraction that is written as large as this was surely meant as a percentage.
constexpr double unlikelyFraction = 3.0;

bool isUnlikelyFraction(std::string_view metric, double value)
{
    return metricKind(metric).unit == "%" && std::abs(value) >= unlikelyFraction;
}

Result<> parseVerdict(Goal& goal, const std::string& name, Body body)
{
    if (goal.relation != Relation::About && goal.relation != Relation::Never) {
        return Error{.cause = "A verdict has no more or less.",
                     .cure = "Write verdict=stable, or verdict!=collapsed."};
    }
    std::vector<std::string> names;
    for (const Verdict verdict : labOf(body).verdicts) {
        if (nameOf(verdict) == name) {
            goal.verdict = verdict;
            return {};
        }
        names.emplace_back(nameOf(verdict));
    }
    return Error{.cause = fmt::format("A {} has no verdict \"{}\".", keyOf(body), name),
                 .cure = suggestChoice(name, names)};
}

Result<> parseMetric(Goal& goal, const std::string& key, std::string number,
                     const TrialSetup& setup)
{
    const Result<std::string_view> known = metricNamed(setup, key);
    if (!known) {
        return known.error();
    }
    if (goal.relation == Relation::Never) {
        return Error{.cause = "Only a verdict can be ruled out.", .cure = "Use =, <= or >=."};
    }
    goal.metric = *known;
    const bool isPercentage = number.ends_with('%') && metricKind(key).unit == "%";
    const std::optional<double> value =
        parseNumber(isPercentage ? number.substr(0, number.size() - 1) : number);
    if (!value) {
        return Error{.cause = fmt::format("\"{}\" is not a number.", number),
                     .cure = "Write it without its unit."};
    }
    if (!isPercentage && isUnlikelyFraction(goal.metric, *value)) {
        return Error{.cause = fmt::format("{} is a fraction, and 1 is the whole.", key),
                     .cure = fmt::format("Write {}% or {}.", number, formatNumber(*value / 100.0))};
    }
    goal.value = isPercentage ? roundedTo(12, *value / 100.0) : *value;
    return {};
}

Result<> parseDemand(Goal& goal, const std::string& demand, const TrialSetup& setup)
{
    const std::size_t start = std::min(demand.find_first_of("=<>!"), demand.size());
    const auto* sign = std::ranges::find_if(
        signs, [&](std::string_view one) { return demand.substr(start).starts_with(one); });
    if (sign == signs.end()) {
        return Error{.cause = "It has no =, <= or >=.",
                     .cure = "Write METRIC=VALUE, such as maxSquash=0.3@drop.speed=8."};
    }
    goal.relation = static_cast<Relation>(sign - signs.begin());
    const std::string key = demand.substr(0, start);
    const std::string value = demand.substr(start + sign->size());
    return key == "verdict" ? parseVerdict(goal, value, setup.slime.kind())
                            : parseMetric(goal, key, value, setup);
}

Result<> parseConditions(Goal& goal, std::span<const std::string> texts, const TrialSetup& setup)
{
    std::size_t trials = 1;
    for (const std::string& text : texts) {
        const Result<Axis> condition = Axis::parse(setup, text);
        if (!condition) {
            return condition.error();
        }
        if (std::ranges::count(goal.conditions, condition->parameter, &Axis::parameter) > 0) {
            return Error{.cause = fmt::format("It gives {} twice.", condition->parameter.key()),
                         .cure = "Leave one out."};
        }
        trials *= condition->count;
        if (trials > mostTrials) {
            return Error{.cause = fmt::format("It needs more than {} trials.", mostTrials),
                         .cure = "Use fewer steps."};
        }
        goal.conditions.push_back(*condition);
    }
    return {};
}

struct Miss {
    bool isMet = false;
    double penalty = 0.0;
    double excess = 0.0; ///< How far toward or past the limit it is, in tolerances.
};

Miss missOfVerdict(const Goal& goal, const TrialResult& result)
{
    // Only the worst verdict is given, so a worse one may hide that which is ruled out.
    const bool isRuledOut = result.verdict == goal.verdict ||
                            (goal.verdict != Verdict::Stable && result.verdict > goal.verdict);
    if (goal.relation == Relation::Never ? !isRuledOut : result.verdict == goal.verdict) {
        return {.isMet = true};
    }
    // A verdict is all or nothing, but a trial that squashes less is nearer to a good one.
    return {.penalty = 4.0 + 4.0 * std::fmin(1.0, result.metric("maxSquash"))};
}

Miss missOfMetric(const Goal& goal, const TrialResult& result)
{

    constexpr double penaltyOfNoValue = 100.0;
    const Metric& metric = *std::ranges::find(result.metrics, goal.metric, &Metric::key);
    if (!metric.hasValue()) {
        return {false, penaltyOfNoValue, HUGE_VAL};
    }

    const double tolerance = goal.tolerance();
    const double excess = (metric.value - goal.value) / tolerance;
    if (goal.relation == Relation::About) {
        return {std::abs(excess) <= 1.0 + 1e-9, excess * excess, std::abs(excess)};
    }
    const double beyond = goal.relation == Relation::AtMost ? excess : -excess;
    // A limit should hold for seeds that have not been tried, too.
    const double safetyMargin = (goal.value != 0.0 ? 0.5 : 0.0) + 2.5 * metric.spread / tolerance;
    const double unsafe = std::max(0.0, beyond + safetyMargin);
    return {beyond <= 0.0, goal.value != 0.0 ? unsafe * unsafe : 4.0 * std::log1p(unsafe), beyond};
}

Miss missOf(const Goal& goal, const TrialResult& result)
{
    if (goal.metric.empty()) {
        return missOfVerdict(goal, result);
    }
    Miss miss = missOfMetric(goal, result);
    // A flat ring settles at once, and that is nobody's goal.
    if (isRuined(result.verdict)) {
        miss.isMet = false;
        miss.penalty += missOfVerdict({}, result).penalty;
    }
    return miss;
}

/// Takes the scenario's name off the demand, if it has one.
std::string scenarioIn(std::vector<std::string>& parts, const TrialSetup& setup)
{
    if (const std::size_t colon = parts.front().find(':');
        colon < parts.front().find_first_of("=<>!")) {
        return std::exchange(parts.front(), parts.front().substr(colon + 1)).substr(0, colon);
    }
    for (const std::string& condition : std::span(parts).subspan(1)) {
        for (const ScenarioKind& kind : scenariosOf(setup.slime.kind())) {
            if (condition.starts_with(kind.key + ".") &&
                indexOfKey(describe(setup.settings).fields(),
                           condition.substr(0, condition.find('=')))) {
                return kind.key;
            }
        }
    }
    return setup.scenario;
}

} // namespace

Result<Goal> Goal::parse(const TrialSetup& setup, const std::string& text, const Project& project)
{
    std::string unspaced = text;
    std::erase(unspaced, ' ');
    std::vector<std::string> parts = splitAt('@', unspaced);
    const std::string scenario = scenarioIn(parts, setup);
    const Result<TrialSetup> own = scenario == setup.scenario
                                       ? setup
                                       : setUpTrial(project, setup.slime, scenario, setup.engine);
    Goal goal;
    Result<> parsed = own ? parseDemand(goal, parts.front(), *own) : own.error();
    if (parsed) {
        parsed = parseConditions(goal, std::span(parts).subspan(1), *own);
    }
    if (parsed && scenario != setup.scenario) {
        goal.scenario = scenario;
        goal.stretch = own->stretch;
    }
    if (!parsed) {
        parsed.error().place = fmt::format("the goal \"{}\"", text);
        return parsed.error();
    }
    return goal;
}

std::string Goal::text() const
{
    const std::string_view sign = signs.at(static_cast<std::size_t>(relation));
    std::string whole = fmt::format("verdict{}{}", sign, nameOf(verdict));
    if (!metric.empty()) {
        whole = fmt::format("{}{}{}", metric, sign,
                            isUnlikelyFraction(metric, value) ? formatNumber(100.0 * value) + "%"
                                                              : formatNumber(value));
    }
    for (const Axis& condition : conditions) {
        whole += "@" + condition.text();
    }
    return scenario.empty() ? whole : scenario + ":" + whole;
}

std::string Goal::words() const
{
    const std::string_view sign = signWords.at(static_cast<std::size_t>(relation));
    std::string whole;
    if (metric.empty()) {
        whole = fmt::format("{}{}", relation == Relation::Never ? "never " : "", nameOf(verdict));
    } else {
        const MetricKind& kind = metricKind(metric);
        whole = fmt::format("{} {} {}", lowerCase(kind.label), sign, kind.text(value));
    }
    for (const Axis& condition : conditions) {
        const Parameter& parameter = condition.parameter;
        const std::string first = parameter.text(condition.from);
        whole += fmt::format(", {} {}", lowerCase(parameter.label()),
                             condition.count == 1 ? first
                                                  : first + " to " + parameter.text(condition.to));
    }
    return scenario.empty() ? whole : fmt::format("in {}, {}", scenario, whole);
}

TrialSetup Goal::inOwnScenario(TrialSetup setup) const
{
    if (!scenario.empty()) {
        setup.scenario = scenario;
        setup.stretch = stretch;
    }
    return setup;
}

std::vector<TrialSetup> Goal::trialsOf(const TrialSetup& setup) const
{
    std::vector<TrialSetup> trials = {inOwnScenario(setup)};
    for (const Axis& condition : conditions) {
        for (const TrialSetup& earlier : std::exchange(trials, {})) {
            for (std::size_t step = 0; step < condition.count; ++step) {
                condition.parameter.set(trials.emplace_back(earlier), condition.valueAt(step));
            }
        }
    }
    return trials;
}

GoalOutcome judge(const Goal& goal, std::span<const TrialSetup> trials,
                  std::span<const TrialResult> results)
{
    std::vector<Miss> misses;
    double penalties = 0.0;
    for (const TrialResult& result : results) {
        misses.push_back(missOf(goal, result));
        penalties += misses.back().penalty;
    }
    // Of verdicts that fail, this gives the first.
    const auto worst = std::ranges::max_element(
        misses, {}, [](const Miss& miss) { return std::pair(!miss.isMet, miss.excess); });
    const auto index = static_cast<std::size_t>(worst - misses.begin());

    GoalOutcome outcome{.isMet = worst->isMet,
                        .penalty =
                            0.5 * (worst->penalty + penalties / static_cast<double>(misses.size())),
                        .worst = results[index]};
    outcome.got = goal.metric.empty() || isRuined(outcome.worst.verdict)
                      ? std::string(nameOf(outcome.worst.verdict))
                      : metricKind(goal.metric).text(outcome.worst.metric(goal.metric));
    for (const Axis& condition : goal.conditions) {
        if (condition.count > 1 && !(goal.metric.empty() && outcome.isMet)) {
            outcome.got += " at " + condition.parameter.text(condition.parameter.in(trials[index]));
        }
    }
    return outcome;
}

} // namespace slimewright
