#include "app/cli/command.h"
#include "model/exchange/shipped_projects.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

class NewCommand final : public Command {
public:
    NewCommand()
        : Command("new", "Creates a project from the starter")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {{"DIR", &m_folder, "A folder that is new, or holds no project", true}};
    }

    Report run() override
    {
        Result<Project> project = starterProject();
        if (!project) {
            return failure(project.error());
        }
        project->manifest.name = folderNameOf(m_folder);
        const Result<StoredProject> stored = createProject(m_folder, *project);
        if (!stored) {
            return failure(stored.error());
        }
        return {.text = fmt::format("Created {}\n", m_folder), .json = {{"folder", m_folder}}};
    }

private:
    std::string m_folder;
};

} // namespace

std::unique_ptr<Command> makeNewCommand()
{
    return std::make_unique<NewCommand>();
}

} // namespace slimewright::cli
