#pragma once

#include "physics/bodies/capsule/move.h"

namespace slimewright {

// The rules of attach points, splines and handles.

/// Where the hold is nearest to a point. A handle is where the player has left it.
glm::dvec3 nearestPlaceOf(const Hold& hold, const Capsule& capsule, const glm::dvec3& point);

/// Moves the capsule to a hold that it has only now come within the radius of, if there is one.
void catchNewHold(Move& move);

/// Moves the capsule on the hold that it grips, or lets go of it.
void moveOnHold(Move& move, Grip& grip);

/// Lets the handles that have been left glide back to their places.
void returnHandles(Move& move);

} // namespace slimewright
