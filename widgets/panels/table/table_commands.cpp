#include "widgets/panels/table/table_commands.h"

#include "model/exchange/table/table_export.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/file_export.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/editing/tools/placing.h"
#include "widgets/panels/table/table_files.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace slimewright {
namespace {

/// Nothing if the user thinks better of it.
std::optional<Uses> askAboutUses(QWidget* parent, const std::vector<std::string>& uses)
{
    constexpr std::size_t mostListed = 12;
    QStringList lines;
    for (const std::string& use : std::span(uses).first(std::min(mostListed, uses.size()))) {
        lines.append("•  " + toQt(use));
    }
    if (uses.size() > mostListed) {
        lines.append(QString("and %1 more").arg(uses.size() - mostListed));
    }
    QMessageBox box(QMessageBox::Warning, "Delete the Rows",
                    "What you are deleting is used by:\n\n" + lines.join('\n'), QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* all = box.addButton("Delete the Uses Too", QMessageBox::DestructiveRole);
    const QAbstractButton* only = box.addButton("Leave the Uses", QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == all || box.clickedButton() == only) {
        return box.clickedButton() == all ? Uses::Remove : Uses::Leave;
    }
    return std::nullopt;
}

} // namespace

TableCommands::TableCommands(QWidget* window)
    : QMenu("Ta&ble", window)
{
    addCellCommands();
    addSeparator();
    addRowCommands();
    addSeparator();
    addLevelCommands();
    addSeparator();
    addColumnCommands();
    addSeparator();
    connect(this, &QMenu::aboutToShow, this, &TableCommands::refresh);
}

void TableCommands::serve(TableView& view)
{
    m_view = m_view == nullptr ? &view : m_view;
    view.actionFor = [this](const QKeyEvent& key) {
        const auto found =
            std::ranges::find(m_commands,
                              QKeySequence(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier,
                                                           key.keyCombination().key())),
                              &Command::keys);
        refresh();
        return found == m_commands.end() ? nullptr : found->action;
    };
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    view.verticalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    view.horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view, &QWidget::customContextMenuRequested, this, [this] { popup(QCursor::pos()); });
    connect(view.verticalHeader(), &QWidget::customContextMenuRequested, this,
            [this, &view](const QPoint& place) {
                if (const int line = view.rowAt(place.y());
                    line >= 0 && !view.selectionModel()->rowIntersectsSelection(line)) {
                    view.selectLines(line, 1);
                }
                use(view);
                popup(QCursor::pos());
            });
    connect(view.horizontalHeader(), &QWidget::customContextMenuRequested, this,
            [this, &view](const QPoint& place) {
                view.goTo(std::max(0, view.currentIndex().row()), view.columnAt(place.x()));
                use(view);
                popup(QCursor::pos());
            });
    connect(&view, &TableView::focused, this, [this, &view] { use(view); });
    connect(&view, &TableView::pictureWanted, this,
            [&view] { askAndImportIcon(&view, view.cells().document(), view.selectedRows()); });
    connect(&view, &TableView::rowsDragged, this, [this, &view](std::size_t before) {
        use(view);
        moveRowsBefore(before);
    });
}

void TableCommands::use(TableView& view)
{
    m_view = &view;
}

void TableCommands::add(const QString& icon, const QString& text, const QKeySequence& keys,
                        const Test& applies, const std::function<void()>& command)
{
    const QString label =
        keys.isEmpty() ? text : text + "\t" + keys.toString(QKeySequence::NativeText);
    m_commands.push_back({addCommand(*this, icon, label, {}, command), keys, applies});
}

void TableCommands::refresh()
{
    for (const Command& command : m_commands) {
        command.action->setEnabled(m_view != nullptr && m_view->isVisible() && command.applies());
    }
}

const Row* TableCommands::currentRow() const
{
    return cells().rowAt(m_view->currentIndex().row());
}

