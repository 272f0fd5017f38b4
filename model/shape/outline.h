#pragma once

#include "model/geometry/polygon.h"

#include <array>

namespace slimewright {

/// An outline is a radius on each of this many even rays about a centre. Ray 0 points along +X, and
/// they go round anticlockwise with Y up.
inline constexpr std::size_t rayCount = 32;
inline constexpr std::size_t topRay = rayCount / 4;
inline constexpr std::size_t leftRay = rayCount / 2;
inline constexpr std::size_t bottomRay = 3 * rayCount / 4;

/// Since none is ever less, an outline cannot cross itself.
inline constexpr double leastRadius = 0.02;

using Radii = std::array<double, rayCount>;

/// Those of two rays that mirror each other do so exactly.
const glm::dvec2& directionOfRay(std::size_t ray);

/// In radians.
double angleOfRay(std::size_t ray);

inline std::size_t mirrorOfRay(std::size_t ray)
{
    return (rayCount + leftRay - ray) % rayCount;
}

/// The shorter way round.
std::size_t raysBetween(std::size_t first, std::size_t second);

std::size_t rayNearest(const glm::dvec2& direction);

Polygon pointsOf(const Radii& radii);

/// How far from the centre the ray last meets a line through the points, or 0 if it never does.
double reachAlong(std::size_t ray, std::span<const glm::dvec2> line);

/// A closed outline as it is seen from the origin. Where and which way it was drawn do not matter.
Radii radiiOf(Polygon outline);

/// The root of the mean square.
double sizeOf(const Radii& radii);

Extent extentOf(const Radii& radii);

} // namespace slimewright
