#include "app/cli/command.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

class FormatCommand final : public Command {
public:
    FormatCommand()
        : Command("format", "Rewrites the files in canonical form, at the current version")
    {
    }

    std::vector<Argument> arguments() override { return {projectArgument(m_project)}; }

    Report run() override
    {
        Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        const Result<std::vector<std::string>> rewritten = formatProject(*stored);
        if (!rewritten) {
            return failure(rewritten.error());
        }

        Report report{.json = {{"files", *rewritten}}};
        for (const std::string& file : *rewritten) {
            report.text += fmt::format("Rewrote {}\n", file);
        }
        if (rewritten->empty()) {
            report.text = "Every file is in canonical form.\n";
        }
        return report;
    }

private:
    std::string m_project;
};

} // namespace

std::unique_ptr<Command> makeFormatCommand()
{
    return std::make_unique<FormatCommand>();
}

} // namespace slimewright::cli
