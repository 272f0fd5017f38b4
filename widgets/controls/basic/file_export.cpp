#include "widgets/controls/basic/file_export.h"

#include "model/format/disk_file.h"
#include "widgets/controls/basic/file_dialogs.h"
#include "widgets/controls/basic/messages.h"

#include <QBuffer>
#include <QImage>

namespace slimewright {

std::string pngOf(const QImage& picture)
{
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

void exportFile(QWidget* parent, const QString& suggestedName, const std::string& contents)
{
    const QString path = askForFileToWrite(parent, "FileExport", suggestedName);
    if (path.isEmpty()) {
        return;
    }
    if (const Result<> written = replaceFile(toPath(path), contents); !written) {
        showError(parent, "The file was not written.", written.error());
    }
}

} // namespace slimewright
