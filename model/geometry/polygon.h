#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <span>
#include <vector>

namespace slimewright {

/// A closed outline in a plane, which runs anticlockwise unless it is inside out.
using Polygon = std::vector<glm::dvec2>;

inline double cross(const glm::dvec2& first, const glm::dvec2& second)
{
    return first.x * second.y - first.y * second.x;
}

/// A quarter turn clockwise, which for an edge of a polygon is outward.
inline glm::dvec2 rightOf(const glm::dvec2& direction)
{
    return {direction.y, -direction.x};
}

inline glm::dvec2 directionOr(const glm::dvec2& vector, const glm::dvec2& fallback)
{
    const double length = glm::length(vector);
    return length > 1e-12 ? vector / length : fallback;
}

/// How far from `from` to `to`, as a share, the line between them is nearest to the point.
double shareNearest(const glm::dvec2& from, const glm::dvec2& to, const glm::dvec2& point);

glm::dvec2 meanOf(std::span<const glm::dvec2> points);

/// Negative if it is inside out.
double areaOf(std::span<const glm::dvec2> polygon);

double heightOf(std::span<const glm::dvec2> polygon);

bool crossesItself(std::span<const glm::dvec2> polygon);

/// Whether the outline goes round the point, in either direction.
bool encloses(std::span<const glm::dvec2> polygon, const glm::dvec2& point);

/// The nearest part of an outline to a point.
struct NearestEdge {
    double distance = 0.0;  ///< Negative inside.
    glm::dvec2 normal{0.0}; ///< The way out.
    std::size_t edge = 0;   ///< From the corner of that index to the next.
    double share = 0.0;     ///< Of the way along it.
};

NearestEdge nearestEdge(std::span<const glm::dvec2> polygon, const glm::dvec2& point);

/// So many points at even distances round an outline, from its first corner.
Polygon evenlyAlong(std::span<const glm::dvec2> polygon, int count);

Polygon rectangleBetween(const glm::dvec2& lowest, const glm::dvec2& highest);

} // namespace slimewright
