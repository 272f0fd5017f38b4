#pragma once

#include "model/project/swarm_slime.h"
#include "physics/world/static_world.h"

#include <slimewright/input.h>

namespace slimewright {

/// The body that the player controls. Every rule of play is decided here, and never by the spheres.
struct Capsule {
    glm::dvec3 foot{0.0};
    glm::dvec3 velocity{0.0};           ///< As it really moved in the last tick.
    glm::dvec3 wantedVelocity{0.0};     ///< As it would move if nothing were in the way.
    glm::dvec3 steering{0.0};           ///< The directional input, no longer than 1.
    glm::dvec3 heading{0.0, 0.0, -1.0}; ///< The last direction steered in.
    SlimeState state = SlimeState::Idle;
    double charge = 0.0; ///< 0 to 1
    bool isOnGround = false;
    bool isInJump = false; ///< From take-off to landing. Walking off an edge is not a jump.
};

/// What happened to the capsule during a tick.
struct CapsuleEvents {
    std::optional<double> jumpHeight;   ///< m
    std::optional<double> landingSpeed; ///< m/s
};

/// A capsule at rest at the place, or as near to it as there is room.
Capsule placeCapsule(const StaticWorld& world, const SwarmSlime& slime, const glm::dvec3& foot,
                     const glm::dvec3& heading);

/// Advances the capsule by one tick.
CapsuleEvents stepCapsule(Capsule& capsule, const StaticWorld& world, const SwarmSlime& slime,
                          const Input& input);

} // namespace slimewright
