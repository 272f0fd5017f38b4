#include "widgets/workspaces/dungeon/puzzles_panel.h"

#include "model/dungeon/puzzle_solver.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/render/dungeon/board_painter.h"
#include "widgets/workspaces/dungeon/thumbnail_list.h"

#include <QCollator>
#include <QDropEvent>
#include <QMimeData>
#include <utility>

namespace slimewright {

PuzzlesPanel::PuzzlesPanel(Document& document, DungeonCommands& commands)
    : m_document(document)
    , m_commands(commands)
    , m_list(new ThumbnailList(
          [this](QPainter& painter, const QRectF& rect, const QModelIndex& index) {
              const std::string key = index.data().toString().toStdString();
              paintPuzzle(painter, rect, key);
              if (isUnsolvable(key)) {
                  paintBadge(painter, themedIcon("error", &ThemeColours::error), rect.toRect());
              }
          }))
{
    m_list->setObjectName("puzzles");
    m_list->setAccessibleName("Puzzles");
    m_list->setAcceptDrops(false);
    m_list->viewport()->setAcceptDrops(false);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addAction(themedIcon("rename"), "Rename\tF2", &commands, &DungeonCommands::rename);
    m_list->addAction(themedIcon("duplicate"), "Duplicate\tCtrl+D", &commands,
                      &DungeonCommands::duplicate);
    m_list->addAction(themedIcon("delete"), "Delete\tDel", &commands, &DungeonCommands::remove);
    fillWith(
        m_list,
        "Dungeons generate their own puzzles. To design one, add or generate it above, or drop an "
        ".xsb or .sok file here.");
    addActions({commands.addPuzzle, commands.generatePuzzle->menuAction(), commands.importPuzzles,
                commands.exportPuzzles->menuAction()});
    setAcceptDrops(true);

    const auto turnTo = [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            m_document.reveal({AssetKind::Puzzle, item->text().toStdString()});
        }
    };
    connect(m_list, &QListWidget::itemSelectionChanged, this,
            [this, turnTo] { turnTo(m_list->selectedItems().value(0)); });
    connect(m_list, &QListWidget::itemPressed, this, turnTo);
    connect(&document, &Document::changed, this, &PuzzlesPanel::refresh);
    connect(&document, &Document::replaced, this, &PuzzlesPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &PuzzlesPanel::refresh);
    connect(this, &Panel::seenChanged, this, &PuzzlesPanel::refresh);
}

void PuzzlesPanel::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void PuzzlesPanel::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        // An error's box must not open while the other program waits for the drop to end.
        QTimer::singleShot(
            0, this, [this, file = url.toLocalFile()] { m_commands.importPuzzlesFrom(file); });
    }
}

void PuzzlesPanel::refresh()
{
    if (!isSeen()) {
        m_job.cancel();
        return;
    }
    QStringList names;
    for (const auto& [key, puzzle] : m_document.project().puzzles) {
        names.append(toQt(key));
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(names, collator);
    setEmpty(names.isEmpty());
    m_list->setNames(names);
    m_list->showCurrent(toQt(m_document.current(AssetKind::Puzzle)));
    solveNewPuzzles();
    markUnsolvable();
}

/// The project's problems know only of the puzzles that a dungeon uses.
void PuzzlesPanel::solveNewPuzzles()
{
    std::map<Tiles, Solvability> before = std::exchange(m_verdicts, {});
    std::vector<Tiles> unknown;
    for (const auto& [key, puzzle] : m_document.project().puzzles) {
        m_verdicts.insert(before.extract(puzzle.tiles));
        if (!m_verdicts.contains(puzzle.tiles)) {
            unknown.push_back(puzzle.tiles);
        }
    }
    m_job.start([this, boards = std::move(unknown)](const BackgroundJob::Context& context) {
        for (const Tiles& tiles : boards) {
            if (context.stop.stop_requested()) {
                return;
            }
            const Solvability verdict =
                solvePuzzle(PuzzleBoard::of(tiles), quickPuzzleEffort, context.stop).verdict;
            context.post([this, tiles, verdict] {
                m_verdicts[tiles] = verdict;
                if (verdict == Solvability::Unsolvable) {
                    markUnsolvable();
                }
            });
        }
    });
}

void PuzzlesPanel::markUnsolvable()
{
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem& item = *m_list->item(row);
        const QString words = isUnsolvable(item.text().toStdString()) ? "Not solvable" : "";
        item.setToolTip(words);
        item.setData(Qt::AccessibleDescriptionRole, words);
    }
    m_list->viewport()->update();
}

bool PuzzlesPanel::isUnsolvable(const std::string& key) const
{
    const auto puzzle = m_document.project().puzzles.find(key);
    if (puzzle == m_document.project().puzzles.end()) {
        return false;
    }
    const auto verdict = m_verdicts.find(puzzle->second.tiles);
    return verdict != m_verdicts.end() && verdict->second == Solvability::Unsolvable;
}

void PuzzlesPanel::paintPuzzle(QPainter& painter, const QRectF& rect, const std::string& key) const
{
    const auto puzzle = m_document.project().puzzles.find(key);
    if (puzzle == m_document.project().puzzles.end() || puzzle->second.tiles.empty()) {
        return;
    }
    const PuzzleBoard board = PuzzleBoard::of(puzzle->second.tiles);
    paintBoard(painter,
               GridView::fitting(QRect(0, 0, std::max(board.width, 1), board.height), rect, 14.0),
               board);
}

} // namespace slimewright
