#pragma once

#include "model/format/json_node.h"
#include "model/project/mesh_asset.h"

namespace slimewright {

Result<MeshAsset> readMesh(const JsonNode& root);
nlohmann::ordered_json writeMesh(const MeshAsset& mesh);

} // namespace slimewright
