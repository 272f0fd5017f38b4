#include "app/cli/command.h"
#include "app/cli/offscreen_application.h"
#include "model/exchange/export_target.h"
#include "physics/lab/tune/kept_goals.h"
#include "widgets/editing/export/export_pictures.h"
#include "widgets/editing/export/replay_films.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

ExportPictures picturesOf(const Project& project)
{
    SceneRenderer::prepareProcess();
    const OffscreenApplication application(true);
    return PictureStudio().picturesOf(project);
}

class ExportCommand final : public Command {
public:
    ExportCommand()
        : Command("export", "Writes the project for a game or an engine")
    {
    }

    std::vector<Argument> arguments() override
    {
        std::vector<std::string> keys;
        std::ranges::transform(exportTargets(), std::back_inserter(keys), &ExportTarget::key);
        return {
            projectArgument(m_project),
            {"--target", &m_target, fmt::format("What to export for: {}", fmt::join(keys, ", ")),
             true},
            {"--out", &m_folder, "A folder that is new, empty, or holds an earlier export", true}};
    }

    Report run() override
    {
        const Result<const ExportTarget*> target = exportTargetNamed(m_target);
        if (!target) {
            return failure(target.error());
        }
        const Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        if (const Result<> sound = requireNoErrors(checkProjectAndGoals(*stored)); !sound) {
            return failure(sound.error(), ExitStatus::ProjectHasErrors);
        }

        const ExportPictures pictures =
            (*target)->hasPictures ? picturesOf(stored->project) : ExportPictures{};
        const ExportExtras extras{pictures.files,
                                  (*target)->hasFilms ? filmReplays(stored->project) : SlimeFilms(),
                                  pictures.untaken};
        const Result<std::vector<std::string>> files =
            exportProject(stored->project, **target, m_folder, extras);
        if (!files) {
            return failure(files.error());
        }
        std::vector<std::string> warnings = omissionsOf(stored->project, **target);
        if (!pictures.warning.empty()) {
            warnings.push_back(pictures.warning + " Run it on a display, or under xvfb-run.");
        }
        Report report{.text = fmt::format("Exported {} files to {}\n", files->size(), m_folder),
                      .json = {{"files", *files}, {"warnings", warnings}}};
        if (!warnings.empty()) {
            report.message = fmt::format("warning: {}", fmt::join(warnings, "\nwarning: "));
        }
        return report;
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
