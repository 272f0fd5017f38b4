#pragma once

#include "model/dungeon/puzzle_board.h"

namespace slimewright {

/// What a stroke in the puzzle editor does to a tile.
enum class PuzzleBrush { Wall, Floor, Mark, Piece, Slime };

/// Paints a tile, which may lie beyond the edges, and trims the board. Gives where the top left
/// tile now is, as it was counted before. A stroke that would make the board too large does
/// nothing.
GridPoint applyBrush(PuzzleBoard& board, PuzzleBrush brush, const GridPoint& tile);

} // namespace slimewright
