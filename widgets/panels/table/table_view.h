#pragma once

#include "model/edit/table_edits.h"
#include "widgets/panels/table/table_model.h"

#include <QTableView>

namespace slimewright {

/// A table with the habits of a spreadsheet, for its cells and its clipboard.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView(Document& document, TableKind kind);

    [[nodiscard]] TableModel& cells() const { return *m_model; }

    /// Those with any cell selected.
    [[nodiscard]] RowIndices selectedRows() const;

    /// Makes a cell of that line the current one, in that column or else in the same as now.
    void goTo(int line, int column = -1);
    void selectLines(int first, int count);

    /// Puts the text in that cell and, if that is selected, in the other selected cells of its
    /// column.
    bool enter(const QModelIndex& index, const QString& text);

    void copy() const;
    void paste();
    void clearCells();

    /// Each selected column takes its top cell. With one line selected, it takes from the line
    /// above.
    void fillDown();

    /// The command that has that key as its shortcut, or null. The key then belongs to this table.
    std::function<QAction*(const QKeyEvent&)> actionFor = [](const QKeyEvent&) { return nullptr; };

signals:
    /// Why an edit was refused, or nothing after one that went through.
    void faultChanged(const QString& fault);

    void pictureWanted();
    void rowsDragged(std::size_t before);
    void focused();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void setUpHeaders();
    void fitColumns();
    bool apply(const QString& description, const std::vector<CellEdit>& edits);
    void open(const QModelIndex& index);
    void selectCurrentRow();
    [[nodiscard]] bool isOnSwitch(const QPoint& place) const;

    /// Whether it lies among the selected cells, and is not one of them.
    [[nodiscard]] bool isPassedOver(int line, int column) const;

    /// The lines and the columns that have any cell selected.
    [[nodiscard]] std::pair<std::set<int>, std::set<int>> selectedSpans() const;

    TableModel* m_model;
    bool m_isTakingFocus = false;
    bool m_isFitting = false;
    std::map<QString, int> m_widths; ///< That the user has given, by a column's title.
};

} // namespace slimewright
