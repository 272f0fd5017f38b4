#pragma once

#include "model/shape/population.h"

namespace slimewright {

/// How unlike two outlines are once both have the same size: the root mean square of the
/// differences of their radii.
double distanceBetween(const Radii& first, const Radii& second);

/// How a generation stands.
struct Variety {
    /// The mean distance from the generation's own mean, over that of the founders.
    double spread = 1.0;

    /// How often a child is nearer to a given parent than to a random slime of that parent's
    /// generation. By chance alone it would be a half. The founders have none.
    double resemblance = 0.0;

    /// The fraction of children that are nearer to a parent than a fifth of the parents' distance.
    double nearCopies = 0.0;
};

/// One for each generation.
std::vector<Variety> varietyOf(std::span<const Generation> generations);

} // namespace slimewright
