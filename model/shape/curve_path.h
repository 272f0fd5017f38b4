#pragma once

#include "model/shape/outline.h"

namespace slimewright {

/// A Bézier curve from wherever the one before it ended.
struct Cubic {
    glm::dvec2 leaving{0.0};
    glm::dvec2 arriving{0.0};
    glm::dvec2 end{0.0};
};

struct CurvePath {
    glm::dvec2 start{0.0};
    std::vector<Cubic> cubics;

    /// Moves every point, the control points too.
    template <class Move>
    void moveBy(const Move& move)
    {
        start = move(start);
        for (Cubic& cubic : cubics) {
            cubic = {move(cubic.leaving), move(cubic.arriving), move(cubic.end)};
        }
    }
};

/// The closed spline through an outline's points. It never crosses itself, and never dips below the
/// lowest of them, so a flat base stays flat.
CurvePath splineThrough(const Radii& radii);

/// It is turned anticlockwise by the tilt, in radians.
CurvePath ellipseAt(const glm::dvec2& centre, const glm::dvec2& radii, double tilt = 0.0);

/// The corners of straight lines along a closed path.
Polygon flattened(const CurvePath& path, int stepsPerCubic = 6);

} // namespace slimewright
