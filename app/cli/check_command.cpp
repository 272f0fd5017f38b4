#include "app/cli/command.h"
#include "physics/lab/tune/kept_goals.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

/// A problem for each file that cannot be read, where opening stops at the first.
std::vector<Problem> whyUnreadable(const std::string& path, const Error& first)
{
    const Result<Files> files = readProjectFiles(path);
    std::vector<Problem> problems;
    for (const Error& error : files ? findUnreadableFiles(*files) : std::vector{first}) {
        problems.push_back({.code = "unreadable", .details = error});
    }
    return problems;
}

Report reportOf(const std::vector<Problem>& problems)
{
    Report report{.json = {{"problems", Json::array()}}};
    for (const Problem& problem : problems) {
        const std::string message = problem.details.message();
        report.text +=
            fmt::format("{}: {} [{}]\n", nameOf(problem.severity), message, problem.code);
        report.json["problems"].push_back({{"severity", nameOf(problem.severity)},
                                           {"code", problem.code},
                                           {"file", problem.details.file},
                                           {"place", problem.details.place},
                                           {"message", message}});
        if (problem.severity == Severity::Error) {
            report.status = ExitStatus::ProjectHasErrors;
        }
    }
    if (problems.empty()) {
        report.text = "No problems.\n";
    }
    return report;
}

class CheckCommand final : public Command {
public:
    CheckCommand()
        : Command("check", "Lists the project's problems, and holds its slimes to their goals")
    {
    }

    std::vector<Argument> arguments() override { return {projectArgument(m_project)}; }

    Report run() override
    {
        const Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            Report report = reportOf(whyUnreadable(m_project, stored.error()));
            report.status = ExitStatus::UnusableInput;
            report.message = "The project cannot be opened. " + stored.error().message();
            return report;
        }
        return reportOf(checkProjectAndGoals(*stored));
    }

private:
    std::string m_project;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace slimewright::cli
