#include "widgets/panels/table/table_view.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/panels/table/cell_delegate.h"
#include "widgets/panels/table/key_picker.h"
#include "widgets/panels/table/stock_icons.h"

#include <QAction>
#include <QColorDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <numeric>

namespace slimewright {

TableView::TableView(Document& document, TableKind kind)
    : m_model(new TableModel(document, kind, this))
{
    setObjectName(toQt(keyOf(kind)) + "Table");
    setAccessibleName(sentenceOf(keyOf(kind)));
    setModel(m_model);
    auto* delegate = new CellDelegate(*m_model, this);
    delegate->enter = [this](const QModelIndex& index, const QString& text) {
        return enter(index, text);
    };
    setItemDelegate(delegate);
    setEditTriggers(AnyKeyPressed | EditKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setWordWrap(false);
    setUpHeaders();
    // What was being typed, and what was selected, were of the other project.
    connect(&document, &Document::replaced, this, &QAbstractItemView::reset);
}

void TableView::setUpHeaders()
{
    QHeaderView* columns = horizontalHeader();
    columns->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    columns->setHighlightSections(false);
    columns->setSortIndicator(-1, Qt::AscendingOrder);
    columns->setSortIndicatorClearable(true);
    // The order of the capacity table is its meaning.
    setSortingEnabled(m_model->table().kind() != TableKind::Capacity);
    fitColumns();
    connect(m_model, &QAbstractItemModel::modelReset, this, [this, columns] {
        columns->setSortIndicator(-1, Qt::AscendingOrder);
        fitColumns();
    });
    connect(columns, &QHeaderView::sectionResized, this,
            [this](int column, int /*before*/, int width) {
                if (!m_isFitting && column < m_model->columnCount() && width > 0) {
                    m_widths[m_model->column(column).title] = width;
                }
            });

    QHeaderView* lines = verticalHeader();
    lines->setDefaultSectionSize(fontMetrics().height() + 10);
    lines->setSectionResizeMode(QHeaderView::Fixed);
    lines->setHighlightSections(false);
    lines->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    lines->setSectionsMovable(true);
    connect(m_model, &QAbstractItemModel::dataChanged, lines->viewport(),
            qOverload<>(&QWidget::update));
    lines->setToolTip("Drag a row's number to move it");
    // The header's own order is put back, and it is the rows that move.
    connect(lines, &QHeaderView::sectionMoved, this, [this, lines](int /*line*/, int from, int to) {
        if (lines->logicalIndex(to) == from && from != to && lines->logicalIndex(from) != from) {
            lines->moveSection(to, from);
            if (!selectionModel()->rowIntersectsSelection(from)) {
                selectLines(from, 1);
            }
            emit rowsDragged(m_model->rowOf(to > from ? to + 1 : to));
        }
    });
}

/// The columns of words share whatever room is left.
void TableView::fitColumns()
{
    constexpr int wordy = 14; // letters
    const int letter = fontMetrics().horizontalAdvance('0');
    std::vector<int> widths;
    std::vector<std::size_t> growing;
    for (int index = 0; index < m_model->columnCount(); ++index) {
        const TableColumn& column = m_model->column(index);
        const bool isUsers = m_widths.contains(column.title);
        if (!isUsers && column.letters >= wordy) {
            growing.push_back(widths.size());
        }
        widths.push_back(isUsers ? m_widths.at(column.title)
                                 : std::max(column.letters * letter + 8,
                                            fontMetrics().horizontalAdvance(column.title) + 20));
    }
    const int spare = width() - verticalHeader()->width() -
                      verticalScrollBar()->sizeHint().width() -
                      std::reduce(widths.begin(), widths.end());
    for (const std::size_t index : growing) {
        widths[index] += std::max(0, spare) / static_cast<int>(growing.size());
    }
    const QScopedValueRollback isFitting(m_isFitting, true);
    for (std::size_t index = 0; index < widths.size(); ++index) {
        setColumnWidth(static_cast<int>(index), widths[index]);
    }
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

std::pair<std::set<int>, std::set<int>> TableView::selectedSpans() const
{
    std::pair<std::set<int>, std::set<int>> spans;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int line = range.top(); line <= range.bottom(); ++line) {
            spans.first.insert(line);
        }
        for (int column = range.left(); column <= range.right(); ++column) {
            spans.second.insert(column);
        }
    }
    return spans;
}

RowIndices TableView::selectedRows() const
{
    RowIndices rows;
    for (const int line : selectedSpans().first) {
        if (m_model->rowAt(line) != nullptr) {
            rows.insert(m_model->rowOf(line));
        }
    }
    return rows;
}

void TableView::goTo(int line, int column)
{
    const QModelIndex index =
        m_model->index(line, column < 0 ? std::max(0, currentIndex().column()) : column);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index);
}

void TableView::selectLines(int first, int count)
{
    goTo(first);
    selectionModel()->select(
        {m_model->index(first, 0), m_model->index(first + count - 1, m_model->columnCount() - 1)},
        QItemSelectionModel::ClearAndSelect);
}

bool TableView::apply(const QString& description, const std::vector<CellEdit>& edits)
{
    Document& document = m_model->document();
    Result<Changes> changes = editCells(document.project(), m_model->table().kind(), edits);
    if (!changes) {
        Error error = changes.error();
        error.file.clear();
        emit faultChanged(sentenceOf(error.message()) + " Nothing was changed.");
        return false;
    }
    const std::size_t row = m_model->rowOf(std::max(0, currentIndex().row()));
    std::ranges::move(stockIconsFor(document.project(), edits), std::back_inserter(*changes));
    document.edit(description, *changes);
    // In a sorted table a new row goes to its place.
    if (row < m_model->table().rows.size() && m_model->rowOf(currentIndex().row()) != row) {
        goTo(m_model->lineOf(m_model->table().rows[row].key));
    }
    selectCurrentRow();
    emit faultChanged({});
    return true;
}

