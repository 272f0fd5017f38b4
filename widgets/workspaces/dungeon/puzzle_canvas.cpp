#include "widgets/workspaces/dungeon/puzzle_canvas.h"

#include "model/dungeon/puzzle_solver.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/render/dungeon/board_painter.h"
#include "widgets/render/dungeon/map_marks.h"

#include <QMouseEvent>

namespace slimewright {

PuzzleCanvas::PuzzleCanvas(Document& document)
    : m_document(document)
{
    setAccessibleName("Puzzle");
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    hideGrid();
}

void PuzzleCanvas::showPuzzle(const PuzzleBoard& board)
{
    m_board = board;
    m_deadSquares = deadSquaresOf(board);
    if (const std::string key = m_document.current(AssetKind::Puzzle);
        std::exchange(m_key, key) != key) {
        m_corner = {};
        m_aimedAt = {};
        resetView();
    }
    aim();
    showSteps({}, {});
}

/// There is room to paint beyond each edge. The view stays still for as long as there is.
void PuzzleCanvas::aim()
{
    const QRect tiles(m_corner.x, m_corner.y, std::max(m_board.width, 3),
                      std::max(m_board.height, 3));
    if (!m_stroke && !m_aimedAt.contains(tiles.adjusted(-1, -1, 1, 1))) {
        m_aimedAt = tiles.adjusted(-2, -2, 2, 2);
        const QPointF centre = QRectF(m_aimedAt).center();
        aimAt({centre.x(), -centre.y()}, {m_aimedAt.width() - 0.6, m_aimedAt.height() - 0.6});
    }
}

void PuzzleCanvas::showSteps(std::span<const Direction> taken, std::span<const Direction> toGo)
{
    m_taken.assign(taken.begin(), taken.end());
    m_toGo.assign(toGo.begin(), toGo.end());
    m_shown = m_board;
    for (const Direction step : m_taken) {
        m_shown.step(step);
    }
    update();
}

GridView PuzzleCanvas::grid() const
{
    return {toPixels({m_corner.x, -m_corner.y}), scale()};
}

void PuzzleCanvas::showDeadSquares(bool areShown)
{
    m_showsDeadSquares = areShown;
    update();
}

void PuzzleCanvas::paintContents(QPainter& painter)
{
    const GridView view = grid();
    const GridPoint first = view.cellAt({0.0, 0.0});
    const GridPoint last = view.cellAt(rect().bottomRight());
    for (int y = first.y; y <= last.y && view.pitch > 8.0; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            painter.fillRect(squareAbout(view.rectOf({x, y}).topLeft(), 2.0),
                             themeColours().border);
        }
    }

    paintBoard(painter, view, m_shown);
    painter.setPen(roundPen(QColor(255, 128, 112, 190), std::max(1.0, 0.045 * view.pitch)));
    for (const GridPoint& tile : m_showsDeadSquares ? m_deadSquares : std::vector<GridPoint>()) {
        if (m_shown.slime != tile) {
            const QRectF cross = squareAbout(view.rectOf(tile).center(), 0.2 * view.pitch);
            painter.drawLine(cross.topLeft(), cross.bottomRight());
            painter.drawLine(cross.topRight(), cross.bottomLeft());
        }
    }
    paintWay(painter);

    if (m_pointer) {
        painter.setPen(QPen(themeColours().accent, 2.0));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(view.rectOf(view.cellAt(*m_pointer)), 3.0, 3.0);
    }
}

/// An arrow for each push. The walks between would only tangle the picture.
void PuzzleCanvas::paintWay(QPainter& painter) const
{
    const GridView view = grid();
    PuzzleBoard board = m_shown;
    painter.setPen(roundPen(QColor(110, 226, 155), std::max(1.0, 0.05 * view.pitch)));
    for (const Direction step : m_toGo) {
        const GridPoint next = board.slime.value_or(GridPoint{}).toward(step);
        if (board.hasPiece(next)) {
            const QPointF from = view.rectOf(next).center();
            const QPointF ahead = view.rectOf(next.toward(step)).center() - from;
            const QPointF right(-ahead.y(), ahead.x());
            const QPointF tip = from + 0.7 * ahead + 0.14 * right;
            painter.drawLine(tip - 0.42 * ahead, tip);
            painter.drawPolyline(QPolygonF(
                {tip - 0.12 * ahead + 0.1 * right, tip, tip - 0.12 * ahead - 0.1 * right}));
        }
        board.step(step);
    }
}

void PuzzleCanvas::mousePressEvent(QMouseEvent* event)
{
    Canvas::mousePressEvent(event);
    if (!m_stroke && (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)) {
        m_stroke = event->button() == Qt::LeftButton ? m_brush : PuzzleBrush::Floor;
        m_pointer = event->position();
        m_document.beginGesture();
        strokeTo(event->position());
    }
}

void PuzzleCanvas::mouseMoveEvent(QMouseEvent* event)
{
    Canvas::mouseMoveEvent(event);
    strokeTo(event->position());
    m_pointer = event->position();
    update();
}

/// It takes in every tile since the pointer's last place, however fast that has moved.
void PuzzleCanvas::strokeTo(const QPointF& place)
{
    const auto stored = m_document.project().puzzles.find(m_key);
    if (!m_stroke || m_document.isGestureCancelled() ||
        stored == m_document.project().puzzles.end()) {
        return;
    }
    const QLineF line(m_pointer.value_or(place), place);
    const int dabs = 1 + static_cast<int>(2.0 * line.length() / scale());
    PuzzleBoard board = m_board;
    for (int dab = 1; dab <= dabs; ++dab) {
        const GridPoint shift =
            applyBrush(board, *m_stroke, grid().cellAt(line.pointAt(1.0 * dab / dabs)));
        m_corner = {m_corner.x + shift.x, m_corner.y + shift.y};
    }
    Puzzle puzzle = stored->second;
    puzzle.tiles = board.tiles();
    if (puzzle != stored->second) {
        const Address address{AssetKind::Puzzle, m_key};
        m_document.edit("Paint the puzzle", {PutAsset{address, std::move(puzzle)}});
        m_document.select(address);
    }
}

void PuzzleCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_stroke && event->buttons() == Qt::NoButton) {
        m_stroke.reset();
        m_document.endGesture();
        aim();
    }
}

void PuzzleCanvas::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

void PuzzleCanvas::keyPressEvent(QKeyEvent* event)
{
    constexpr std::array keys = {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    std::vector<Direction> steps = m_taken;
    if (const auto* key = std::ranges::find(keys, event->key()); key != keys.end()) {
        const auto step = static_cast<Direction>(key - keys.begin());
        if (PuzzleBoard board = m_shown; board.step(step)) {
            steps.push_back(step);
        }
    } else if (event->key() == Qt::Key_Backspace) {
        steps.resize(steps.size() - (steps.empty() ? 0 : 1));
    } else if (event->key() == Qt::Key_Home) {
        steps.clear();
    } else {
        event->ignore();
        return;
    }
    onTried(steps);
}

} // namespace slimewright
