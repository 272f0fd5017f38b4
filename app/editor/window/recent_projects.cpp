#include "app/editor/window/recent_projects.h"

#include <QSettings>

namespace slimewright {
namespace {

constexpr auto recentSetting = "recentProjects";
constexpr int projectsKept = 9;

} // namespace

QStringList recentProjects()
{
    return QSettings().value(recentSetting).toStringList();
}

void noteRecentProject(const QString& folder)
{
    QStringList folders = recentProjects();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings().setValue(recentSetting, folders.mid(0, projectsKept));
}

void clearRecentProjects()
{
    QSettings().remove(recentSetting);
}

} // namespace slimewright
