#pragma once

#include "physics/modes/stage/art/plane_window.h"

#include <QPolygonF>
#include <QRectF>

namespace slimewright {

/// A PlaneWindow whose pixels are Qt's points.
struct PlaneView {
    PlaneWindow window;

    /// At least so many metres are in view, across and up.
    static PlaneView showing(const glm::dvec2& middle, const glm::dvec2& metres,
                             const QSizeF& pixels)
    {
        return {PlaneWindow::showing(middle, metres, {pixels.width(), pixels.height()})};
    }

    [[nodiscard]] QPointF toPixels(const glm::dvec2& point) const
    {
        const glm::dvec2 pixel = window.toPixels(point);
        return {pixel.x, pixel.y};
    }

    [[nodiscard]] QPolygonF toPixels(std::span<const glm::dvec2> points) const
    {
        QPolygonF places;
        places.reserve(std::ssize(points));
        for (const glm::dvec2& point : points) {
            places.append(toPixels(point));
        }
        return places;
    }

    [[nodiscard]] glm::dvec2 toWorld(const QPointF& place) const
    {
        return window.toWorld({place.x(), place.y()});
    }

    [[nodiscard]] QRectF rect() const { return {0.0, 0.0, window.size.x, window.size.y}; }
    [[nodiscard]] Extent extent() const { return window.extent(); }
};

} // namespace slimewright
