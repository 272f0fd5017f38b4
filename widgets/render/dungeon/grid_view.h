#pragma once

#include "model/project/dungeon_layout.h"

#include <glm/glm.hpp>

#include <QRectF>
#include <algorithm>

namespace slimewright {

/// Where a grid of rooms or tiles lies in a picture. Y is down in both.
struct GridView {
    QPointF origin;     ///< The top left corner of the cell at 0,0.
    double pitch = 1.0; ///< Pixels to a cell.

    /// The cells are in the middle of the area, and as large as fit, up to `mostPitch`.
    static GridView fitting(const QRectF& cells, const QRectF& area, double mostPitch = 1e6)
    {
        const double pitch =
            std::min({area.width() / cells.width(), area.height() / cells.height(), mostPitch});
        return {area.center() - cells.center() * pitch, pitch};
    }

    [[nodiscard]] QPointF toPixels(const glm::dvec2& place) const
    {
        return origin + QPointF(place.x, place.y) * pitch;
    }

    [[nodiscard]] QRectF rectOf(const GridPoint& cell) const
    {
        return {toPixels({cell.x, cell.y}), QSizeF(pitch, pitch)};
    }

    [[nodiscard]] GridPoint cellAt(const QPointF& pixel) const
    {
        const QPointF place = (pixel - origin) / pitch;
        return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
    }
};

inline QRectF squareAbout(const QPointF& centre, double side)
{
    return {centre - QPointF(0.5 * side, 0.5 * side), QSizeF(side, side)};
}

} // namespace slimewright
