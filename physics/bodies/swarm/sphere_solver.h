#pragma once

#include "model/project/slimes/swarm_slime.h"
#include "physics/bodies/swarm/sphere.h"
#include "physics/world/static_world.h"

#include <memory>

namespace slimewright {

/// What the spheres can collide with besides each other.
struct Obstacles {
    std::span<const SolidList> solidsNear; ///< For each sphere.
    std::span<const BedSphere> bed;
    glm::dvec3 bedVelocity{0.0};
};

/// Resolves the spheres' collisions as Bullet rigid bodies, with its broadphase and its solver.
///
/// It leaves out the rest of a dynamics world, which a swarm has no use for: rotation, sleeping,
/// islands, and a collision algorithm for each pair. Bullet works in a frame that travels with the
/// swarm, so its floats are as exact far from the origin as near it, and its sorted axes barely
/// change when the whole slime moves.
class SphereSolver {
public:
    /// The settings hold for the solver's life.
    explicit SphereSolver(const SwarmSpheres& settings);
    ~SphereSolver();
    SphereSolver(const SphereSolver&) = delete;
    SphereSolver& operator=(const SphereSolver&) = delete;

    /// Changes the velocities of the spheres that are not leashed, and moves none of them.
    void solve(std::span<Sphere> spheres, const Obstacles& obstacles, double seconds);

    /// Where spheres touched the level in the last solve.
    [[nodiscard]] std::span<const Contact> levelContacts() const;

private:
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace slimewright
