#pragma once

#include "model/edit/object_edits.h"

#include <filesystem>

namespace slimewright {

/// Adds a mesh under its file's name, and places it in the level. If the project has a mesh from
/// the same file, that one is replaced, and is placed only if the level does not have it yet.
ObjectEdit addMesh(const Project& project, const std::string& level, const MeshAsset& mesh,
                   const glm::dvec3& position);

} // namespace slimewright
