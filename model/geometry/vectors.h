#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>

namespace slimewright {

inline constexpr glm::dvec3 worldUp{0.0, 1.0, 0.0};

inline glm::dvec3 horizontal(const glm::dvec3& vector)
{
    return {vector.x, 0.0, vector.z};
}

inline glm::dvec3 directionOr(const glm::dvec3& vector, const glm::dvec3& fallback)
{
    const double length = glm::length(vector);
    return length > 1e-12 ? vector / length : fallback;
}

inline glm::dvec3 limitLength(const glm::dvec3& vector, double longest)
{
    const double squared = glm::dot(vector, vector);
    return squared > longest * longest ? vector * (longest / std::sqrt(squared)) : vector;
}

/// Yaw 0 faces -Z, and a positive yaw turns left. A positive pitch looks down. Both in radians.
inline glm::dvec3 directionOf(double yaw, double pitch = 0.0)
{
    return {-std::sin(yaw) * std::cos(pitch), -std::sin(pitch), -std::cos(yaw) * std::cos(pitch)};
}

inline double yawOf(const glm::dvec3& direction)
{
    return std::atan2(-direction.x, -direction.z);
}

/// The share of a remaining distance that an exponential ease covers in `seconds`.
inline double easeShare(double seconds, double timeConstant)
{
    return timeConstant > 0.0 ? 1.0 - std::exp(-seconds / timeConstant) : 1.0;
}

/// A box along the world's axes.
struct Bounds {
    glm::dvec3 low{0.0};
    glm::dvec3 high{0.0};

    static Bounds around(const glm::dvec3& point) { return {point, point}; }

    void include(const glm::dvec3& point)
    {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }

    [[nodiscard]] Bounds grownBy(double margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] glm::dvec3 size() const { return high - low; }
    [[nodiscard]] glm::dvec3 centre() const { return 0.5 * (low + high); }

    [[nodiscard]] bool overlaps(const Bounds& other) const
    {
        return low.x <= other.high.x && high.x >= other.low.x && low.y <= other.high.y &&
               high.y >= other.low.y && low.z <= other.high.z && high.z >= other.low.z;
    }
};

} // namespace slimewright
