#pragma once

#include <QStringList>

namespace slimewright {

/// The folders of the projects that the user last opened or saved, latest first.
QStringList recentProjects();

void noteRecentProject(const QString& folder);
void clearRecentProjects();

/// Where the project in that folder was last exported to, or empty.
QString lastExportFolderOf(const QString& projectFolder);
void noteExportFolder(const QString& projectFolder, const QString& exportFolder);

} // namespace slimewright
