#pragma once

#include "physics/bodies/contour/track.h"

namespace slimewright {

/// Keeps a contour slime's eyes in its body.
class ContourFace {
public:
    /// Fills in the eyes' paths and radius. Each eye walks along the underside for its distance at
    /// rest, and rises along the normal there. They glide, and are then drawn inside the outline.
    void place(ContourDetail& detail, const Track& underside, const Polygon& outline,
               const ContourSlime& slime);

private:
    std::optional<std::array<glm::dvec2, 2>> m_offsets; ///< From the foot, on the last tick.
};

} // namespace slimewright
