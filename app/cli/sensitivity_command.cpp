#include "app/cli/trial_arguments.h"
#include "physics/lab/scenario.h"
#include "physics/lab/sweep/sensitivity.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Report reportOf(const Sensitivity& sensitivity, std::string_view metric)
{
    const double usual = sensitivity.result.metric(metric);
    const double noise = sensitivity.noiseOf(metric);
    Report report{
        .text = fmt::format(
            "{} is {:.4g}. With each key a tenth lower, and a tenth higher, it changes by:\n",
            metric, usual),
        .json = {{"value", usual}, {"noise", noise}, {"effects", Json::array()}}};
    for (const Nudge* nudge : sensitivity.rankedBy(metric)) {
        const std::array effect = sensitivity.effectOf(*nudge, metric);
        report.text += fmt::format("{:<32}{:>+10.4f}{:>+10.4f}\n", nudge->parameter.key(),
                                   effect[0], effect[1]);
        report.json["effects"].push_back(
            {{"key", nudge->parameter.key()}, {"values", nudge->values}, {"changes", effect}});
    }
    if (noise > 0.0) {
        report.text += fmt::format("A change of less than {:.4f} may be chance.\n", noise);
    }
    return report;
}

class SensitivityCommand final : public Command {
public:
    SensitivityCommand()
        : Command("sensitivity", "Ranks the parameters by how much they move a metric")
    {
    }

    std::vector<Argument> arguments() override
    {
        return m_trial.with({{"--metric", &m_metric, "The metric to rank the parameters by"}});
    }

    Report run() override
    {
        const auto setup = m_trial.setUp();
        if (!setup) {
            return setup.error();
        }
        const Result<std::string_view> metric = metricNamed(*setup, m_metric);
        if (!metric) {
            return failure(metric.error());
        }
        if (const Result<> quick = m_trial.requireAffordable(costOfSensitivity(*setup)); !quick) {
            return failure(quick.error());
        }
        return reportOf(
            measureSensitivity(*setup, m_trial.options(), ProgressReport()).value_or(Sensitivity{}),
            *metric);
    }

private:
    TrialArguments m_trial;
    std::string m_metric = "maxSquash";
};

} // namespace

std::unique_ptr<Command> makeSensitivityCommand()
{
    return std::make_unique<SensitivityCommand>();
}

} // namespace slimewright::cli
