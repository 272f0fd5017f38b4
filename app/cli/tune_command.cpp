#include "app/cli/trial_arguments.h"
#include "model/field/value_text.h"
#include "physics/lab/tune/tuner.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Json jsonOf(const Value& value)
{
    if (const bool* isOn = std::get_if<bool>(&value)) {
        return *isOn;
    }
    return std::holds_alternative<int>(value) ? Json(std::get<int>(value)) : Json(numberIn(value));
}

Report reportOf(const TuningTask& task, const Tuning& tuning)
{
    const bool isMet = areAllMet(tuning.outcomes);
    Report report{.status = isMet ? ExitStatus::Done : ExitStatus::ProjectHasErrors};
    for (const Axis& axis : task.varied) {
        const Value value = axis.parameter.valueOf(axis.parameter.in(tuning.setup));
        report.text += fmt::format("{}={}\n", axis.parameter.key(), formatValue(value));
        report.json["parameters"][axis.parameter.key()] = jsonOf(value);
    }

    // Each metric is from the first goal that names it, or else from the first goal of all.
    Json& metrics = report.json["metrics"];
    for (const Metric& metric : tuning.outcomes.front().worst.metrics) {
        metrics[metric.key] = metric.value;
    }
    for (std::size_t index = task.goals.size(); index-- > 0;) {
        if (const std::string_view key = task.goals[index].metric; !key.empty()) {
            metrics[key] = tuning.outcomes[index].worst.metric(key);
        }
    }
    report.json["met"] = isMet;
    if (tuning.fresh.seeds > 0) {
        report.json["freshSeeds"] = {{"tried", tuning.fresh.seeds},
                                     {"passed", tuning.fresh.passed}};
    }

    for (std::size_t index = 0; index < task.goals.size(); ++index) {
        const Goal& goal = task.goals[index];
        const GoalOutcome& outcome = tuning.outcomes[index];
        report.text += fmt::format("{:<8}{}: {}\n", outcome.isMet ? "met" : "missed", goal.words(),
                                   outcome.got);
        const Json got = goal.metric.empty() ? Json(nameOf(outcome.worst.verdict))
                                             : Json(outcome.worst.metric(goal.metric));
        report.json["goals"].push_back(
            {{"goal", goal.text()}, {"got", got}, {"met", outcome.isMet}});
    }
    const char* const unmet = tuning.fresh.seeds > 0 ? "and it meets them all" : "measured";
    report.text += fmt::format(
        "{} of {} tried, {} {}.\n",
        isMet ? "The best" : "No tuning was found that meets every goal. This is the nearest",
        tuning.tuningsTried, isMet ? "confirmed" : unmet, tuning.confirmation());
    return report;
}

class TuneCommand final : public Command {
public:
    TuneCommand()
        : Command("tune", "Finds parameters that meet goals, and saves nothing")
    {
    }

    std::vector<Argument> arguments() override
    {
        return m_trial.with({
            {.name = "--vary",
             .value = &m_ranges,
             .help = "The parameters to search, as one or more of KEY=FROM:TO",
             .isRequired = true,
             .takesSeveral = true},
            {.name = "--goal",
             .value = &m_goals,
             .help =
                 "One or more goals, such as `maxSquash=0.3@drop.speed=8`, `settleTime<=0.6` or "
                 "`verdict=stable@drop.speed=1:20:20`. One for another scenario begins with its "
                 "name, as in `fence:leashed<=0`",
             .isRequired = true,
             .takesSeveral = true},
        });
    }

    Report run() override
    {
        const auto setup = m_trial.setUp();
        if (!setup) {
            return setup.error();
        }
        const Result<TuningTask> task = taskFor(*setup);
        if (!task) {
            return failure(task.error());
        }
        return reportOf(*task, tune(*task, m_trial.options(), ProgressReport()).value_or(Tuning{}));
    }

private:
    [[nodiscard]] Result<TuningTask> taskFor(const TrialSetup& setup) const
    {
        TuningTask task{.base = setup};
        for (const std::string& text : m_ranges) {
            const Result<Axis> range = Axis::parseEnds(setup, text);
            if (!range) {
                return range.error();
            }
            task.varied.push_back(*range);
        }
        for (const std::string& text : m_goals) {
            const Result<Goal> goal = Goal::parse(setup, text, m_trial.project());
            if (!goal) {
                return goal.error();
            }
            task.goals.push_back(*goal);
        }
        if (const Result<> feasible =
                task.requireFeasible(m_trial.options().threads(), m_trial.mostSeconds());
            !feasible) {
            return feasible.error();
        }
        return task;
    }

    TrialArguments m_trial;
    std::vector<std::string> m_ranges;
    std::vector<std::string> m_goals;
};

} // namespace

std::unique_ptr<Command> makeTuneCommand()
{
    return std::make_unique<TuneCommand>();
}

} // namespace slimewright::cli
