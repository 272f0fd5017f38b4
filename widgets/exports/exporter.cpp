#include "widgets/exports/exporter.h"

#include "model/check/check_project.h"
#include "physics/lab/tune/kept_goals.h"
#include "widgets/controls/messages.h"
#include "widgets/export_extras/replay_films.h"

#include <QCoreApplication>
#include <QDir>

namespace slimewright {

QString ExportOutcome::summary() const
{
    if (!files) {
        return QString("Not exported for %1. %2")
            .arg(toQt(profile.target->label), toQt(files.error().message()).simplified());
    }
    return QString("Exported %1 files to %2. %3")
        .arg(QString::number(files->size()), textOfPath(profile.folder), toQt(warning))
        .trimmed();
}

Exporter::Exporter(Document& document, const GoalWatcher& goals)
    : m_document(document)
    , m_goals(goals)
    , m_profiles(exportProfilesOf(projectFolder()))
{
    connect(&document, &Document::replaced, this,
            [this] { m_profiles = exportProfilesOf(projectFolder()); });
}

void Exporter::setProfiles(ExportProfiles profiles)
{
    m_profiles = std::move(profiles);
    // Those of a project with no folder wait for its first save.
    if (m_document.folder()) {
        storeExportProfiles(projectFolder(), m_profiles);
    }
}

void Exporter::start(const ExportProfile& profile)
{
    std::erase_if(m_waiting, [&](const Task& task) { return task.profile == profile; });
    m_waiting.push_back({profile, std::make_shared<const Project>(m_document.project()),
                         m_goals.isUpToDate() ? std::optional(m_goals.problems()) : std::nullopt});
    runNext();
}

void Exporter::noteSaved()
{
    storeExportProfiles(projectFolder(), m_profiles);
    for (const ExportProfile& profile : m_profiles.list) {
        if (profile.isOnSave && !profile.folder.empty()) {
            start(profile);
        }
    }
}

void Exporter::cancel()
{
    m_waiting.clear();
    m_job.cancel();
    m_isRunning = false;
}

void Exporter::waitUntilDone()
{
    while (m_isRunning) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents |
                                        QEventLoop::ExcludeUserInputEvents);
    }
}

void Exporter::runNext()
{
    if (m_isRunning || m_waiting.empty()) {
        return;
    }
    m_isRunning = true;
    const Task task = std::move(m_waiting.front());
    m_waiting.pop_front();
    const ExportPictures pictures =
        task.profile.target->hasPictures ? m_studio.picturesOf(*task.project) : ExportPictures{};

    m_job.start([this, task, pictures](const BackgroundJob::Context& context) {
        const Project& project = *task.project;
        const ExportTarget& target = *task.profile.target;
        std::vector<Problem> problems = checkProject(project);
        std::ranges::copy(task.missedGoals ? *task.missedGoals
                                           : checkGoals(project, {.stop = context.stop}),
                          std::back_inserter(problems));
        const Result<> sound = requireNoErrors(problems);
        const ExportExtras extras{pictures.files, sound && target.hasFilms
                                                      ? filmReplays(project, context.stop)
                                                      : SlimeFilms()};
        if (context.stop.stop_requested()) {
            return;
        }
        const ExportOutcome outcome{
            task.profile,
            sound ? exportProject(project, target, task.profile.folder, extras) : sound.error(),
            pictures.warning};
        context.post([this, outcome] {
            m_isRunning = false;
            emit finished(outcome);
            runNext();
        });
    });
}

/// Empty if it has none.
QString Exporter::projectFolder() const
{
    return QDir::cleanPath(textOfPath(m_document.folder().value_or("")));
}

} // namespace slimewright