void TableCommands::addCellCommands()
{
    const Test hasCells = [this] { return m_view->selectionModel()->hasSelection(); };
    add({}, "Cu&t", QKeySequence("Ctrl+X"), hasCells, [this] {
        m_view->copy();
        m_view->clearCells();
    });
    add({}, "&Copy", QKeySequence("Ctrl+C"), hasCells, [this] { m_view->copy(); });
    add({}, "&Paste", QKeySequence("Ctrl+V"), hasCells, [this] { m_view->paste(); });
    add({}, "C&lear, or Delete Whole Rows", QKeySequence("Del"), hasCells, [this] {
        if (m_view->selectionModel()->isRowSelected(m_view->currentIndex().row())) {
            removeSelectedRows();
        } else {
            m_view->clearCells();
        }
    });
    add("fill", "&Fill Down", QKeySequence("Ctrl+D"), hasCells, [this] { m_view->fillDown(); });
}

void TableCommands::addRowCommands()
{
    const Test hasRows = [this] {
        return m_view->selectionModel()->hasSelection() && currentRow() != nullptr;
    };
    const Test canMove = [this, hasRows] {
        return hasRows() && !cells().isSorted() && !cells().isFiltered();
    };
    add("add", "I&nsert a Row", QKeySequence("Ins"), [] { return true; }, [this] { insert(); });
    add("duplicate", "&Duplicate the Rows", QKeySequence("Ctrl+Shift+D"), hasRows,
        [this] { duplicate(); });
    add("delete", "Delete the &Rows", QKeySequence("Ctrl+Del"), hasRows,
        [this] { removeSelectedRows(); });
    add("up", "Move &Up", QKeySequence("Alt+Up"), canMove, [this] {
        const RowIndices rows = m_view->selectedRows();
        moveRowsBefore(rows.empty() ? 0 : std::max<std::size_t>(*rows.begin(), 1) - 1);
    });
    add("down", "Move D&own", QKeySequence("Alt+Down"), canMove, [this] {
        const RowIndices rows = m_view->selectedRows();
        moveRowsBefore(rows.empty() ? 0 : *rows.rbegin() + 2);
    });
    add(
        {}, "&Keep This Order", {}, [this] { return cells().isSorted() && !cells().isFiltered(); },
        [this] {
            cells().document().edit("Sort the rows", reorderRows(cells().table(), cells().order()));
            emit plainViewWanted(m_view);
        });
}

void TableCommands::addLevelCommands()
{
    const auto isOf = [this](TableKind kind) {
        return currentRow() != nullptr && cells().table().kind() == kind &&
               cells().document().currentLevel() != nullptr;
    };
    add(
        "frame", "&Show in the Level", QKeySequence("Ctrl+J"),
        [this] { return !placementsOfRow().empty(); }, [this] { showInLevel(); });
    add(
        "item", "Pl&ace the Item or the Requester", QKeySequence("Ctrl+L"),
        [isOf] { return isOf(TableKind::Items) || isOf(TableKind::Requests); },
        [this, isOf] {
            if (isOf(TableKind::Items)) {
                emit placingWanted(objectFor(*currentRow()));
            } else {
                const std::string& name = currentRow()->request().requester;
                emit placingWanted({.id = "item",
                                    .name = name.empty() ? "Requester" : name,
                                    .shape = Requester{}});
            }
        });
    add(
        "hintCamera", "Place Its &Hint Camera", {},
        [this, isOf] { return isOf(TableKind::Items) && currentRow()->item().isUnique; },
        [this] {
            emit placingWanted({.id = "item",
                                .name = currentRow()->title() + " hint",
                                .shape = HintCamera{currentRow()->key}});
        });
    add(
        "picture", "Import a Picture for the Icon…", {},
        [this] { return currentRow() != nullptr && cells().table().kind() == TableKind::Items; },
        [this] { emit m_view->pictureWanted(); });
}

void TableCommands::addColumnCommands()
{
    const Test isOnOwn = [this] {
        return m_view->currentIndex().isValid() &&
               cells().column(m_view->currentIndex().column()).isOwn();
    };
    const auto name = [this] {
        return cells().column(m_view->currentIndex().column()).stored.name;
    };
    add(
        {}, "Add a Column of Our Own…", {}, [] { return true; },
        [this] { renameColumn({}, "Add a Column"); });
    add({}, "Rename the Column…", {}, isOnOwn,
        [this, name] { renameColumn(name(), "Rename the Column"); });
    add({}, "Delete the Column", {}, isOnOwn, [this, name] {
        cells().document().edit("Delete a column",
                                renameOwnColumn(cells().table(), name(), {}).value_or(Changes()));
    });
}

