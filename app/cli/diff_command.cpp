#include "app/cli/command.h"
#include "model/exchange/versions/project_diff.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Json valueIn(const std::string& text)
{
    return text.empty() ? Json() : Json::parse(text);
}

class DiffCommand final : public Command {
public:
    DiffCommand()
        : Command("diff", "Lists what changed between two versions of a project")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {
            {"OLD", &m_before, "The earlier project's folder, or its project.slimewright", true},
            {"NEW", &m_after, "The later one's", true}};
    }

    Report run() override
    {
        const Result<StoredProject> before = openProject(m_before);
        const Result<StoredProject> after = openProject(m_after);
        if (!before || !after) {
            return failure(before ? after.error() : before.error());
        }
        Report report{.json = {{"changes", Json::array()}}};
        for (const Difference& difference : differencesBetween(before->project, after->project)) {
            const Address& address = difference.address;
            const Project& holder =
                after->project.levels.contains(address.asset) ? after->project : before->project;
            report.text += fmt::format("{}\n", difference.message);
            report.json["changes"].push_back({{"type", difference.type},
                                              {"file", fileOf(holder, address.kind, address.asset)},
                                              {"id", address.object},
                                              {"key", difference.key},
                                              {"before", valueIn(difference.before)},
                                              {"after", valueIn(difference.after)},
                                              {"message", difference.message}});
        }
        report.text = report.text.empty() ? "No changes.\n" : report.text;
        return report;
    }

private:
    std::string m_before;
    std::string m_after;
};

} // namespace

std::unique_ptr<Command> makeDiffCommand()
{
    return std::make_unique<DiffCommand>();
}

} // namespace slimewright::cli
