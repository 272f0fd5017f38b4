#pragma once

#include "model/project/slimes/grip_settings.h"
#include "model/project/slimes/side_moves.h"
#include "model/project/slimes/world_settings.h"

namespace slimewright {

struct ContourShape {
    /// The fraction of its height that it gives up to get under something.
    static constexpr double mostDucking = 0.3;

    double width = 1.2;  ///< m
    double height = 0.7; ///< m
    double mass = 5.0;   ///< kg
    double roundness = 0.6;
    bool hasCurvedTop = false;

    bool operator==(const ContourShape&) const = default;
};

/// How the underside finds the ground.
struct ContourRays {
    int count = 16;
    double reach = 0.25;      ///< m
    double steepest = 62.0;   ///< degrees
    double settleTime = 0.05; ///< s

    bool operator==(const ContourRays&) const = default;
};

/// How the body leans and wobbles over its underside.
struct ContourWobble {
    double frequency = 3.0; ///< Hz
    double dampingRatio = 0.45;
    double alike = 50.0; ///< degrees

    bool operator==(const ContourWobble&) const = default;
};

/// As fractions of the width and the height at rest.
struct ContourEyes {
    double spacing = 0.34;
    double height = 0.58;

    bool operator==(const ContourEyes&) const = default;
};

struct ContourDigging {
    double speed = 2.0;    ///< m/s
    double headroom = 0.4; ///< m
    double raising = 1.0;  ///< m/s

    bool operator==(const ContourDigging&) const = default;
};

/// A 2D slime: a rectangle at rest, whose underside hugs the ground.
struct ContourSlime {
    WorldSettings world;
    ContourShape shape;
    ContourRays rays;
    ContourWobble wobble;
    ContourEyes eyes;
    SideMoves moves{.speed = 3.5, .acceleration = 20.0, .jumpHeight = 1.4, .flips = false};
    ContourDigging digging;
    ClimbSettings climb;
    LeanSettings lean;
    SideLook look{.colour = {0xf58fb4}};

    bool operator==(const ContourSlime&) const = default;
};

const Description<ContourSlime>& describe(const ContourSlime& slime);

} // namespace slimewright
