#pragma once

#include "model/geometry/polygon.h"
#include "model/project/level.h"

namespace slimewright {

// What the objects of a stage amount to in its plane.

inline glm::dvec2 placeOf(const LevelObject& object)
{
    return {object.position.x, object.position.y};
}

/// The object's own up, along which it aims or slides.
glm::dvec2 upOf(const LevelObject& object);

glm::dvec2 inStage(const LevelObject& object, const glm::dvec2& own);

/// A terrain's outline, a stroke's path, or what a device is touched by. Empty for any other.
Polygon ownSilhouetteOf(const LevelObject& object);

/// The same in the stage's space.
Polygon silhouetteOf(const LevelObject& object);

/// Where a device's beam, bullets or sight come from.
glm::dvec2 muzzleOf(const LevelObject& object);

/// Where a device's wires end.
glm::dvec2 socketOf(const LevelObject& object);

/// A wire that runs from a switch to something that takes wires. Each is an index of an object.
struct Connection {
    std::size_t wire = 0;
    std::size_t from = 0;
    std::size_t to = 0;
};

std::vector<Connection> connectionsOf(const Level& stage);

/// The line that a wire hangs in.
Polygon wireBetween(const glm::dvec2& from, const glm::dvec2& to);

/// Of all its objects. An empty stage has a small one about the origin.
Extent extentOf(const Level& stage);

} // namespace slimewright
