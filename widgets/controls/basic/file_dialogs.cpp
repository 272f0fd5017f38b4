#include "widgets/controls/basic/file_dialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>

namespace slimewright {
namespace {

QString settingFor(const QString& purpose)
{
    return "last" + purpose + "Folder";
}

QString startingFolder(const QWidget* parent, const QString& purpose)
{
    if (QString last = QSettings().value(settingFor(purpose)).toString(); QFileInfo(last).isDir()) {
        return last;
    }
    // A floating dock or a menu is a window of its own.
    for (const QWidget* widget = parent; widget != nullptr; widget = widget->parentWidget()) {
        if (const QString project = widget->windowFilePath(); !project.isEmpty()) {
            return QFileInfo(QDir::cleanPath(project)).absolutePath();
        }
    }
    return QDir::homePath();
}

QString chooseAndRemember(QFileDialog& dialog, const QString& purpose)
{
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(settingFor(purpose), QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askForFileToOpen(QWidget* parent, const QString& purpose, const QString& title,
                         const QString& filter)
{
    QFileDialog dialog(parent, title, startingFolder(parent, purpose), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chooseAndRemember(dialog, purpose);
}

QString askForFileToWrite(QWidget* parent, const QString& purpose, const QString& suggestedName)
{
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog dialog(parent, "Export as " + suffix.toUpper(), startingFolder(parent, purpose),
                       QString("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestedName);
    return chooseAndRemember(dialog, purpose);
}

} // namespace slimewright
