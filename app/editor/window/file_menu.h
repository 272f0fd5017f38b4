#pragma once

#include "widgets/exports/exporter.h"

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

    /// An export that a save has begun must end before the program does.
    void finishExports() const { m_exporter.waitUntilDone(); }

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
    void followDisk();
    [[nodiscard]] QString projectFolder() const;
    [[nodiscard]] std::filesystem::path suggestFolder(const QString& ending) const;

    Document& m_document;
    Exporter m_exporter;
    std::uint64_t m_readableDigest = 0; ///< Of the files, when they were last found readable.
    QAction* m_save = nullptr;
    QAction* m_export = nullptr;
};

} // namespace slimewright
