#pragma once

#include "model/shape/shape_look.h"

#include <QTableView>
#include <functional>

namespace slimewright {

/// What one cell of a ShapeGrid shows.
struct ShapeCell {
    std::optional<ShapeLook> look;
    QString toolTip;
    QIcon badge;
    bool isFaint = false;
    bool isShaded = false; ///< It stands on a tile.
};

/// Rows of slimes, with a table's keys, headers and scrolling. Only cells in view are asked for.
class ShapeGrid : public QTableView {
    Q_OBJECT

public:
    using CellMaker = std::function<ShapeCell(int row, int column)>;

    explicit ShapeGrid(CellMaker cellAt);

    /// Shows every cell afresh. The current one stays current, if there is still such a cell.
    void setCells(const QStringList& rowNames, int columns);

    /// Moves the mark without a signal.
    void markCell(int row, int column);

signals:
    /// By the mouse or the arrow keys.
    void cellMarked(int row, int column);

    /// By a click or by Enter.
    void cellPicked(int row, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;
    class Delegate;

    CellMaker m_cellAt;
    Model* m_model;
};

} // namespace slimewright
