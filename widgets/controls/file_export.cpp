#include "widgets/controls/file_export.h"

#include "model/format/disk_file.h"
#include "widgets/controls/messages.h"

#include <QBuffer>
#include <QFileDialog>
#include <QImage>
#include <QSettings>

namespace slimewright {

std::string pngOf(const QImage& picture)
{
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

void exportFile(QWidget* parent, const QString& suggestedName, const std::string& contents)
{
    constexpr auto setting = "lastFileExportFolder";
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog dialog(parent, "Export as " + suffix.toUpper(),
                       QSettings().value(setting, QDir::homePath()).toString(),
                       QString("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }

    const QString path = dialog.selectedFiles().front();
    QSettings().setValue(setting, QFileInfo(path).absolutePath());
    if (const Result<> written = replaceFile(toPath(path), contents); !written) {
        showError(parent, "The file was not written.", written.error());
    }
}

} // namespace slimewright
