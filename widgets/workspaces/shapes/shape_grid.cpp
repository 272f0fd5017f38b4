#include "widgets/workspaces/shapes/shape_grid.h"

#include "widgets/controls/theme/icons.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/workspaces/shapes/shape_thumbnails.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace slimewright {

class ShapeGrid::Model final : public QAbstractTableModel {
public:
    explicit Model(ShapeGrid& grid)
        : QAbstractTableModel(&grid)
        , m_grid(grid)
    {
    }

    void reshape(const QStringList& rowNames, int columns)
    {
        if (rowNames != m_rowNames || columns != m_columns) {
            beginResetModel();
            m_rowNames = rowNames;
            m_columns = columns;
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override
    {
        return static_cast<int>(m_rowNames.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override
    {
        return m_columns;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const bool isWords = role == Qt::ToolTipRole || role == Qt::AccessibleTextRole;
        return isWords ? m_grid.m_cellAt(index.row(), index.column()).toolTip : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override
    {
        return orientation == Qt::Vertical && role == Qt::DisplayRole ? m_rowNames.value(section)
                                                                      : QVariant();
    }

private:
    ShapeGrid& m_grid;
    QStringList m_rowNames;
    int m_columns = 0;
};

class ShapeGrid::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(ShapeGrid& grid)
        : QStyledItemDelegate(&grid)
        , m_grid(grid)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const ShapeCell cell = m_grid.m_cellAt(index.row(), index.column());
        const ThemeColours& colours = themeColours();
        const bool isMarked = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isMarked || cell.isShaded || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(isMarked ? QPen(colours.accent, m_grid.hasFocus() ? 2.0 : 1.0)
                                     : Qt::NoPen);
            painter->setBrush(isMarked ? colours.accentSoft : colours.raised);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 5.0, 5.0);
        }
        if (cell.look) {
            painter->setOpacity(cell.isFaint && !isMarked ? 0.7 : 1.0);
            paintThumbnail(*painter, *cell.look, option.rect.adjusted(2, 3, -2, -3));
        }
        painter->restore();
        paintBadge(*painter, cell.badge, option.rect);
    }

private:
    ShapeGrid& m_grid;
};

ShapeGrid::ShapeGrid(CellMaker cellAt)
    : m_cellAt(std::move(cellAt))
    , m_model(new Model(*this))
{
    setModel(m_model);
    setItemDelegate(new Delegate(*this));
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setSectionsClickable(false);
        header->setHighlightSections(false);
    }
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit cellPicked(index.row(), index.column()); });
}

void ShapeGrid::setCells(const QStringList& rowNames, int columns)
{
    const int row = currentIndex().row();
    const int column = currentIndex().column();
    m_model->reshape(rowNames, columns);
    if (!currentIndex().isValid()) {
        markCell(row, column);
    }
    viewport()->update();
}

void ShapeGrid::markCell(int row, int column)
{
    const QSignalBlocker blocker(this);
    setCurrentIndex(m_model->index(row, column));
}

void ShapeGrid::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        currentIndex().isValid()) {
        emit cellPicked(currentIndex().row(), currentIndex().column());
        emit activated(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ShapeGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    // A table that is given the keyboard makes its first cell current, without selecting it.
    if (current.isValid() &&
        (previous.isValid() || QGuiApplication::mouseButtons() != Qt::NoButton)) {
        emit cellMarked(current.row(), current.column());
    }
}

} // namespace slimewright
