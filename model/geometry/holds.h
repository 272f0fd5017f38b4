#pragma once

#include "model/geometry/level_solids.h"
#include "model/geometry/spline_path.h"

namespace slimewright {

/// The space in which a handle moves: all that is in any of its boxes and spheres.
struct Volume {
    std::vector<LevelObject> parts;

    [[nodiscard]] bool contains(const glm::dvec3& point) const;
};

/// An attach point, a spline or a handle, as play needs it.
struct Hold {
    enum class Kind { Point, Spline, Handle };

    Kind kind = Kind::Point;
    std::string id;
    glm::dvec3 position{0.0};
    double radius = 0.0; ///< m
    double speed = 0.0;  ///< m/s

    std::shared_ptr<const SplinePath> path; ///< Of a spline.

    Volume volume;              ///< Of a handle.
    glm::dvec3 wallNormal{0.0}; ///< Of a handle.
    bool returns = false;       ///< Of a handle.
};

/// The level must be `expanded`.
std::vector<Hold> holdsOf(const Level& level, const Meshes& meshes = {});

} // namespace slimewright
