#pragma once

#include "model/project/mesh_asset.h"

#include <slimewright/result.h>

#include <filesystem>
#include <stop_token>

namespace slimewright {

/// What a glTF, GLB, OBJ or FBX file holds, as plain triangles in the file's own units and axes.
/// Each has the mean colour that its material, vertices and texture give it.
struct MeshFile {
    std::filesystem::path path;
    Triangles triangles;
    MeshSource own; ///< The unit and the up axis that the file states, or else metres and Y.
    std::vector<std::string> warnings;
};

/// It may run on any thread.
Result<MeshFile> readMeshFile(const std::filesystem::path& file, const std::stop_token& stop = {});

/// The source's scale and up axis are applied, and it is kept as given.
Result<MeshAsset> meshOf(const MeshFile& file, const MeshSource& source);

/// How a project in that folder, if it has one, remembers the file.
std::string sourceNameOf(const std::filesystem::path& file,
                         const std::filesystem::path& projectFolder);

} // namespace slimewright