bool TableView::enter(const QModelIndex& index, const QString& text)
{
    if (!index.isValid() || (text.trimmed().isEmpty() && m_model->rowAt(index.row()) == nullptr)) {
        return true;
    }
    if (text == KeyPicker::importKey) {
        QMetaObject::invokeMethod(this, &TableView::pictureWanted, Qt::QueuedConnection);
        return true;
    }
    const TableColumn& column = m_model->column(index.column());
    const bool isNamedColour =
        column.holds(FieldType::Colour) && QColor::isValidColorName(text.trimmed());
    const std::string typed = (isNamedColour ? QColor(text.trimmed()).name() : text).toStdString();
    std::vector<CellEdit> edits = {{m_model->rowOf(index.row()), column.stored, typed}};
    if (selectionModel()->isSelected(index) && column.stored.kind != StoredColumn::Kind::Key) {
        for (const int line : selectedSpans().first) {
            if (m_model->rowAt(line) != nullptr &&
                selectionModel()->isSelected(index.siblingAtRow(line))) {
                edits.push_back({m_model->rowOf(line), column.stored, typed});
            }
        }
    }
    return apply("Set " + column.title.toLower(), edits);
}

/// A switch is flipped, and any other cell gets its editor.
void TableView::open(const QModelIndex& index)
{
    if (index.isValid() && m_model->column(index.column()).holds(FieldType::Switch)) {
        enter(index, index.data().toString() == "true" ? "false" : "true");
    } else if (m_model->flags(index).testFlag(Qt::ItemIsEditable)) {
        edit(index);
    }
}

void TableView::selectCurrentRow()
{
    if (const Row* row = m_model->rowAt(currentIndex().row());
        row != nullptr && !m_isTakingFocus && isAncestorOf(focusWidget()) &&
        window()->focusWidget() == focusWidget()) {
        m_model->document().select(addressOf(m_model->table().kind(), row->key));
    }
}

/// While it has the keys, the window's shortcuts for objects and for the viewport leave them alone.
bool TableView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = dynamic_cast<const QKeyEvent&>(*event);
        const bool isTyping = !key.text().isEmpty() &&
                              !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
        const bool isEscapeFree = key.key() == Qt::Key_Escape && state() != EditingState;
        if ((isTyping && !isEscapeFree) || key.key() == Qt::Key_F2 ||
            key.matches(QKeySequence::SelectAll) || actionFor(key) != nullptr) {
            event->accept();
        }
    }
    return QTableView::event(event);
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    const bool isIdle = state() != EditingState;
    const bool isOnASwitch = currentIndex().isValid() &&
                             m_model->column(currentIndex().column()).holds(FieldType::Switch);
    if (QAction* action = actionFor(*event); action != nullptr && isIdle) {
        action->trigger();
    } else if (isIdle && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
                          (isOnASwitch && event->key() == Qt::Key_Space))) {
        open(currentIndex());
    } else if (m_model->flags(currentIndex()).testFlag(Qt::ItemIsEditable) ||
               event->text().trimmed().isEmpty() ||
               event->modifiers().testFlag(Qt::ControlModifier)) {
        // On a cell that cannot be typed in, a letter would otherwise start a search.
        QTableView::keyPressEvent(event);
    }
}

void TableView::focusInEvent(QFocusEvent* event)
{
    // The keyboard also passes through as docks are moved, and that must select nothing.
    const QScopedValueRollback isTakingFocus(m_isTakingFocus, true);
    QTableView::focusInEvent(event);
    emit focused();
}

bool TableView::isOnSwitch(const QPoint& place) const
{
    constexpr int halfWidth = 14; // pixels
    const QModelIndex index = indexAt(place);
    return m_model->rowAt(index.row()) != nullptr &&
           m_model->column(index.column()).holds(FieldType::Switch) &&
           std::abs(place.x() - visualRect(index).center().x()) < halfWidth;
}

/// A click on a switch within the selection keeps that, and sets them all.
void TableView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool flips = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier &&
                       isOnSwitch(event->pos());
    if (!flips || !selectionModel()->isSelected(index)) {
        QTableView::mousePressEvent(event);
    }
    selectCurrentRow();
    if (flips) {
        open(index);
    }
}

void TableView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton || isOnSwitch(event->pos())) {
        return;
    }
    if (!m_model->column(index.column()).holds(FieldType::Colour)) {
        open(index);
    } else if (const QColor picked =
                   QColorDialog::getColor(index.data().toString(), this, "Pick a colour");
               picked.isValid()) {
        enter(index, picked.name());
    }
}

/// Enter goes down and Tab goes on, and neither opens the next cell.
void TableView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    // What was entered may have made the table close it already.
    if (state() == EditingState) {
        QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
    if (hint == QAbstractItemDelegate::RevertModelCache) {
        emit faultChanged({});
    } else if (hint == QAbstractItemDelegate::EditNextItem ||
               hint == QAbstractItemDelegate::EditPreviousItem) {
        setCurrentIndex(
            moveCursor(hint == QAbstractItemDelegate::EditNextItem ? MoveNext : MovePrevious, {}));
    } else if (hint == QAbstractItemDelegate::SubmitModelCache &&
               selectedSpans().first.size() == 1) {
        setCurrentIndex(moveCursor(MoveDown, {}));
    }
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    // Qt would close an open editor as if by Enter, and so move on once more.
    if (QWidget* editor = indexWidget(previous)) {
        commitData(editor);
        QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
    QTableView::currentChanged(current, previous);
    selectCurrentRow();
}

} // namespace slimewright
