#pragma once

#include "model/dungeon/room_plan.h"

#include <QColor>
#include <QPainter>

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
QColor shadeOf(Colour stone, double level);

/// What lies at that place of a room with no doors, leaving out the puzzle's pieces.
DungeonTile tileAt(const GridPoint& tile, const RoomPlan& plan, bool isPuzzleUp);

/// A piece leaves the ground round it clear. Each of the others fills the square.
void paintTile(QPainter& painter, DungeonTile tile, Colour stone, const QRectF& square);

} // namespace slimewright
