#pragma once

#include "model/field/description.h"

namespace slimewright {

// How any kind of body clings to attach points and climbs.

struct LeanSettings {
    double speed = 1.2;      ///< m/s
    double settleTime = 0.4; ///< s

    bool operator==(const LeanSettings&) const = default;
};

BoundFields<LeanSettings> leanFields();

struct ClimbSettings {
    double speed = 1.8;      ///< m/s
    double regripTime = 0.3; ///< s

    bool operator==(const ClimbSettings&) const = default;
};

BoundFields<ClimbSettings> climbFields();

} // namespace slimewright
