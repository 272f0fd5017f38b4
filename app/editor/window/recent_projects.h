#pragma once

#include <QStringList>

namespace slimewright {

/// The folders of the projects that the user last opened or saved, latest first.
QStringList recentProjects();

void noteRecentProject(const QString& folder);
void clearRecentProjects();

} // namespace slimewright
