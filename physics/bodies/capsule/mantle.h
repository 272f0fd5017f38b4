#pragma once

#include "physics/bodies/capsule/move.h"

namespace slimewright {

/// Moves the capsule onto a ledge, if it is falling from a jump and is steered at one within reach.
void mantleIfInReach(Move& move);

} // namespace slimewright
