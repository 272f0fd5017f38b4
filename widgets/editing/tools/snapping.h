#pragma once

#include "model/geometry/vectors.h"

#include <optional>

namespace slimewright {

/// A step of 0 is no snapping.
struct Snapping {
    double grid = 0.25;  ///< m
    double angle = 15.0; ///< degrees
    bool toSurface = true;

    [[nodiscard]] double length(double metres) const
    {
        return grid > 0.0 ? grid * std::round(metres / grid) : metres;
    }

    [[nodiscard]] double degrees(double turn) const
    {
        return angle > 0.0 ? angle * std::round(turn / angle) : turn;
    }

    /// The nearest place of the grid that is in the plane with that normal through the place.
    [[nodiscard]] glm::dvec3 onPlane(const glm::dvec3& place, const glm::dvec3& normal) const
    {
        const glm::dvec3 facing = glm::abs(normal);
        int axis = facing.x > facing.z ? 0 : 2;
        axis = facing.y >= facing[axis] ? 1 : axis;
        glm::dvec3 snapped(length(place.x), length(place.y), length(place.z));
        snapped[axis] -= glm::dot(snapped - place, normal) / normal[axis];
        return snapped;
    }
};

/// Where the ray meets the plane, unless it runs along it or away from it.
inline std::optional<glm::dvec3> meetPlane(const Ray& ray, const glm::dvec3& point,
                                           const glm::dvec3& normal)
{
    const double facing = glm::dot(ray.direction, normal);
    const double distance = glm::dot(point - ray.origin, normal) / facing;
    return std::abs(facing) > 0.02 && distance > 0.0 ? std::optional(ray.at(distance))
                                                     : std::nullopt;
}

} // namespace slimewright
