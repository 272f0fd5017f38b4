#pragma once

#include "model/exchange/mesh/mesh_gatherer.h"

namespace slimewright {

/// Reads the scene of a glTF or GLB file that has been screened, as it stands at rest.
Result<> readGltf(const std::string& bytes, MeshGatherer& gatherer);

} // namespace slimewright
