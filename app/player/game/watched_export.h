#pragma once

#include "model/project/project.h"

#include <slimewright/items.h>

#include <QImage>
#include <QTimer>
#include <filesystem>

namespace slimewright {

/// `openToPlay`, with the cure for a folder that holds no export.
Result<Project> openExport(const std::filesystem::path& folder);

/// An exported folder, which is loaded again whenever it changes.
class WatchedExport : public QObject {
    Q_OBJECT

public:
    /// The project is what `openExport` has just given for the folder.
    WatchedExport(std::filesystem::path folder, Project project);

    /// The last that could be loaded.
    [[nodiscard]] const Project& project() const { return m_project; }

    /// Null if the export has none.
    QImage hintOf(const ItemInfo& item);

signals:
    void reloaded();
    void reloadFailed(const slimewright::Error& error);

private:
    void reloadIfChanged();

    std::filesystem::path m_folder;
    Project m_project;
    std::string m_stamp;
    std::map<std::string, QImage> m_hints;
    QTimer m_timer;
};

} // namespace slimewright
