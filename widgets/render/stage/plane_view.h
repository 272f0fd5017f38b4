#pragma once

#include "model/geometry/polygon.h"

#include <QPolygonF>
#include <QSizeF>
#include <QTransform>

namespace slimewright {

/// The part of a plane that a picture shows. The plane is in metres, with Y up.
struct PlaneView {
    glm::dvec2 centre{0.0};
    double scale = 50.0; ///< Pixels to a metre.
    QSizeF size;

    /// At least so many metres are in view, across and up.
    static PlaneView showing(const glm::dvec2& middle, const glm::dvec2& metres,
                             const QSizeF& pixels)
    {
        return {middle, std::min(pixels.width() / metres.x, pixels.height() / metres.y), pixels};
    }

    [[nodiscard]] QPointF toPixels(const glm::dvec2& point) const
    {
        const glm::dvec2 offset = (point - centre) * scale;
        return {0.5 * size.width() + offset.x, 0.5 * size.height() - offset.y};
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
        return centre +
               glm::dvec2(place.x() - 0.5 * size.width(), 0.5 * size.height() - place.y()) / scale;
    }

    /// To pixels, from a space with that origin, in which that direction is X and a unit is so many
    /// metres.
    [[nodiscard]] QTransform transformAt(const glm::dvec2& origin,
                                         const glm::dvec2& right = {1.0, 0.0},
                                         double unit = 1.0) const
    {
        const glm::dvec2 axis = right * (scale * unit);
        const QPointF place = toPixels(origin);
        return {axis.x, -axis.y, -axis.y, -axis.x, place.x(), place.y()};
    }

    [[nodiscard]] QRectF rect() const { return {{}, size}; }
    [[nodiscard]] Extent extent() const
    {
        return Extent::between(toWorld(rect().topLeft()), toWorld(rect().bottomRight()));
    }
};

} // namespace slimewright
