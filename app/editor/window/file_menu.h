#pragma once

#include "widgets/editing/autosave/autosaver.h"
#include "widgets/editing/autosave/disk_follower.h"
#include "widgets/panels/export/exporter.h"

#include <QMenu>

namespace slimewright {

/// Makes, opens, saves and exports projects, and never lets unsaved work go without asking.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Document& document, const GoalWatcher& goals, QWidget* window);

    /// Asks what to do with unsaved work, if there is any. False if it must stay open.
    bool mayLeaveProject();

    /// Opens the dialog, at that target or else at the last one used.
    void askToExport(const std::string& target = {});

    /// Offers back whatever an editor left unsaved when it was killed.
    void offerRecovery(bool wasAskedFor = false);

    /// For when the user is leaving. An export that a save has begun ends, and the autosave goes.
    void finish();

    [[nodiscard]] const Autosaver& autosaver() const { return m_autosaver; }
    [[nodiscard]] QAction* saveAction() const { return m_save; }
    [[nodiscard]] QAction* exportAction() const { return m_export; }

signals:
    /// Something went well, and is worth a line in the status bar.
    void done(const QString& message);

    /// Work in the background did not, and the line should stay.
    void failed(const QString& message);

private:
    void fillRecentMenu(QMenu& menu);
    void replaceProject(const std::function<Result<>(Document&)>& opening);
    void open(const QString& path);
    void browseAndOpen();
    bool save();
    bool saveAs();
    void noteSaved();
    [[nodiscard]] QString projectFolder() const;
    [[nodiscard]] std::filesystem::path suggestFolder(const QString& ending) const;

    Document& m_document;
    Exporter m_exporter;
    Autosaver m_autosaver;
    DiskFollower m_disk;
    QAction* m_save = nullptr;
    QAction* m_export = nullptr;
};

} // namespace slimewright
