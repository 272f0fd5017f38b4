#pragma once

#include "model/drawing/sketch.h"
#include "model/geometry/shared_region.h"

namespace slimewright {

/// The part of a plane that a picture shows. The plane is in metres, with Y up.
struct PlaneWindow {
    glm::dvec2 centre{0.0};
    double scale = 50.0;  ///< Pixels to a metre.
    glm::dvec2 size{0.0}; ///< In pixels.

    /// At least so many metres are in view, across and up.
    static PlaneWindow showing(const glm::dvec2& middle, const glm::dvec2& metres,
                               const glm::dvec2& pixels)
    {
        return {middle, std::min(pixels.x / metres.x, pixels.y / metres.y), pixels};
    }

    [[nodiscard]] glm::dvec2 toPixels(const glm::dvec2& point) const
    {
        return 0.5 * size + (point - centre) * glm::dvec2(scale, -scale);
    }

    [[nodiscard]] glm::dvec2 toWorld(const glm::dvec2& pixel) const
    {
        return centre + (pixel - 0.5 * size) / glm::dvec2(scale, -scale);
    }

    [[nodiscard]] Extent extent() const { return Extent::between(toWorld({}), toWorld(size)); }

    [[nodiscard]] Polygon toPixels(Polygon points) const;

    /// The outlines that come into view, in pixels.
    [[nodiscard]] Path pathOf(const Region& region) const;
    [[nodiscard]] Path pathOf(const SharedRegion& region) const;

    /// A sketch about that place of the plane, in centimetres, with that direction as its Y. The
    /// page is in pixels.
    [[nodiscard]] Sketch sketchAt(const Sketch& page, const glm::dvec2& origin,
                                  const glm::dvec2& up = {0.0, 1.0}) const;
};

} // namespace slimewright
