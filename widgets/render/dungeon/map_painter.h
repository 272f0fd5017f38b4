#pragma once

#include "model/project/dungeon.h"
#include "widgets/render/dungeon/grid_view.h"

#include <QPainter>

namespace slimewright {

/// The cells that the rooms span.
QRectF cellsOf(const DungeonLayout& layout);

/// Paints a dungeon's map in the theme's colours, with as much as its scale has room for.
struct MapPainter {
    QPainter& painter;
    GridView view;
    const DungeonLayout& layout;
    SlimeSizes sizes;

    /// The rooms and the passages between them.
    void paintGround() const;

    /// Room types, enemies and door sizes. They go over a route.
    void paintContents() const;

    static QRectF rectOfRoom(const GridView& view, const GridPoint& place);

    /// The gap between the two rooms.
    static QRectF rectOfDoor(const GridView& view, const DungeonDoor& door);

    /// That of a room's sign and its edge.
    static QColor colourOf(RoomType type);

private:
    void paintEnemies(const DungeonRoom& room) const;
};

} // namespace slimewright
