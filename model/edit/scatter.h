#pragma once

#include "model/edit/object_edits.h"

namespace slimewright {

struct Scattering {
    int count = 8;
    double radius = 3.0; ///< m
    std::uint64_t seed = 1;
};

/// Adds copies of an object round it, each on level ground near its own height, clear of walls and
/// of the others. There are fewer than asked for where there is no room.
ObjectEdit scatterObject(const Project& project, const Address& object,
                         const Scattering& scattering);

} // namespace slimewright
