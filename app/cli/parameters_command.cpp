#include "app/cli/command.h"
#include "model/field/value_text.h"
#include "model/format/record_json.h"
#include "physics/lab/trial_setup.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

std::string rangeOf(const Field& field)
{
    return field.range.minimum < field.range.maximum || !field.choices.empty()
               ? describeRange(field)
               : "";
}

Json jsonOf(const std::string& owner, const Field& field)
{
    // A default is given as a file would hold it.
    Json nested = Json::object();
    writeFields(nested, {{&field, 1}, {field.defaultValue}});
    for (const std::string& step : pathOfKey(field.key)) {
        nested = Json(nested.at(step));
    }
    Json json = {{"owner", owner},
                 {"key", field.key},
                 {"default", nested},
                 {"unit", field.unit},
                 {"help", field.help}};
    if (!field.choices.empty()) {
        json["choices"] = field.choices;
    } else if (!rangeOf(field).empty()) {
        json["minimum"] = field.range.minimum;
        json["maximum"] = field.range.maximum;
    }
    return json;
}

/// The text is Markdown, and serves as the reference page.
void addFields(Report& report, const std::string& owner, std::span<const Field> fields)
{
    report.text += fmt::format(
        "\n## Keys of {} {}\n\n| Key | Default | Range | Meaning |\n|---|---|---|---|\n",
        owner.find_first_of("aeiou") == 0 ? "an" : "a", owner);
    for (const Field& field : fields) {
        const std::string help =
            field.overrides.empty() ? field.help : fmt::format("Overrides `{}`.", field.overrides);
        report.text += fmt::format("| `{}` | {} | {} | {} |\n", field.key,
                                   formatValue(field.defaultValue), rangeOf(field), help);
        report.json["parameters"].push_back(jsonOf(owner, field));
    }
}

class ParametersCommand final : public Command {
public:
    ParametersCommand()
        : Command("parameters", "Lists every key, with its range, default and meaning")
    {
    }

    std::vector<Argument> arguments() override { return {}; }

    Report run() override
    {
        Report report{
            .text = "# Parameters\n\nThis page is the output of `slimewright-cli parameters`.\n"};
        for (const Body body : allBodies) {
            addFields(report, keyOf(body) + " slime", describe(Slime::of(body)).fields());
        }
        addFields(report, "scenario", describe(ScenarioSettings{}).fields());
        addFields(report, "kept scenario", describe(KeptScenario{}).fields());
        addFields(report, "goal", describe(KeptGoal{}).fields());
        addFields(report, "project", describe(Manifest{}).fields());
        addFields(report, "level", describe(Level{}).fields());
        addFields(report, "stage", describe(Level{.isStage = true}).fields());
        for (const ObjectKind& kind : objectKinds()) {
            addFields(report, kind.key, kind.description.fields());
        }
        for (const auto& [key, table] : emptyTables()) {
            addFields(report, key + " table", describe(table).fields());
            addFields(report, key + " row", table.fields());
        }
        addFields(report, "shape", describe(ShapeDesign{}).fields());
        addFields(report, "dungeon", describe(Dungeon{}).fields());
        addFields(report, "pinned room", describe(DungeonRoom{}).fields());
        addFields(report, "pinned door", describe(DungeonDoor{}).fields());
        addFields(report, "puzzle", describe(Puzzle{}).fields());
        addFields(report, "replay", describe(Replay{}).fields());
        addFields(report, "replay of a dungeon", describe(Replay{.isOfDungeon = true}).fields());
        addFields(report, "imported mesh", describe(MeshAsset{}).fields());
        return report;
    }
};

} // namespace

std::unique_ptr<Command> makeParametersCommand()
{
    return std::make_unique<ParametersCommand>();
}

} // namespace slimewright::cli
