#pragma once

#include "model/geometry/mesh.h"
#include "model/geometry/solid.h"

namespace slimewright {

/// The solid's surface, in the world's space.
Mesh meshOf(const Solid& solid);

} // namespace slimewright
