#include "widgets/panels/table/table_model.h"

#include "model/field/value_text.h"
#include "widgets/controls/basic/messages.h"

#include <QCollator>
#include <QTextDocument>

namespace slimewright {

TableModel::TableModel(Document& document, TableKind kind, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_kind(kind)
{
    connect(&document, &Document::changed, this, &TableModel::followEdits);
    connect(&document, &Document::replaced, this, [this] { followEdits({addressOf(m_kind)}); });
    connect(&document, &Document::problemsChanged, this, &TableModel::followProblems);
    connect(&document, &Document::requestRoutesChanged, this, &TableModel::repaintAll);
    rearrange();
    followProblems();
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_lineCount;
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Row* row = rowAt(index.row());
    const TableColumn& own = column(index.column());
    if (row == nullptr) {
        return role == Qt::DisplayRole && index.column() == 0 ? QVariant("Add…") : QVariant();
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return textAt(rowOf(index.row()), own);
    }
    if (role == Qt::ToolTipRole) {
        return helpAt(index);
    }
    if (role == Qt::TextAlignmentRole) {
        const bool isFigure = !own.isStored() && own.figure != TableColumn::Figure::HintCamera &&
                              own.figure != TableColumn::Figure::Difficulty;
        const bool isNumber =
            isFigure || own.holds(FieldType::Whole) || own.holds(FieldType::Number);
        return static_cast<int>((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    }
    return {};
}

QString TableModel::helpAt(const QModelIndex& index) const
{
    const TableColumn& own = column(index.column());
    QStringList lines;
    const auto [first, end] = m_problems.equal_range({rowAt(index.row())->key, index.column()});
    for (auto problem = first; problem != end; ++problem) {
        lines.append(toQt(problem->second.details.cause + " " + problem->second.details.cure));
    }
    if (!own.isStored()) {
        lines.append(figures().cellOf(own.figure, table(), rowOf(index.row())).help);
    } else if (const QString text = textAt(rowOf(index.row()), own);
               text.size() > own.letters || own.holds(FieldType::Needs)) {
        lines.append(text);
    }
    lines.removeAll({});
    return lines.isEmpty() ? QString()
                           : Qt::convertFromPlainText(lines.join('\n'), Qt::WhiteSpaceNormal);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical) {
        return role == Qt::DisplayRole ? QVariant(headingOf(section)) : QVariant();
    }
    if (section >= 0 && section < columnCount() &&
        (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
        return role == Qt::DisplayRole ? column(section).title : column(section).help;
    }
    return {};
}

/// With columns of the game's own the table is wide, and the keys would scroll out of sight.
QString TableModel::headingOf(int line) const
{
    const Row* row = rowAt(line);
    if (row == nullptr) {
        return "+";
    }
    constexpr int longest = 18;
    return QString::number(rowOf(line) + 1) +
           (m_columns.back().isOwn() ? "  " + toQt(row->key).left(longest) : "");
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const
{
    const bool isTyped = index.isValid() && column(index.column()).isStored() &&
                         !column(index.column()).holds(FieldType::Switch);
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (isTyped ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column < columnCount() ? column : -1;
    m_sortOrder = order;
    rearrange();
}

void TableModel::setFilter(const QString& words)
{
    m_words = words.simplified().split(' ', Qt::SkipEmptyParts);
    rearrange();
}

const TableFigures& TableModel::figures() const
{
    return m_figures ? *m_figures
                     : m_figures.emplace(m_document.project(), m_document.requestRoutes());
}

std::size_t TableModel::rowOf(int line) const
{
    const auto place = static_cast<std::size_t>(line);
    return place < m_order.size() ? m_order[place] : table().rows.size() + place - m_order.size();
}

const Row* TableModel::rowAt(int line) const
{
    return line >= 0 && rowOf(line) < table().rows.size() ? &table().rows[rowOf(line)] : nullptr;
}

int TableModel::lineOf(const std::string& key) const
{
    const auto line = std::ranges::find(m_order, table().indexOf(key));
    return line == m_order.end() ? -1 : static_cast<int>(line - m_order.begin());
}

int TableModel::columnFor(const std::string& key) const
{
    const auto found = std::ranges::find_if(m_columns, [&](const TableColumn& one) {
        return key.empty() ? one.figure == TableColumn::Figure::Supply
                           : one.field != nullptr && one.field->key == key;
    });
    return found == m_columns.end() ? 0 : static_cast<int>(found - m_columns.begin());
}

const Problem* TableModel::problemAt(const QModelIndex& index) const
{
    const Row* row = rowAt(index.row());
    if (row == nullptr) {
        return nullptr;
    }
    const auto [first, end] = m_problems.equal_range({row->key, index.column()});
    return first == end ? nullptr : &first->second;
}

QString TableModel::textAt(std::size_t row, const TableColumn& column) const
{
    return column.isStored() ? toQt(cellText(table().rows.at(row), column.stored))
                             : figures().cellOf(column.figure, table(), row).text;
}

void TableModel::followEdits(const std::vector<Address>& addresses)
{
    m_figures.reset();
    if (std::ranges::count(addresses, addressOf(m_kind)) > 0) {
        rearrange();
    } else {
        repaintAll();
    }
}

void TableModel::followProblems()
{
    m_problems.clear();
    for (const Problem& problem : m_document.problems()) {
        if (problem.address.kind == AssetKind::Table && problem.address.asset == keyOf(m_kind)) {
            m_problems.emplace(std::pair(problem.address.object, columnFor(problem.key)), problem);
        }
    }
    repaintAll();
}

/// Lines come and go at the end, so that the view keeps its place and its selection.
void TableModel::rearrange()
{
    const std::vector<TableColumn> columns = columnsOf(table());
    const bool hasNewColumns = columns != m_columns;
    if (hasNewColumns) {
        beginResetModel();
        m_columns = columns;
        m_sortColumn = -1;
    }
    m_order = arranged();
    const int lines = static_cast<int>(m_order.size()) + (isFiltered() ? 0 : 1);
    if (hasNewColumns) {
        m_lineCount = lines;
        endResetModel();
    } else if (lines > m_lineCount) {
        beginInsertRows({}, m_lineCount, lines - 1);
        m_lineCount = lines;
        endInsertRows();
    } else if (lines < m_lineCount) {
        beginRemoveRows({}, lines, m_lineCount - 1);
        m_lineCount = lines;
        endRemoveRows();
    }
    repaintAll();
    if (m_lineCount > 0) {
        emit headerDataChanged(Qt::Vertical, 0, m_lineCount - 1);
    }
}

void TableModel::repaintAll()
{
    if (m_lineCount > 0) {
        emit dataChanged(index(0, 0), index(m_lineCount - 1, columnCount() - 1));
    }
}

bool TableModel::passesFilter(const Row& row) const
{
    return std::ranges::all_of(m_words, [&](const QString& word) {
        return std::ranges::any_of(m_columns, [&](const TableColumn& one) {
            return one.isStored() &&
                   toQt(cellText(row, one.stored)).contains(word, Qt::CaseInsensitive);
        });
    });
}

/// Numbers come in their order, and before any text.
std::vector<std::size_t> TableModel::arranged() const
{
    const std::vector<Row>& rows = table().rows;
    std::vector<std::size_t> order;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (passesFilter(rows[row])) {
            order.push_back(row);
        }
    }
    if (!isSorted()) {
        return order;
    }
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    const TableColumn& by = column(m_sortColumn);
    std::vector<std::pair<double, QCollatorSortKey>> keys;
    keys.reserve(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const QString text = textAt(row, by);
        keys.emplace_back(by.isStored() ? parseNumber(text.toStdString()).value_or(HUGE_VAL)
                                        : figures().cellOf(by.figure, table(), row).number,
                          collator.sortKey(text));
    }
    std::ranges::stable_sort(order, [&](std::size_t first, std::size_t second) {
        const auto& [before, after] = m_sortOrder == Qt::AscendingOrder
                                          ? std::tie(keys[first], keys[second])
                                          : std::tie(keys[second], keys[first]);
        return before.first != after.first ? before.first < after.first
                                           : before.second < after.second;
    });
    return order;
}

} // namespace slimewright
