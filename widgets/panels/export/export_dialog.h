#pragma once

#include "widgets/panels/export/exporter.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;
class QProgressBar;

namespace slimewright {

class FolderBox;

/// Edits the export profiles, and runs one. It closes once that has gone well.
class ExportDialog : public QDialog {
public:
    /// A profile with no folder is offered one whose name begins as `stem` does.
    ExportDialog(Exporter& exporter, std::filesystem::path stem, QWidget* parent);

    /// Turns to the first profile of that target.
    void showTarget(const std::string& key);

    /// While an export runs, it cancels that instead.
    void reject() override;

private:
    QLayout* makeList();
    QLayout* makeDetails();
    QLayout* makeButtons();
    void fillList();
    void showProfile();
    void editProfiles(const std::function<void(ExportProfiles&)>& edit);
    void takeDetails();
    void run(bool isToBePlayed);
    void showOutcome(const ExportOutcome& outcome);
    void showMessage(const QString& message);
    void setBusy(bool isBusy);
    [[nodiscard]] const ExportProfile& profile() const;

    Exporter& m_exporter;
    std::filesystem::path m_stem;
    QWidget* m_form;
    QListWidget* m_list;
    QPushButton* m_remove;
    QLabel* m_heading;
    QLabel* m_contents;
    QLabel* m_proof;
    FolderBox* m_folder;
    QCheckBox* m_onSave;
    QPlainTextEdit* m_message;
    QProgressBar* m_progress;
    QPushButton* m_export;
    QPushButton* m_play;
    QPushButton* m_close;
    bool m_isBusy = false;
    bool m_isToBePlayed = false;
};

} // namespace slimewright
