#pragma once

#include "model/field/curve.h"
#include "physics/bodies/swarm/particle_solver.h"

#include <optional>

// The parts of a swarm's tick that are done in SIMD. They use only + − × ÷ and the square root, and
// each lane's sums are in one order, so every instruction set gives the same bits.

namespace slimewright {

/// What a sphere is pulled toward. Places are from the swarm's origin, here and below.
struct PullTarget {
    glm::vec3 place{0.0F};
    glm::vec3 velocity{0.0F};  ///< What damping matches.
    float flattenAbove = 0.0F; ///< A sphere above this height has its target lowered.
    float flattenDepth = 0.0F;
};

struct PullLaw {
    PullTarget usual;
    PullTarget waiting;
    const Curve& curve;
    float stiffness = 0.0F;
    float damping = 0.0F;
    float maxPull = 0.0F;
    float swirl = 0.0F;
    float gravity = 0.0F;
    float seconds = 0.0F;
};

/// Of the spheres of a block that are not leashed. With none, the bounds are inside out.
struct BlockExtent {
    LocalBounds bounds;
    float speed = 0.0F; ///< The greatest, after this tick's forces.
};

enum class Nearness { Far, Near, Inside };

struct ParticleLaw {
    int substeps = 1;
    float substep = 0.0F;   ///< s
    float lookAhead = 0.0F; ///< s
    float gain = 0.0F;      ///< From a block's `push` to a change of velocity.
    float mostDragForLoad = 0.0F;
    float mostGain = 0.0F; ///< m/s that overlaps may add to a sphere's speed in a tick.
};

struct AirLaw {
    glm::vec3 middle{0.0F}; ///< Of the capsule, before its move.
    glm::vec3 velocity{0.0F};
    float farthest = 0.0F;
    float fastest = 0.0F;
};

struct MoveLaw {
    std::optional<AirLaw> air;
    float seconds = 0.0F;
    float speedLimit = 0.0F;
    float guardRadius = 0.0F;
};

/// Sums over all the spheres.
struct SphereSums {
    glm::vec3 position{0.0F};
    float squaredDistance = 0.0F; ///< From their centre.
    float speed = 0.0F;
    float squaredSpeed = 0.0F;
    float relativeSpeed = 0.0F;
    float pull = 0.0F;
    float free = 0.0F;
    LocalBounds bounds;
    float fastest = 0.0F; ///< Of those that are not leashed.
};

struct SwarmLanes {
    /// Whether any is leashed, or is farther than that from the point.
    bool (*hasStrays)(const SphereBlock& block, const glm::vec3& point, float distance);

    /// Gives each sphere that is not leashed its target, its pull and its kick.
    void (*pull)(std::span<SphereBlock> blocks, const PullLaw& law);

    BlockExtent (*extentOf)(const SphereBlock& block);

    /// A sphere whose centre is in the solid gets a distance of 0, and no normal.
    Nearness (*findSurface)(const SphereBlock& block, const LocalSolid& solid, float reach,
                            Surface& surface);

    /// Says which of one block's surfaces are felt.
    void (*hideSeams)(std::span<Surface> surfaces, float reach);

    /// Whether any sphere feels that sphere of the bed.
    bool (*findBed)(const SphereBlock& block, const glm::vec3& centre, float radius, float reach,
                    Surface& surface);

    void (*solveParticles)(SphereBlocks& spheres, const SolverTick& tick, const ParticleLaw& law,
                           ParticleSolver& memory);

    /// Limits the movements, and makes those that are sure to be clear. Gives a bit for each lane
    /// whose move is left to be swept.
    unsigned (*move)(SphereBlock& block, std::span<const Surface> surfaces, float safeMove,
                     const MoveLaw& law);

    SphereSums (*sum)(const SphereBlocks& spheres, const glm::vec3& capsuleVelocity);
};

/// For the widest vectors that this processor has.
const SwarmLanes& swarmLanes();

} // namespace slimewright
