#include "app/cli/command.h"
#include "model/exchange/versions/project_diff.h"
#include "physics/lab/play_diff.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Json valueIn(const std::string& text)
{
    return text.empty() ? Json() : Json::parse(text);
}

void addChangesInPlay(Report& report, const Project& before, const Project& after)
{
    const std::vector<PlayChange> changes = changesInPlay(before, after);
    report.text += changes.empty() ? "\nNo change in play.\n" : "\nIn play:\n";
    for (const PlayChange& change : changes) {
        const Address& address = change.address;
        report.text += fmt::format("{}\n", change.message);
        report.json["changes"].push_back(
            {{"type", change.type},
             {"inPlay", true},
             {"file", fileOf(after, address.kind, address.asset)},
             {"id", address.object},
             {"key", ""},
             {"before", change.before.empty() ? Json() : Json(change.before)},
             {"after", change.after},
             {"message", change.message}});
    }
}

class DiffCommand final : public Command {
public:
    DiffCommand()
        : Command("diff", "Lists what changed between two versions, in values and in play")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {
            {"OLD", &m_before, "The earlier project's folder, or its project.slimewright", true},
            {"NEW", &m_after, "The later project's folder, or its project.slimewright", true},
            {"--values-only", &m_skipsPlay, "Leave out what changed in play, which takes longer"}};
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
                                              {"inPlay", false},
                                              {"file", fileOf(holder, address.kind, address.asset)},
                                              {"id", address.object},
                                              {"key", difference.key},
                                              {"before", valueIn(difference.before)},
                                              {"after", valueIn(difference.after)},
                                              {"message", difference.message}});
        }
        if (report.text.empty()) {
            report.text = "No changes.\n";
        } else if (!m_skipsPlay) {
            addChangesInPlay(report, before->project, after->project);
        }
        return report;
    }

private:
    std::string m_before;
    std::string m_after;
    bool m_skipsPlay = false;
};

} // namespace

std::unique_ptr<Command> makeDiffCommand()
{
    return std::make_unique<DiffCommand>();
}

} // namespace slimewright::cli
