#pragma once

#include <QDialog>
#include <QDir>

class QLineEdit;
class QListWidget;

namespace slimewright {

class ManualPage;

/// The README and the pages that its table lists, beside a list of them that can be searched.
class ManualWindow : public QDialog {
public:
    ManualWindow(QWidget& window, const QDir& folder);

    /// Such as "docs/levels.md".
    void showPage(const QString& path);

private:
    void addPage(const QString& title, const QString& path);
    void search();
    void followPage();

    QDir m_folder;
    QLineEdit* m_query;
    QListWidget* m_pages;
    ManualPage* m_page;
};

} // namespace slimewright