/// It goes under the current one.
void TableCommands::insert()
{
    const std::size_t before = currentRow() != nullptr
                                   ? cells().rowOf(m_view->currentIndex().row()) + 1
                                   : cells().table().rows.size();
    emit plainViewWanted(m_view);
    cells().document().edit("Insert a row", insertRows(cells().table(), before, 1));
    m_view->setFocus();
    m_view->goTo(static_cast<int>(before), 0);
}

void TableCommands::duplicate()
{
    const RowIndices rows = m_view->selectedRows();
    if (!rows.empty()) {
        emit plainViewWanted(m_view);
        cells().document().edit("Duplicate the rows", duplicateRows(cells().table(), rows));
        m_view->selectLines(static_cast<int>(*rows.rbegin()) + 1, static_cast<int>(rows.size()));
    }
}

void TableCommands::removeSelectedRows()
{
    const RowIndices rows = m_view->selectedRows();
    Document& document = cells().document();
    const TableKind kind = cells().table().kind();
    const std::vector<std::string> uses = usesOfRows(document.project(), kind, rows);
    const std::optional<Uses> choice = uses.empty() ? Uses::Leave : askAboutUses(m_view, uses);
    if (choice && !rows.empty() && *rows.rbegin() < cells().table().rows.size()) {
        const int line = m_view->currentIndex().row();
        document.edit("Delete the rows", removeRows(document.project(), kind, rows, *choice));
        m_view->goTo(std::min(line, cells().rowCount() - 1));
    }
}

void TableCommands::moveRowsBefore(std::size_t before)
{
    const RowIndices rows = m_view->selectedRows();
    if (cells().isSorted() || cells().isFiltered()) {
        emit m_view->faultChanged("Rows cannot be moved while the table is sorted or filtered.");
    } else if (!rows.empty()) {
        const std::string first = cells().table().rows[*rows.begin()].key;
        cells().document().edit("Move the rows", moveRows(cells().table(), rows, before));
        m_view->selectLines(cells().lineOf(first), static_cast<int>(rows.size()));
    }
}

/// For an item they are its instances, or on that column its hint camera.
std::vector<Placement> TableCommands::placementsOfRow() const
{
    const Row* row = currentRow();
    const TableKind kind = cells().table().kind();
    if (row == nullptr || (kind != TableKind::Items && kind != TableKind::Requests)) {
        return {};
    }
    const Census& census = cells().figures().census();
    std::span<const Placement> found = census.instancesOf(row->key);
    if (kind == TableKind::Requests) {
        found = census.requestersNamed(row->request().requester);
    } else if (cells().column(m_view->currentIndex().column()).figure ==
                   TableColumn::Figure::HintCamera &&
               !census.hintCamerasOf(row->key).empty()) {
        found = census.hintCamerasOf(row->key);
    }
    return {found.begin(), found.end()};
}

/// Those of the current level, or if it has none, of the first that has.
void TableCommands::showInLevel()
{
    std::map<std::string, Ids> byLevel;
    for (const Placement& placement : placementsOfRow()) {
        byLevel[placement.level].insert(placement.id);
    }
    Document& document = cells().document();
    const auto here = byLevel.find(document.current(AssetKind::Level));
    const auto& [level, ids] = here != byLevel.end() ? *here : *byLevel.begin();
    document.revealObjects(level, ids);
}

void TableCommands::renameColumn(const std::string& from, const QString& title)
{
    const QString to =
        QInputDialog::getText(m_view, title, "Name", QLineEdit::Normal, toQt(from)).trimmed();
    if (to.isEmpty()) {
        return;
    }
    if (const Result<Changes> changes = renameOwnColumn(cells().table(), from, to.toStdString())) {
        cells().document().edit(title, *changes);
        if (from.empty()) {
            m_view->goTo(0, cells().columnCount() - 1);
        }
    } else {
        showError(m_view, "The column was not named.", changes.error());
    }
}

void TableCommands::importRows()
{
    askAndImportTable(m_view, cells().document(), cells().table().kind());
}

void TableCommands::exportRows()
{
    exportFile(m_view, toQt(keyOf(cells().table().kind())) + ".csv", csvOf(cells().table()));
}

} // namespace slimewright
