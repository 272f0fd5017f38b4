#pragma once

#include "widgets/editing/document/document.h"
#include "widgets/panels/table/table_columns.h"

#include <QAbstractTableModel>

namespace slimewright {

/// One of the document's tables, sorted and filtered for showing. Neither of those is stored.
///
/// A *line* is a row as it is shown. Unless there is a filter, the last line is blank, and typing
/// in it adds a row. An edit never moves a line, so that nothing jumps from under the keys.
class TableModel : public QAbstractTableModel {
public:
    TableModel(Document& document, TableKind kind, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    /// A column of -1 is the stored order.
    void sort(int column, Qt::SortOrder order) override;

    /// Shows only the rows that have every word somewhere in them.
    void setFilter(const QString& words);

    [[nodiscard]] bool isSorted() const { return m_sortColumn >= 0; }
    [[nodiscard]] bool isFiltered() const { return !m_words.isEmpty(); }

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const Table& table() const { return m_document.project().table(m_kind); }
    [[nodiscard]] const TableColumn& column(int index) const
    {
        return m_columns.at(static_cast<std::size_t>(index));
    }
    [[nodiscard]] const TableFigures& figures() const;

    /// The rows on show, in order.
    [[nodiscard]] std::span<const std::size_t> order() const { return m_order; }

    /// Its index in the table. Lines from the blank one on give rows that are yet to be added.
    [[nodiscard]] std::size_t rowOf(int line) const;

    /// Null for the blank line.
    [[nodiscard]] const Row* rowAt(int line) const;

    /// -1 if it is not on show.
    [[nodiscard]] int lineOf(const std::string& key) const;

    /// The cell that a problem of that field is shown in.
    [[nodiscard]] int columnFor(const std::string& key) const;

    /// The worst, or null.
    [[nodiscard]] const Problem* problemAt(const QModelIndex& index) const;

    /// As it is typed and copied.
    [[nodiscard]] QString textAt(std::size_t row, const TableColumn& column) const;

private:
    void followEdits(const std::vector<Address>& addresses);
    void followProblems();
    void rearrange();
    void repaintAll();
    [[nodiscard]] std::vector<std::size_t> arranged() const;
    [[nodiscard]] bool passesFilter(const Row& row) const;
    [[nodiscard]] QString headingOf(int line) const;
    [[nodiscard]] QString helpAt(const QModelIndex& index) const;

    Document& m_document;
    TableKind m_kind;
    std::vector<TableColumn> m_columns;
    std::vector<std::size_t> m_order;
    int m_lineCount = 0;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QStringList m_words;
    mutable std::optional<TableFigures> m_figures;
    std::multimap<std::pair<std::string, int>, Problem>
        m_problems; ///< By a row's key and a column.
};

} // namespace slimewright
