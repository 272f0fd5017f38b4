#pragma once

#include "model/dungeon/puzzle_board.h"
#include "widgets/render/dungeon/grid_view.h"

#include <QPainter>

namespace slimewright {

/// A whole puzzle, apart from any dungeon. What lies outside its walls is left clear.
void paintBoard(QPainter& painter, const GridView& view, const PuzzleBoard& board);

} // namespace slimewright
