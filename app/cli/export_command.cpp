#include "app/cli/command.h"
#include "model/exchange/runtime_export.h"
#include "model/exchange/shape/web_export.h"
#include "physics/lab/tune/kept_goals.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

class ExportCommand final : public Command {
public:
    ExportCommand()
        : Command("export", "Writes the project for a game")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {
            projectArgument(m_project),
            {"--target", &m_target, "runtime, or svg for the shapes on a web page", true},
            {"--out", &m_folder, "A folder that is new, empty, or holds an earlier export", true}};
    }

    Report run() override
    {
        if (m_target != "runtime" && m_target != "svg") {
            return failure({.cause = fmt::format("There is no target \"{}\".", m_target),
                            .cure = "Use runtime or svg."});
        }
        const Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        if (const Result<> sound = requireNoErrors(checkProjectAndGoals(*stored)); !sound) {
            return failure(sound.error(), ExitStatus::ProjectHasErrors);
        }
        const Result<std::vector<std::string>> files =
            (m_target == "svg" ? exportForWeb : exportForRuntime)(stored->project, m_folder);
        if (!files) {
            return failure(files.error());
        }
        return {.text = fmt::format("Exported {} files to {}\n", files->size(), m_folder),
                .json = {{"files", *files}}};
    }

private:
    std::string m_project;
    std::string m_target;
    std::string m_folder;
};

} // namespace

std::unique_ptr<Command> makeExportCommand()
{
    return std::make_unique<ExportCommand>();
}

} // namespace slimewright::cli
