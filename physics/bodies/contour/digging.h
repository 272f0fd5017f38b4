#pragma once

#include "model/geometry/polygon.h"
#include "model/project/slimes/contour_slime.h"
#include "physics/bodies/contour/track.h"

namespace slimewright {

// What a contour slime takes from the ground, or adds, in one go. Y is up.

/// The time from one go to the next, in s.
inline constexpr double diggingInterval = 0.1;

/// A length of tunnel whose floor runs on from the front of the underside. `aim` has X of -1 or 1,
/// and Y of -1, 0 or 1.
Polygon tunnelAhead(const Track& underside, const glm::dvec2& aim, const ContourSlime& slime);

/// A layer from under the whole of the body.
Polygon pitBelow(const Extent& body, const ContourSlime& slime);

/// A heap that is nowhere more than a little above the underside, so on a slope it first fills in
/// the lower side.
Polygon moundUnder(const Track& underside, const ContourSlime& slime);

} // namespace slimewright
