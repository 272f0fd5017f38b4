#include "app/cli/command.h"
#include "model/field/value_text.h"
#include "physics/lab/trial_setup.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

std::string rangeOf(const Field& field)
{
    return field.range.minimum < field.range.maximum ? describeRange(field) : "";
}

/// The text is Markdown, and serves as the reference page.
void addFields(Report& report, const std::string& owner, std::span<const Field> fields)
{
    report.text += fmt::format(
        "\n## Keys of a {}\n\n| Key | Default | Range | Meaning |\n|---|---|---|---|\n", owner);
    for (const Field& field : fields) {
        const std::string help =
            field.overrides.empty() ? field.help : fmt::format("Overrides `{}`.", field.overrides);
        const std::string defaultText = formatValue(field.defaultValue);
        report.text +=
            fmt::format("| `{}` | {} | {} | {} |\n", field.key, defaultText, rangeOf(field), help);
        report.json["parameters"].push_back({{"owner", owner},
                                             {"key", field.key},
                                             {"default", defaultText},
                                             {"range", rangeOf(field)},
                                             {"help", help}});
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
        addFields(report, "slime", describe(TrialSetup{}).fields());
        addFields(report, "project", describe(Manifest{}).fields());
        addFields(report, "level", describe(Level{}).fields());
        for (const ObjectKind& kind : objectKinds()) {
            addFields(report, kind.key, kind.description.fields());
        }
        addFields(report, "replay", describe(Replay{}).fields());
        return report;
    }
};

} // namespace

std::unique_ptr<Command> makeParametersCommand()
{
    return std::make_unique<ParametersCommand>();
}

} // namespace slimewright::cli
