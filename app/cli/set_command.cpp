#include "app/cli/command.h"
#include "model/edit/change.h"
#include "model/field/assignment.h"
#include "model/field/value_text.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Report reportOf(const Changes& changes)
{
    Report report{.json = {{"changed", Json::array()}}};
    for (const Change& change : changes) {
        const auto& set = std::get<SetField>(change);
        report.text += fmt::format("{}={}\n", set.key, formatValue(set.value));
        report.json["changed"].push_back(set.key);
    }
    if (changes.empty()) {
        report.text = "The slime has those values already.\n";
    }
    return report;
}

class SetCommand final : public Command {
public:
    SetCommand()
        : Command("set", "Changes a slime's parameters and saves")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {projectArgument(m_project),
                {"--slime", &m_slime, "The slime to change", true},
                {"ASSIGNMENTS", &m_assignments, "One or more of KEY=VALUE", true}};
    }

    Report run() override
    {
        Result<StoredProject> stored = openWithSlime(m_project, m_slime);
        if (!stored) {
            return failure(stored.error());
        }

        const Slime before = stored->project.slimes.at(m_slime);
        const Result<Slime> after = withAssignments(before, m_assignments);
        if (!after) {
            return failure(after.error());
        }

        Project edited = stored->project;
        edited.slimes[m_slime] = *after;
        if (const Result<> saved = saveProject(*stored, edited); !saved) {
            return failure(saved.error());
        }
        return reportOf(
            changesBetween({AssetKind::Slime, m_slime}, viewOf(before), viewOf(*after)));
    }

private:
    std::string m_project;
    std::string m_slime;
    std::vector<std::string> m_assignments;
};

} // namespace

std::unique_ptr<Command> makeSetCommand()
{
    return std::make_unique<SetCommand>();
}

} // namespace slimewright::cli
