#pragma once

#include "model/geometry/vectors.h"

#include <array>
#include <span>
#include <vector>

namespace slimewright {

/// Cuts a face into triangles that cover just the face, whether it is convex or not, and that are
/// wound as it is. Each is three indices into its corners.
std::vector<std::array<std::size_t, 3>> trianglesOfFace(std::span<const glm::dvec3> corners);

} // namespace slimewright
