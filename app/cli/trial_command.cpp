#include "app/cli/trial_arguments.h"
#include "model/format/disk_file.h"
#include "physics/lab/body_lab.h"
#include "physics/lab/diagnosis.h"
#include "physics/lab/sweep/cost.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

class TrialCommand final : public Command {
public:
    TrialCommand()
        : Command("trial", "Runs one scenario on the real engine")
    {
    }

    std::vector<Argument> arguments() override
    {
        return m_trial.with(
            {{"--trace", &m_traceFile, "Also write the measures of every tick to this CSV file"}});
    }

    Report run() override
    {
        const auto setup = m_trial.setUp();
        if (!setup) {
            return setup.error();
        }
        if (const Result<> quick = m_trial.requireAffordable(costOf(*setup, true)); !quick) {
            return failure(quick.error());
        }
        if (!m_traceFile.empty()) {
            const std::string trace = labOf(setup->slime.kind()).traceOf(*setup);
            if (const Result<> written = replaceFile(m_traceFile, trace); !written) {
                return failure(written.error());
            }
        }
        RunOptions options = m_trial.options();
        options.isExact = true;
        const TrialResult result = runTrials({&*setup, 1}, options).front();

        Report report;
        addMetrics(report, result);
        const std::string diagnosis = diagnosisOf(*setup, result);
        report.text +=
            fmt::format("{:<14}{}\n{:<14}{}\n", "verdict", diagnosis, "hash", result.hash);
        report.json["verdict"] = nameOf(result.verdict);
        report.json["diagnosis"] = diagnosis;
        report.json["hash"] = result.hash;
        return report;
    }

private:
    TrialArguments m_trial;
    std::string m_traceFile;
};

} // namespace

std::unique_ptr<Command> makeTrialCommand()
{
    return std::make_unique<TrialCommand>();
}

} // namespace slimewright::cli
