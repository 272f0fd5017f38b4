#pragma once

#include "model/dungeon/puzzle_brush.h"
#include "widgets/editing/document/document.h"
#include "widgets/render/canvas/canvas.h"
#include "widgets/render/dungeon/grid_view.h"

namespace slimewright {

/// The current puzzle's tiles, to be painted with the mouse or tried with the arrow keys.
class PuzzleCanvas : public Canvas {
public:
    explicit PuzzleCanvas(Document& document);

    /// The puzzle as it is stored, with no step taken.
    void showPuzzle(const PuzzleBoard& board);

    /// The puzzle after the steps, with a line along the way that is still to go.
    void showSteps(std::span<const Direction> taken, std::span<const Direction> toGo);

    [[nodiscard]] const PuzzleBoard& boardOnShow() const { return m_shown; }
    [[nodiscard]] GridView grid() const;

    void setBrush(PuzzleBrush brush) { m_brush = brush; }
    void showDeadSquares(bool areShown);

    /// The user has tried those steps from the start, or with none has gone back to it.
    std::function<void(const std::vector<Direction>& steps)> onTried;

protected:
    void paintContents(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void aim();
    void strokeTo(const QPointF& place);
    void paintWay(QPainter& painter) const;

    Document& m_document;
    std::string m_key; ///< Of the puzzle that the view is aimed at.
    PuzzleBoard m_board;
    std::vector<GridPoint> m_deadSquares;

    /// Where its first tile is in the plane. It follows a stroke, so that nothing seems to move.
    GridPoint m_corner;
    QRect m_aimedAt;

    PuzzleBoard m_shown;
    std::vector<Direction> m_taken;
    std::vector<Direction> m_toGo;

    PuzzleBrush m_brush = PuzzleBrush::Wall;
    bool m_showsDeadSquares = true;
    std::optional<PuzzleBrush> m_stroke;
    std::optional<QPointF> m_pointer;
};

} // namespace slimewright
