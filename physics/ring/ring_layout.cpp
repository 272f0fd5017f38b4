#include "physics/ring/ring_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace slimewright {

namespace {

/// The segments are evenly spaced along the outline, so that no gap is wider than the others.
Polygon segmentsAlong(const RingShape& shape)
{
    Polygon segments = evenlyAlong(shape.outline, shape.segments);
    const glm::dvec2 middle = meanOf(segments);
    for (glm::dvec2& segment : segments) {
        segment = shape.radius * (segment - middle);
    }
    return segments;
}

} // namespace

Polygon restOutlineOf(const RingShape& shape)
{
    if (!shape.outline.empty()) {
        return segmentsAlong(shape);
    }
    // A ring that was level would balance on one segment, as none in a game does.
    constexpr double tilt = 0.1; // radians
    Polygon outline;
    outline.reserve(static_cast<std::size_t>(shape.segments));
    for (int index = 0; index < shape.segments; ++index) {
        const double angle = tilt + 2.0 * std::numbers::pi * index / shape.segments;
        outline.push_back(shape.radius * glm::dvec2(std::cos(angle), std::sin(angle)));
    }
    return outline;
}

std::vector<RingSpring> springsBetween(std::size_t discs)
{
    // An odd number stand in a circle, and those on either side of one are paired off. That one
    // meets the disc that was left out of the circle, if there is one.
    const std::size_t circle = discs % 2 == 0 ? discs - 1 : discs;
    std::vector<RingSpring> springs;
    for (std::size_t round = 0; round < circle; ++round) {
        if (circle < discs) {
            springs.push_back({round, circle});
        }
        for (std::size_t reach = 1; reach <= circle / 2; ++reach) {
            const std::size_t ahead = (round + reach) % circle;
            const std::size_t behind = (round + circle - reach) % circle;
            springs.push_back({std::min(ahead, behind), std::max(ahead, behind)});
        }
    }
    return springs;
}

RingLayout layoutOf(const RingShape& shape)
{
    return {restOutlineOf(shape), springsBetween(static_cast<std::size_t>(shape.segments) + 1)};
}

} // namespace slimewright
