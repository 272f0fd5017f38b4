#include "app/cli/command.h"
#include "model/edit/change.h"
#include "model/field/assignment.h"
#include "model/field/value_text.h"
#include "model/project/slimes/resizing.h"
#include "model/project/slimes/world_settings.h"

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

Report changeSlime(const std::string& project, const std::string& key,
                   const std::function<Result<Slime>(const Slime&)>& change)
{
    Result<StoredProject> stored = openWithSlime(project, key);
    if (!stored) {
        return failure(stored.error());
    }
    const Slime before = stored->project.slimes.at(key);
    const Result<Slime> after = change(before);
    if (!after) {
        return failure(after.error());
    }
    Project edited = stored->project;
    edited.slimes[key] = *after;
    if (const Result<> saved = saveProject(*stored, edited); !saved) {
        return failure(saved.error());
    }
    return reportOf(changesBetween({AssetKind::Slime, key}, viewOf(before), viewOf(*after)));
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
        return changeSlime(m_project, m_slime, [this](const Slime& slime) -> Result<Slime> {
            // A new scale resizes the slime first, and the other values are then as given.
            const Result<Slime> asked = withAssignments(slime, m_assignments);
            const Result<Slime> resized = asked ? resizedTo(asked->world().scale, slime) : asked;
            return resized ? withAssignments(*resized, m_assignments) : resized;
        });
    }

private:
    std::string m_project;
    std::string m_slime;
    std::vector<std::string> m_assignments;
};

class ScaleCommand final : public Command {
public:
    ScaleCommand()
        : Command("scale", "Resizes a slime, keeps its feel, and saves")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {
            projectArgument(m_project),
            {"--slime", &m_slime, "The slime to resize", true},
            {"FACTOR", &m_factor, "How many times as large it becomes, such as 3 or 0.5", true}};
    }

    Report run() override
    {
        const double factor = parseNumber(m_factor).value_or(0.0);
        if (factor <= 0.0) {
            return failure({.place = "FACTOR",
                            .cause = fmt::format("\"{}\" is not a number above 0.", m_factor),
                            .cure = "Write such as 3 or 0.5."});
        }
        return changeSlime(m_project, m_slime, [&](const Slime& slime) {
            return resizedTo(roundedTo(6, slime.world().scale * factor), slime);
        });
    }

private:
    std::string m_project;
    std::string m_slime;
    std::string m_factor;
};

} // namespace

std::unique_ptr<Command> makeScaleCommand()
{
    return std::make_unique<ScaleCommand>();
}

std::unique_ptr<Command> makeSetCommand()
{
    return std::make_unique<SetCommand>();
}

} // namespace slimewright::cli
