#pragma once

#include "widgets/render/dungeon/grid_view.h"
#include "widgets/workspaces/dungeon/dungeon_studio.h"

#include <QPainter>

namespace slimewright {

/// Paints what the solver has found over a map.
struct RoutePainter {
    QPainter& painter;
    GridView view;
    const DungeonStudio::Shown& shown;

    /// It keeps to the right of each passage, so that the way out and the way back are both seen.
    /// What comes after so many steps is faint.
    void paintRoute(std::size_t steps) const;

    /// The slime after so many steps, with its size.
    void paintWalker(std::size_t steps) const;

    /// A sign at each room where a player can get stuck, with the fewest changes of size that do
    /// it.
    void paintTraps() const;

    /// From its middle, in pixels.
    static double sizeOfTrapSign(const GridView& grid)
    {
        return std::clamp(0.13 * grid.pitch, 4.0, 16.0);
    }
};

void paintTrapSign(QPainter& painter, const QPointF& centre, double size, const QString& text);

} // namespace slimewright
