#pragma once

#include "model/geometry/mesh.h"
#include "model/geometry/solid.h"

namespace slimewright {

/// The solid's surface, in the world's space.
Mesh meshOf(const Solid& solid);

/// A ball of radius 1 about the origin.
Mesh unitBallMesh(std::uint32_t rings);

} // namespace slimewright
