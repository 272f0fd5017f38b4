#pragma once

#include "model/edit/object_edits.h"
#include "model/geometry/level_solids.h"

namespace slimewright {

/// A volume that covers the face of the wall which the handle is in front of.
LevelObject volumeFittedTo(const LevelObject& wall, const LevelObject& handle,
                           const Meshes& meshes);

/// Replaces the handle's volume by one box that covers its wall.
Result<ObjectEdit> fitVolumeToWall(const Project& project, const Address& handle);

/// Adds a box or a sphere round the handle to its volume.
ObjectEdit addVolumePart(const Project& project, const Address& handle, const ObjectShape& shape);

} // namespace slimewright
