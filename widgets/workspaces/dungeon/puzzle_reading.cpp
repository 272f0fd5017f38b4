#include "widgets/workspaces/dungeon/puzzle_reading.h"

#include "model/exchange/dungeon/sokoban_text.h"
#include "model/exchange/text_encoding.h"
#include "widgets/controls/basic/encoding_box.h"
#include "widgets/controls/basic/messages.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace slimewright {
namespace {

/// Shows the titles and authors as each encoding has them. Gives whether one was accepted.
bool askForEncoding(QWidget* parent, const QString& file, Result<std::vector<Puzzle>>& puzzles)
{
    QDialog dialog(parent);
    dialog.setWindowTitle("Import Puzzles");
    auto* encoding = new EncodingBox;
    auto* preview = new QPlainTextEdit;
    preview->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* import = buttons->addButton("Import", QDialogButtonBox::AcceptRole);
    const auto decode = [&] {
        puzzles = readSokoban(toPath(file), encoding->encoding());
        import->setEnabled(puzzles.has_value());
        if (!puzzles) {
            preview->setPlainText(puzzles.error().code == unknownEncodingCode
                                      ? encodingAdvice(*encoding)
                                      : toQt(puzzles.error().message()));
            return;
        }
        QStringList lines;
        for (const Puzzle& puzzle : *puzzles) {
            lines.append(
                toQt(puzzle.title + (puzzle.author.empty() ? "" : ", by " + puzzle.author)));
        }
        preview->setPlainText(lines.join('\n'));
    };
    QObject::connect(encoding, &QComboBox::currentIndexChanged, &dialog, decode);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    decode();

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(encoding);
    column->addWidget(preview);
    column->addWidget(buttons);
    dialog.resize(420, 320);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

std::optional<std::vector<Puzzle>> readPuzzlesAsking(QWidget* parent, const QString& file)
{
    Result<std::vector<Puzzle>> puzzles = readSokoban(toPath(file));
    if (!puzzles && puzzles.error().code == unknownEncodingCode &&
        !askForEncoding(parent, file, puzzles)) {
        return std::nullopt;
    }
    if (!puzzles) {
        showError(parent, "No puzzle was imported.", puzzles.error());
        return std::nullopt;
    }
    return std::move(*puzzles);
}

} // namespace slimewright
