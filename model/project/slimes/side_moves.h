#pragma once

#include "model/field/description.h"

namespace slimewright {

/// How a ring or a contour slime is steered through a stage.
struct SideMoves {
    double speed = 4.0;            ///< m/s
    double acceleration = 14.0;    ///< m/s²
    double airAcceleration = 10.0; ///< m/s²
    double jumpHeight = 1.7;       ///< m
    double coyoteTime = 0.12;      ///< s
    bool flips = true;

    bool operator==(const SideMoves&) const = default;
};

BoundFields<SideMoves> sideMoveFields();

/// None of it affects play.
struct SideLook {
    Colour colour{0x4fc3e8};
    double eyeSize = 1.0;

    bool operator==(const SideLook&) const = default;
};

BoundFields<SideLook> sideLookFields();

} // namespace slimewright
