#pragma once

#include "physics/reach/space/crossing.h"

#include <algorithm>
#include <functional>
#include <span>

namespace slimewright::reach {

inline glm::dvec3 vertexOf(const Solid& triangle, int corner)
{
    return triangle.centre + triangle.axes[corner % 3];
}

/// Calls `visit` with each corner of the part of the triangle that is over the square.
template <class Visit>
void forCornersOver(const Solid& triangle, const Square& square, const Visit& visit)
{
    std::array<glm::dvec3, 8> corners{vertexOf(triangle, 0), vertexOf(triangle, 1),
                                      vertexOf(triangle, 2)};
    std::size_t count = 3;
    for (int side = 0; side < 4; ++side) {
        const auto insideOf = [&](const glm::dvec3& point) {
            return square.half +
                   (side < 2 ? 1.0 : -1.0) * (planOf(point) - square.centre)[side % 2];
        };
        const std::array<glm::dvec3, 8> before = corners;
        const std::size_t countBefore = std::exchange(count, 0);
        for (std::size_t index = 0; index < countBefore && count + 1 < corners.size(); ++index) {
            const glm::dvec3& from = before[index];
            const glm::dvec3& to = before[(index + 1) % countBefore];
            if (insideOf(from) >= 0.0) {
                corners[count++] = from;
            }
            if ((insideOf(from) >= 0.0) != (insideOf(to) >= 0.0)) {
                corners[count++] =
                    glm::mix(from, to, insideOf(from) / (insideOf(from) - insideOf(to)));
            }
        }
    }
    std::ranges::for_each(std::span(corners).first(count), visit);
}

/// One triangle's use of an edge, whose ends are in a fixed order.
struct EdgeUse {
    std::array<std::int64_t, 6> ends{};
    bool isOnLeft = false; ///< The triangle is, as seen from above.
    std::uint32_t solid = 0;
    std::size_t edge = 0;
};

/// Once for each edge that the triangles have, with its uses in the order of the solids.
void forEachEdge(std::span<const Solid> solids,
                 const std::function<void(std::span<EdgeUse> uses)>& visit);

} // namespace slimewright::reach
