#include "app/cli/command.h"
#include "model/field/assignment.h"
#include "model/format/disk_file.h"
#include "physics/lab/trial.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Report reportOf(const TrialResult& result)
{
    Report report;
    for (const Metric& metric : result.metrics) {
        report.text += fmt::format("{:<14}{:.3f}{}{}\n", metric.key, metric.value,
                                   metric.unit.empty() ? "" : " ", metric.unit);
        report.json["metrics"][metric.key] = metric.value;
    }
    report.text +=
        fmt::format("{:<14}{}\n{:<14}{}\n", "verdict", nameOf(result.verdict), "hash", result.hash);
    report.json["verdict"] = nameOf(result.verdict);
    report.json["hash"] = result.hash;
    return report;
}

class TrialCommand final : public Command {
public:
    TrialCommand()
        : Command("trial", "Runs one scenario on the real engine")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {
            projectArgument(m_project),
            {"--slime", &m_slime, "The slime to try", true},
            {"--scenario", &m_scenario, "drop, fence or jump", true},
            setArgument(m_assignments),
            {"--seed", &m_seed, "Decides how the spheres lie at the start. 1 by default"},
            {"--engine", &m_engine, "bullet, which a swarm always runs on"},
            {"--trace", &m_traceFile, "Also write the measures of every tick to this CSV file"}};
    }

    Report run() override
    {
        Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        const Result<TrialSetup> setup = setUp(stored->project);
        if (!setup) {
            return failure(setup.error());
        }
        stored->project.slimes[m_slime] = setup->slime;
        if (const auto refusal = refuseErrorsIn(*stored, {fileOf(AssetKind::Slime, m_slime)})) {
            return *refusal;
        }

        Result<Trial> trial = Trial::start(m_scenario, *setup);
        if (!trial) {
            return failure(trial.error());
        }
        trial->runToEnd();
        if (!m_traceFile.empty()) {
            if (const Result<> written = replaceFile(m_traceFile, csvOf(trial->trace()));
                !written) {
                return failure(written.error());
            }
        }
        return reportOf(trial->result());
    }

private:
    [[nodiscard]] Result<TrialSetup> setUp(const Project& project) const
    {
        if (const Result<> exists = requireAsset(project, AssetKind::Slime, m_slime); !exists) {
            return exists.error();
        }
        if (m_engine != "bullet") {
            return Error{.cause = fmt::format("A swarm slime cannot run on \"{}\".", m_engine),
                         .cure = "Use bullet."};
        }
        for (const std::string& assignment : m_assignments) {
            if (const Result<> applies =
                    requireUsedBy(m_scenario, assignment.substr(0, assignment.find('=')));
                !applies) {
                return applies.error();
            }
        }
        return withAssignments(TrialSetup{.slime = project.slimes.at(m_slime), .seed = m_seed},
                               m_assignments);
    }

    std::string m_project;
    std::string m_slime;
    std::string m_scenario;
    std::vector<std::string> m_assignments;
    std::uint64_t m_seed = 1;
    std::string m_engine = "bullet";
    std::string m_traceFile;
};

} // namespace

std::unique_ptr<Command> makeTrialCommand()
{
    return std::make_unique<TrialCommand>();
}

} // namespace slimewright::cli
