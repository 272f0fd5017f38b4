#pragma once

#include "model/geometry/solid.h"
#include "model/project/level.h"

namespace slimewright {

/// Turns the object's own axes into the world's.
glm::dmat3 axesOf(const LevelObject& object);

/// The object's values must be in range.
std::vector<Solid> solidsOf(const LevelObject& object);
std::vector<Solid> solidsOf(const Level& level);

/// One box round the whole object, turned with it.
Solid outlineOf(const LevelObject& object);

} // namespace slimewright
