#include "widgets/panels/table/table_files.h"

#include "model/edit/table_edits.h"
#include "model/exchange/text_encoding.h"
#include "model/format/disk_file.h"
#include "widgets/controls/basic/file_dialogs.h"
#include "widgets/controls/basic/item_images.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/editing/jobs/awaited_job.h"
#include "widgets/panels/table/import_dialog.h"

#include <QFileInfo>

namespace slimewright {
namespace {

Result<Picture> readPicture(const std::filesystem::path& file)
{
    const Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return bytes.error();
    }
    Picture picture = Picture::of(*bytes);
    if (Picture::endingOf(file.string()).empty() || imageOf(picture, 16).isNull()) {
        return Error{.file = file.string(),
                     .cause = "It is not a picture that can be read.",
                     .cure = "Use PNG, SVG or JPEG."};
    }
    return picture;
}

} // namespace

void askAndImportTable(QWidget* parent, Document& document, TableKind kind)
{
    const QString file =
        askForFileToOpen(parent, "Table", "Import into " + sentenceOf(keyOf(kind)),
                         "Tables (*.csv *.tsv *.txt *.xlsx *.json);;All files (*)");
    if (file.isEmpty()) {
        return;
    }
    Result<std::vector<Sheet>> sheets = Error{};
    if (!awaitJob(parent, "Reading " + QFileInfo(file).fileName() + "…",
                  [&](const std::stop_token& /*stop*/) { sheets = readSheets(toPath(file)); })) {
        return;
    }
    if (!sheets && sheets.error().code != unknownEncodingCode) {
        showError(parent, "The table was not imported.", sheets.error());
        return;
    }
    ImportDialog dialog(document.project(), kind, toPath(file),
                        std::move(sheets).value_or(std::vector<Sheet>()), parent);
    if (dialog.exec() == QDialog::Accepted && dialog.outcome() &&
        dialog.outcome()->table != document.project().table(kind)) {
        document.edit("Import " + QFileInfo(file).fileName(),
                      {PutAsset{addressOf(kind), dialog.outcome()->table}});
    }
}

void askAndImportIcon(QWidget* parent, Document& document, const std::set<std::size_t>& items)
{
    const QString file = askForFileToOpen(parent, "Picture", "Import a Picture",
                                          "Pictures (*.png *.svg *.jpg *.jpeg)");
    if (file.isEmpty()) {
        return;
    }
    const Result<Picture> picture = readPicture(toPath(file));
    if (!picture) {
        showError(parent, "The picture was not imported.", picture.error());
        return;
    }
    auto [changes, key] =
        addPicture(document.project(), QFileInfo(file).fileName().toStdString(), *picture);
    const std::vector<Row>& rows = document.project().table(TableKind::Items).rows;
    for (const std::size_t item : items) {
        if (item < rows.size()) {
            changes.emplace_back(
                SetField{addressOf(TableKind::Items, rows[item].key), "icon", key});
        }
    }
    document.edit("Import a picture", changes);
}

} // namespace slimewright
