#include "model/exchange/table/column_names.h"
#include "model/exchange/table/delimited_text.h"
#include "model/exchange/table/unreal_text.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/panels/table/table_view.h"

#include <QClipboard>
#include <QGuiApplication>

namespace slimewright {

// What a table does to many cells at once.

namespace {

constexpr int noColumn = -1;

/// A column's own name counts before another's usual synonym.
int columnCalled(const std::string& header, const TableModel& model)
{
    const std::string name = comparableName(header);
    int bySynonym = noColumn;
    for (int index = 0; index < model.columnCount() && !name.empty(); ++index) {
        const TableColumn& column = model.column(index);
        if (name == comparableName(column.title.toStdString())) {
            return index;
        }
        if (column.isStored() && !column.isOwn() && isNameFor(column.stored.name, header)) {
            bySynonym = index;
        }
    }
    return bySynonym;
}

/// Where a pasted line is headers that came along with the rows, the column that each names.
std::vector<int> columnsNamedBy(const std::vector<std::string>& line, const TableModel& model)
{
    std::vector<int> columns;
    for (const std::string& header : line) {
        const int column = columnCalled(header, model);
        columns.push_back(std::ranges::count(columns, column) == 0 ? column : noColumn);
    }
    const std::ptrdiff_t unknown = std::ranges::count(columns, noColumn);
    const bool isHeaders = std::ssize(line) - unknown >= std::max<std::ptrdiff_t>(2, unknown);
    return isHeaders ? columns : std::vector<int>();
}

void dropBlankColumns(Cells& block)
{
    for (std::ptrdiff_t column = std::ssize(block.front()) - 1; column >= 0; --column) {
        const auto isBlank = [&](const auto& texts) { return (texts.begin() + column)->empty(); };
        if (std::ranges::all_of(block, isBlank)) {
            for (std::vector<std::string>& texts : block) {
                texts.erase(texts.begin() + column);
            }
        }
    }
}

/// Makes the span as long as the size, unless it is a multiple of that.
void fit(std::set<int>& span, std::size_t size)
{
    if (span.size() % size != 0) {
        span = {*span.begin()};
    }
    while (span.size() < size) {
        span.insert(*span.rbegin() + 1);
    }
}

} // namespace

bool TableView::isPassedOver(int line, int column) const
{
    const QItemSelectionModel& chosen = *selectionModel();
    return chosen.selection().size() > 1 && chosen.rowIntersectsSelection(line) &&
           chosen.columnIntersectsSelection(column) &&
           !chosen.isSelected(m_model->index(line, column));
}

void TableView::copy() const
{
    const auto [lines, columns] = selectedSpans();
    Cells cells;
    for (const int line : lines) {
        if (m_model->rowAt(line) != nullptr) {
            std::ranges::transform(
                columns, std::back_inserter(cells.emplace_back()),
                [&, row = m_model->rowOf(line)](int column) {
                    return m_model->textAt(row, m_model->column(column)).toStdString();
                });
        }
    }
    QString text = toQt(writeDelimited(cells, '\t', "\n"));
    // One cell is often meant for a text box.
    text.chop(cells.size() == 1 && columns.size() == 1 ? 1 : 0);
    QGuiApplication::clipboard()->setText(text);
}

/// A block is repeated to fill a larger selection, and adds rows where it goes beyond the last.
/// With headers it goes to the columns that they name, wherever those are.
/// What lands on a column that is worked out is passed over, so that whole rows can be pasted back.
void TableView::paste()
{
    Cells block = readClipboardText(QGuiApplication::clipboard()->text().toStdString());
    auto [lines, selectedColumns] = selectedSpans();
    if (block.empty() || lines.empty()) {
        return;
    }
    std::size_t width = std::ranges::max(block, {}, &std::vector<std::string>::size).size();
    for (std::vector<std::string>& texts : block) {
        texts.resize(width);
    }
    std::vector<int> columns = columnsNamedBy(block.front(), *m_model);
    if (!columns.empty()) {
        dropBlankColumns(block);
        width = block.front().size();
        columns = columnsNamedBy(block.front(), *m_model);
    }
    if (const auto unknown = std::ranges::find(columns, noColumn); unknown != columns.end()) {
        const std::string& header = *(block.front().begin() + (unknown - columns.begin()));
        emit faultChanged(QString("No column is left for \"%1\". Use Import, or first add a column "
                                  "of your own. Nothing was changed.")
                              .arg(toQt(header)));
        return;
    }
    if (columns.empty()) {
        fit(selectedColumns, width);
        columns.assign(selectedColumns.begin(), selectedColumns.end());
    } else {
        block.erase(block.begin());
    }
    if (block.empty()) {
        return;
    }
    const auto [leftmost, rightmost] = std::ranges::minmax(columns);
    if (const int beyond = rightmost + 1 - m_model->columnCount(); beyond > 0) {
        emit faultChanged(QString("It is %1 too wide to go here. Paste it further left, or add "
                                  "columns. Nothing was changed.")
                              .arg(beyond == 1 ? "a column" : QString("%1 columns").arg(beyond)));
        return;
    }
    if (lines.size() > 1) {
        lines.erase(static_cast<int>(m_model->order().size()));
    }
    fit(lines, block.size());

    std::vector<CellEdit> edits;
    std::size_t down = 0;
    for (const int line : lines) {
        const std::vector<std::string>& texts = block[down++ % block.size()];
        std::size_t across = 0;
        for (const int index : columns) {
            const TableColumn& column = m_model->column(index);
            const std::string& text = texts[across++ % width];
            if (column.isStored() && !isPassedOver(line, index)) {
                edits.push_back({m_model->rowOf(line), column.stored,
                                 column.field != nullptr
                                     ? plainTextFor(*column.field, text).value_or(text)
                                     : text});
            }
        }
    }
    if (apply("Paste", edits) && !m_model->isSorted() && !m_model->isFiltered()) {
        selectionModel()->select(
            {m_model->index(*lines.begin(), leftmost), m_model->index(*lines.rbegin(), rightmost)},
            QItemSelectionModel::ClearAndSelect);
    }
}

void TableView::clearCells()
{
    std::vector<CellEdit> edits;
    for (const QModelIndex& index : selectedIndexes()) {
        const TableColumn& column = m_model->column(index.column());
        if (m_model->rowAt(index.row()) != nullptr && column.isStored() &&
            column.stored.kind != StoredColumn::Kind::Key) {
            edits.push_back({m_model->rowOf(index.row()), column.stored, {}});
        }
    }
    apply("Clear the cells", edits);
}

void TableView::fillDown()
{
    const auto [lines, columns] = selectedSpans();
    const int source = lines.empty() ? -1 : *lines.begin() - (lines.size() == 1 ? 1 : 0);
    if (m_model->rowAt(source) == nullptr) {
        return;
    }
    std::vector<CellEdit> edits;
    for (const int index : columns) {
        const TableColumn& column = m_model->column(index);
        if (!column.isStored() || column.stored.kind == StoredColumn::Kind::Key) {
            continue;
        }
        for (const int line : lines) {
            if ((m_model->rowAt(line) != nullptr || lines.size() == 1) &&
                !isPassedOver(line, index)) {
                edits.push_back({m_model->rowOf(line), column.stored,
                                 cellText(*m_model->rowAt(source), column.stored)});
            }
        }
    }
    apply("Fill down", edits);
}

} // namespace slimewright
