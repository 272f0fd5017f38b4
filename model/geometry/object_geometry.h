#pragma once

#include "model/geometry/solid.h"
#include "model/project/object_shapes.h"

#include <vector>

namespace slimewright {

// The form of each kind of object, in the object's own space.

/// The convex pieces of a PrimitiveSolid. No other kind has any.
std::vector<Solid> ownPiecesOf(const ObjectShape& shape);

/// What has no size of its own gets a small box. So does a mesh, whose triangles are not known
/// here.
Bounds ownBoundsOf(const ObjectShape& shape);

/// Multiplies its sizes along its own axes, as nearly as its kind allows.
void stretchShape(ObjectShape& shape, const glm::dvec3& factors);

} // namespace slimewright
