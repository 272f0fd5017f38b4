#include "app/cli/command.h"
#include "model/exchange/junit_report.h"
#include "model/format/disk_file.h"
#include "physics/lab/tune/kept_goals.h"
#include "physics/reach/reach_problems.h"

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

    std::vector<Argument> arguments() override
    {
        return {projectArgument(m_project),
                {"--deep", &m_isDeep,
                 "Also find whether every item, requester and request can be reached"},
                {"--junit", &m_junit, "Also write the result to this file, as JUnit XML"}};
    }

    Report run() override
    {
        const Result<StoredProject> stored = openProject(m_project);
        const std::vector<Problem> problems =
            stored ? problemsOf(*stored) : whyUnreadable(m_project, stored.error());
        Report report = reportOf(problems);
        if (!stored) {
            report.status = ExitStatus::UnusableInput;
            report.message = "The project cannot be opened. " + stored.error().message();
        }
        if (m_junit.empty()) {
            return report;
        }
        std::vector<std::string> files;
        if (stored) {
            std::ranges::transform(stored->files, std::back_inserter(files),
                                   &Files::value_type::first);
        }
        const Result<> written = replaceFile(m_junit, junitOf(files, problems));
        return written ? report : failure(written.error());
    }

private:
    [[nodiscard]] std::vector<Problem> problemsOf(const StoredProject& stored) const
    {
        return checkProjectAndGoals(stored, m_isDeep ? reach::checkReach(stored.project)
                                                     : std::vector<Problem>());
    }

    std::string m_project;
    std::string m_junit;
    bool m_isDeep = false;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace slimewright::cli
