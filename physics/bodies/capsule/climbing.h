#pragma once

#include "physics/bodies/capsule/move.h"

namespace slimewright {

// Climbing needs no volumes. A ball round the capsule rolls over whatever is marked climbable, so
// inner and outer corners, overhangs and seams are all one case.

/// The radius of that ball, in metres.
double climbingReachOf(const CapsuleSettings& settings);

/// Grips a climbable wall that the capsule is steered at, or a climbable roof that it rises to.
void catchSurface(Move& move);

/// Moves the capsule over the surface that it grips, and sets it down on reaching ground.
void climb(Move& move, Grip& grip);

} // namespace slimewright
