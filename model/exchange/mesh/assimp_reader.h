#pragma once

#include "model/exchange/mesh/mesh_gatherer.h"

namespace slimewright {

/// Reads the gatherer's OBJ or FBX file, which has those bytes.
Result<> readWithAssimp(const std::string& bytes, MeshGatherer& gatherer);

} // namespace slimewright
