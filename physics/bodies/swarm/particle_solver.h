#pragma once

#include "model/project/slimes/swarm_slime.h"
#include "physics/bodies/swarm/level_contacts.h"

namespace slimewright {

/// What a solver is given for one tick, besides the spheres.
struct SolverTick {
    /// The fraction of an overlap with the level that is undone in a tick.
    static constexpr float overlapRecovery = 0.3F;

    const SwarmSpheres& settings;
    const LevelContacts& contacts;
    glm::vec3 capsuleVelocity{0.0F}; ///< The bed's too.
    double seconds = 0.0;
    float slowestBounce =
        0.0F; ///< Slower hits, in m/s, don't bounce, or a resting slime would fizz.
};

/// A block of spheres between two substeps.
struct ParticleBlock {
    Vectors probe;    ///< Where its overlaps are measured.
    Vectors push;     ///< The sum of the offsets from its neighbours, each times its overlap.
    Vectors drag;     ///< The same sum of their velocities.
    Floats load{};    ///< The sum of those overlaps.
    Floats fastest{}; ///< The most that the other spheres may bring its speed to, relative to the
                      ///< capsule.
};

/// Keeps the spheres apart as stiff, damped particles. It remembers nothing from tick to tick, and
/// holds only its working memory.
struct ParticleSolver {
    /// Gives each sphere that is not leashed its velocity and its movement.
    void solve(SphereBlocks& spheres, const SolverTick& tick);

    std::vector<ParticleBlock> particles;
    std::vector<std::uint16_t> neighbours; ///< The slots that each block may touch, block by block.
    std::vector<std::size_t> neighbourStarts;
    std::vector<LocalBounds> bounds; ///< Of each block.
};

} // namespace slimewright
