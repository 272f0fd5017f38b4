#include "app/cli/trial_arguments.h"
#include "physics/lab/diagnosis.h"
#include "physics/lab/scenario.h"
#include "physics/lab/sweep/sensitivity.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

std::string textOf(double change, double interval)
{
    return std::isnan(change) ? fmt::format("{:>10}", "none")
                              : fmt::format("{:>+10.4f}", change) +
                                    (interval > 0.0 ? fmt::format(" ± {:.4f}", interval) : "");
}

Report reportOf(const Sensitivity& sensitivity, std::string_view metric)
{
    const double usual = sensitivity.result.metric(metric);
    const double noise = sensitivity.noiseOf(metric);
    Report report{.text = fmt::format(
                      "{} is {}. With each key a tenth lower, and a tenth higher, it changes by:\n",
                      metric, std::isnan(usual) ? "none" : fmt::format("{:.4g}", usual)),
                  .json = {{"value", usual},
                           {"noise", noise},
                           {"seeds", sensitivity.result.seeds},
                           {"effects", Json::array()}}};
    for (const Nudge* nudge : sensitivity.rankedBy(metric)) {
        const std::array effect = sensitivity.effectOf(*nudge, metric);
        const std::array interval = sensitivity.intervalOf(*nudge, metric);
        report.text += fmt::format("{:<32}{}{}\n", nudge->parameter.key(),
                                   textOf(effect[0], interval[0]), textOf(effect[1], interval[1]));
        report.json["effects"].push_back({{"key", nudge->parameter.key()},
                                          {"values", nudge->values},
                                          {"changes", effect},
                                          {"intervals", interval}});
    }
    if (noise > 0.0) {
        report.text += fmt::format("Each is the mean of {} seeds, with its 95% interval.\n",
                                   sensitivity.result.seeds);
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
        if (const TrialResult result = runTrials({&*setup, 1}, m_trial.options()).front();
            std::isnan(result.metric(*metric))) {
            return failure({.cause = fmt::format("{} has no value in this trial, which is {}.",
                                                 *metric, diagnosisOf(*setup, result)),
                            .cure = "Choose another metric, or change the trial."});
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
