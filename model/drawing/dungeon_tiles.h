#pragma once

#include "model/drawing/sketch.h"
#include "model/dungeon/room_plan.h"

#include <array>

namespace slimewright {

/// The pictures that a room is laid out from, in play and in a Tiled export's tileset.
enum class DungeonTile {
    Floor,
    CrackedFloor,
    PebbledFloor,
    Wall,
    Doorway,
    PuzzleFloor,
    PuzzleWall,
    Mark,
    Piece,
    PlacedPiece
};

/// In that order.
inline constexpr std::array dungeonTileNames = {"floor",   "crackedFloor", "pebbledFloor", "wall",
                                                "doorway", "puzzleFloor",  "puzzleWall",   "mark",
                                                "piece",   "placedPiece"};

/// The stone, from black at 0 through itself at 1 toward white at 2.
Tint shadeOf(Colour stone, double level);

/// What lies at that place of a room with no doors, leaving out the puzzle's pieces.
DungeonTile tileAt(const GridPoint& tile, const RoomPlan& plan, bool isPuzzleUp);

/// In the square from 0 to 1. A piece leaves the ground round it clear, and the others fill it.
void drawTile(const Sketch& square, DungeonTile tile, Colour stone);

/// A piece of a puzzle, which may be so many tiles off its own while it slides there. The sketch is
/// in tiles, from the board's corner.
void drawPiece(const Sketch& tiles, const PuzzleBoard& board, const GridPoint& piece,
               const glm::dvec2& offset = glm::dvec2(0.0));

} // namespace slimewright
