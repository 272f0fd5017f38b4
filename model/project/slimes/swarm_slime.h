#pragma once

#include "model/project/slimes/grip_settings.h"
#include "model/project/slimes/slime_state.h"
#include "model/project/slimes/world_settings.h"

#include <slimewright/result.h>

#include <map>

namespace slimewright {

/// What keeps the spheres apart. Both have the same forces, leash and contacts with the level.
enum class SwarmSolver { Particles, Bullet };

/// The rigid spheres that the slime is made of.
struct SwarmSpheres {
    static constexpr int mostOnBullet = 1024;

    SwarmSolver solver = SwarmSolver::Particles;
    int count = 64;
    double radius = 0.09; ///< m
    double mass = 0.1;    ///< kg
    double friction = 0.1;
    double bounce = 0.0;
    int iterations = 4;

    /// The radius of all the spheres packed into a ball.
    [[nodiscard]] double heapRadius() const;

    bool operator==(const SwarmSpheres&) const = default;
};

/// Refuses more spheres than their solver takes.
Result<> requireSolvable(const SwarmSpheres& spheres);

/// What pushes the spheres. Each state may override any of these, so all are numbers.
struct SwarmForces {
    double frequency = 1.25;    ///< Hz
    double dampingRatio = 0.3;  ///< 1 is critical
    double maxPull = 60.0;      ///< m/s²
    double targetHeight = 0.35; ///< m above the capsule's foot
    double lead = 0.3;          ///< m
    double follow = 0.6;        ///< fraction of the capsule's velocity
    double swirl = 4.0;         ///< m/s²
    double leash = 2.0;         ///< m; 0 is off

    bool operator==(const SwarmForces&) const = default;
};

/// Values that replace those of SwarmForces in one state, by key.
using ForceOverrides = std::map<std::string, double>;

/// How the forces vary, and how strays come back.
struct SwarmResponse {
    Curve pullCurve{{{0.0, 1.0}, {0.6, 1.0}, {1.2, 1.25}, {2.4, 1.5}}}; ///< scale against m
    double blendTime = 0.2;                                             ///< s
    double leashReturn = 0.35;                                          ///< fraction of the leash
    double reelSpeed = 6.0;                                             ///< m/s

    bool operator==(const SwarmResponse&) const = default;
};

/// Limits on each sphere, relative to the capsule, while airborne.
struct AirLimits {
    double maxSpeed = 3.5;  ///< m/s
    double maxOffset = 0.9; ///< m

    bool operator==(const AirLimits&) const = default;
};

/// An invisible bed of spheres that travels with the capsule and shapes the slime's underside.
struct UnderPlatform {
    bool enabled = false;
    double radius = 0.5; ///< m
    double height = 0.0; ///< m from the capsule's foot to the top of the bed's middle
    double dish = 0.15;  ///< m from the middle up to the rim
    PerState<bool> activeIn{{false, false, false, false, true, false}};

    bool operator==(const UnderPlatform&) const = default;
};

/// The body that the player really controls.
struct CapsuleSettings {
    /// It clears a step of the editor's grid. Stored slimes rely on the default, which is lower.
    static constexpr double stepHeightOfNewSlimes = 0.3;

    double radius = 0.085;   ///< m
    double height = 0.4;     ///< m
    double stepHeight = 0.2; ///< m
    double maxSlope = 50.0;  ///< degrees

    bool operator==(const CapsuleSettings&) const = default;
};

struct MoveSettings {
    double walkSpeed = 2.8;     ///< m/s
    double surgeSpeed = 6.0;    ///< m/s
    double chargingSpeed = 1.0; ///< m/s
    double acceleration = 18.0; ///< m/s²
    double airControl = 0.5;    ///< fraction of the acceleration

    bool operator==(const MoveSettings&) const = default;
};

struct JumpSettings {
    double minHeight = 0.6;   ///< m
    double maxHeight = 2.2;   ///< m
    double chargeTime = 0.8;  ///< s
    double coyoteTime = 0.12; ///< s
    double gravityScale = 1.8;
    double flattenAbove = 0.15; ///< m above the capsule's foot
    double flattenDepth = 0.9;  ///< m at full charge

    /// The height of a jump with that charge, from 0 to 1.
    [[nodiscard]] double heightAt(double charge) const;

    bool operator==(const JumpSettings&) const = default;
};

/// Where a falling capsule looks for a ledge, relative to its foot.
struct MantleSettings {
    bool enabled = true;
    double lowest = 0.25; ///< m
    double highest = 0.7; ///< m
    double reach = 0.5;   ///< m beyond the capsule
    int traces = 4;

    bool operator==(const MantleSettings&) const = default;
};

struct AttachSettings {
    double arrivalTime = 1.0; ///< s
    int handful = 6;

    bool operator==(const AttachSettings&) const = default;
};

struct CameraSettings {
    double distance = 3.4;     ///< m
    double pitch = 20.0;       ///< degrees
    double fieldOfView = 45.0; ///< degrees
    double lag = 0.12;         ///< s
    double jumpBack = 1.2;     ///< m
    double jumpUp = 0.7;       ///< m
    double jumpEase = 0.35;    ///< s
    double swing = 0.3;

    bool operator==(const CameraSettings&) const = default;
};

/// The skin and face. None of it affects play.
struct LookSettings {
    Colour colour{0x4fd66f};
    double opacity = 0.72;
    double gloss = 0.85;
    double smoothing = 3.2; ///< sphere radii
    double eyeSize = 1.0;

    bool operator==(const LookSettings&) const = default;
};

PerState<ForceOverrides> defaultOverrides();

/// The 3D slime: a capsule that the player steers, and spheres that follow it under one skin.
struct SwarmSlime {
    WorldSettings world;
    SwarmSpheres spheres;
    SwarmForces forces;
    SwarmResponse response;
    PerState<ForceOverrides> overrides = defaultOverrides();
    AirLimits air;
    UnderPlatform underPlatform;
    CapsuleSettings capsule;
    MoveSettings move;
    JumpSettings jump;
    MantleSettings mantle;
    AttachSettings attach;
    LeanSettings lean;
    ClimbSettings climb;
    CameraSettings camera;
    LookSettings look;

    /// The base forces with one state's overrides applied.
    [[nodiscard]] SwarmForces forcesIn(SlimeState state) const;

    /// In m/s².
    [[nodiscard]] double capsuleGravity() const { return world.gravity * jump.gravityScale; }

    /// A shorter leash would cut into the resting slime, so none is ever shorter than this.
    [[nodiscard]] double shortestLeash() const;

    bool operator==(const SwarmSlime&) const = default;
};

const Description<SwarmForces>& describe(const SwarmForces& forces);
const Description<SwarmSlime>& describe(const SwarmSlime& slime);

/// The group that holds a state's overrides.
std::string overrideGroupOf(SlimeState state);

} // namespace slimewright
