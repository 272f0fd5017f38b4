#pragma once

#include "model/geometry/polygon.h"
#include "model/project/slimes/grip_settings.h"
#include "model/project/slimes/side_moves.h"
#include "model/project/slimes/world_settings.h"

namespace slimewright {

/// The discs that make up the outline, and the one at the centre.
struct RingShape {
    int segments = 16;
    double radius = 0.5;         ///< m
    double segmentRadius = 0.05; ///< m
    double segmentMass = 0.25;   ///< kg
    double friction = 0.4;
    std::string design; ///< The key of the shape that it rests in. With none it is round.

    /// That shape's outline with a mean radius of 1, from the top. It is not stored, and
    /// `withRestOutline` fills it in.
    Polygon outline;

    /// Each segment is sprung to every other, and to the centre.
    [[nodiscard]] int springCount() const { return segments * (segments + 1) / 2; }

    bool operator==(const RingShape&) const = default;
};

/// How the ring's segments are sprung to each other. The words mean what they do in Box2D.
struct RingSprings {
    double frequency = 2.0;    ///< Hz
    double dampingRatio = 0.2; ///< 1 is critical
    int iterations = 8;

    bool operator==(const RingSprings&) const = default;
};

/// The remedies for the plain ring's two faults, collapse and leaks.
struct RingCures {
    bool recentre = false;
    double areaFrequency = 0.0; ///< Hz; 0 is off
    bool sealed = false;

    bool operator==(const RingCures&) const = default;
};

struct RingShrinking {
    double size = 0.5;  ///< Fraction of its radius.
    double time = 0.35; ///< s

    bool operator==(const RingShrinking&) const = default;
};

/// A 2D slime: a ring of small discs, held in shape by springs.
struct RingSlime {
    WorldSettings world;
    RingShape shape;
    RingSprings springs;
    RingCures cures;
    SideLook look;
    SideMoves moves;
    RingShrinking shrinking;
    ClimbSettings climb;
    LeanSettings lean;

    bool operator==(const RingSlime&) const = default;
};

const Description<RingSlime>& describe(const RingSlime& slime);

} // namespace slimewright
