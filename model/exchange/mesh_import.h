#pragma once

#include "model/project/mesh_asset.h"

#include <slimewright/result.h>

#include <filesystem>
#include <stop_token>

namespace slimewright {

/// Reads a glTF, GLB, OBJ or FBX file as plain triangles, each with the colour that its material,
/// vertices and texture give it. The source's scale and up axis are applied, and it is kept as
/// given. It may run on any thread.
Result<MeshAsset> importMesh(const std::filesystem::path& file, const MeshSource& source,
                             const std::stop_token& stop = {});

/// How a project in that folder, if it has one, remembers the file.
std::string sourceNameOf(const std::filesystem::path& file,
                         const std::filesystem::path& projectFolder);

} // namespace slimewright
