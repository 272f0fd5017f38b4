#pragma once

#include "widgets/editing/tools/level_scene.h"
#include "widgets/editing/tools/snapping.h"
#include "widgets/render/viewport/projection.h"

namespace slimewright {

/// How far from a surface, in metres, a hold or a spline's point is put, to leave the slime room.
inline constexpr double holdClearance = 0.25;

/// The surface under a place in the picture. Where there is none, it is the plane through
/// `fallback` that is level or, seen edge on, faces the camera.
Spot spotUnder(const LevelScene& scene, const Projection& projection, const QPointF& place,
               const glm::dvec3& fallback, const Ids& ignored = {});

/// The same plane, whatever else is there.
Spot spotOnPlane(const Projection& projection, const QPointF& place, const glm::dvec3& through);

/// The position at which the object stands on the spot, or against it.
glm::dvec3 restingPlace(const LevelObject& object, const Solid& outline, const Spot& spot,
                        const Snapping& snapping);

/// What placing the item there adds. It faces away from the viewer, and a handle brings its volume
/// and, unless the spot is on one, its wall.
std::vector<LevelObject> objectsPlacedAt(LevelObject item, const Spot& spot, const glm::dvec3& view,
                                         const Snapping& snapping, const LevelScene& scene,
                                         const Meshes& meshes);

/// The hint camera, moved and turned to see what that camera does.
LevelObject aimedLike(LevelObject hintCamera, const CameraPose& pose);

/// What places one instance of a row of the items table.
LevelObject objectFor(const Row& item);

/// Adds those objects. A level has one start, so placing another moves that one. A hint camera that
/// is for no item yet is given the unique one that most needs it.
ObjectEdit placeObjects(const Project& project, const std::string& level,
                        std::vector<LevelObject> objects);

} // namespace slimewright
