#pragma once

#include "model/shape/genes.h"

namespace slimewright {

/// The versions that a project may choose. What each gives never changes.
enum class Inheritance { PointBlend = 1, IntactGenes = 2 };

/// A child by version 2. The same parents and seed give the same child, in either order.
///
/// Of build, dome, crest and base it has two from each parent. It has the eyes of one and the mouth
/// of the other, and a pigment from each. Nothing is averaged, so nothing fades.
Genes childOf(const Genes& first, const Genes& second, std::uint64_t seed);

} // namespace slimewright
