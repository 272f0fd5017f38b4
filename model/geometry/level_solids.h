#pragma once

#include "model/geometry/placement.h"
#include "model/geometry/solid.h"
#include "model/project/project.h"

namespace slimewright {

using Meshes = Assets<MeshAsset>;

/// To the tip of its hat, in m. It is not solid.
inline constexpr double requesterHeight = 1.5;

/// What is collided with. The objects must be `expanded`.
std::vector<Solid> solidsOf(const LevelObject& object, const Meshes& meshes = {});
std::vector<Solid> solidsOf(const Level& level, const Meshes& meshes = {});

/// One box round the whole object, turned with it. What has no size of its own gets a small one.
Solid outlineOf(const LevelObject& object, const Meshes& meshes = {});

/// The nearest surface of any of the solids, of which there must be one.
Nearest nearestSurface(std::span<const Solid> solids, const glm::dvec3& point);

} // namespace slimewright
