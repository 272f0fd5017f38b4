#pragma once

#include "model/project/shape_design.h"
#include "model/shape/outline.h"

namespace slimewright {

/// About a centre at half of its height. Its values must be in range.
Radii radiiOf(const Profile& profile);

/// The first two layers of a design. The ripples die away toward a flat base.
Radii radiiOf(const Profile& profile, const Harmonics& harmonics);

} // namespace slimewright
