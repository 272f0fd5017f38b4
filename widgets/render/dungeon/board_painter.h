#pragma once

#include "model/dungeon/puzzle_board.h"
#include "widgets/render/dungeon/grid_view.h"

#include <QPainter>

namespace slimewright {

/// A whole puzzle, apart from any dungeon. What lies outside its walls is left clear.
void paintBoard(QPainter& painter, const GridView& view, const PuzzleBoard& board);

/// One piece, which may be so many tiles off its own while it slides there.
void paintPiece(QPainter& painter, const GridView& view, const PuzzleBoard& board,
                const GridPoint& piece, const glm::dvec2& offset = glm::dvec2(0.0));

} // namespace slimewright
