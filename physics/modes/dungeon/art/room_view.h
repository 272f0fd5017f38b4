#pragma once

#include "model/drawing/sketch.h"

namespace slimewright {

/// Where a room lies on a page.
struct RoomView {
    Sketch page;            ///< In pixels.
    glm::dvec2 origin{0.0}; ///< The room's top left corner.
    double pitch = 1.0;     ///< Pixels to a tile.

    [[nodiscard]] glm::dvec2 toPixels(const glm::dvec2& place) const
    {
        return origin + place * pitch;
    }
};

} // namespace slimewright
