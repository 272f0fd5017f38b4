#pragma once

#include "model/shape/curve_path.h"

#include <slimewright/drawing.h>

namespace slimewright {

/// Builds a Path. Its boxes and ovals all wind the same way, so where they overlap they are filled.
struct PathBuilder : Path {
    PathBuilder& moveTo(const glm::dvec2& point);
    PathBuilder& lineTo(const glm::dvec2& point);
    PathBuilder& cubicTo(const glm::dvec2& leaving, const glm::dvec2& arriving,
                         const glm::dvec2& end);
    PathBuilder& close();

    /// Goes on along an oval, from where it must already be. The angles are in radians, from X
    /// toward Y.
    PathBuilder& arc(const glm::dvec2& centre, const glm::dvec2& radii, double from, double sweep);

    PathBuilder& line(std::span<const glm::dvec2> corners);
    PathBuilder& curve(const CurvePath& path);
    PathBuilder& oval(const glm::dvec2& centre, const glm::dvec2& radii);

    /// Between two opposite corners.
    PathBuilder& box(const glm::dvec2& first, const glm::dvec2& second, double rounding = 0.0);
};

inline Vector2 vector2Of(const glm::dvec2& point)
{
    return {point.x, point.y};
}

} // namespace slimewright
