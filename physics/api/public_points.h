#pragma once

#include <glm/vec2.hpp>
#include <slimewright/shapes.h>

#include <vector>

namespace slimewright {

inline Vector2 publicOf(const glm::dvec2& point)
{
    return {point.x, point.y};
}

inline std::vector<Vector2> publicOf(const std::vector<glm::dvec2>& points)
{
    std::vector<Vector2> all;
    all.reserve(points.size());
    for (const glm::dvec2& point : points) {
        all.push_back(publicOf(point));
    }
    return all;
}

} // namespace slimewright
