#pragma once

#include "model/geometry/random.h"
#include "physics/bodies/swarm/arrival.h"
#include "physics/bodies/swarm/sphere_solver.h"
#include "physics/bodies/swarm/state_blend.h"

namespace slimewright {

/// The spheres that follow the capsule. They are how the slime looks, and decide nothing.
class Swarm {
public:
    /// No sphere moves faster, in m/s. Reaching it means that the tuning has blown up.
    static constexpr double speedLimit = 150.0;

    Swarm(const StaticWorld& world, const SwarmSlime& slime, const Capsule& capsule,
          std::uint64_t seed);

    /// Advances by one tick, after the capsule has. The slime may differ from the last tick's.
    void step(const StaticWorld& world, const SwarmSlime& slime, const Capsule& capsule);

    /// Begins a staggered arrival. Call it before the step of the tick in which a hold catches.
    void arrive(const Capsule& before, const Capsule& after, const SwarmSlime& slime);

    /// Heaps all the spheres round the capsule afresh.
    void gather(const StaticWorld& world, const SwarmSlime& slime, const Capsule& capsule);

    /// Moves all the spheres as one, and adds to their velocity.
    void shift(const glm::dvec3& offset, const glm::dvec3& velocity);

    [[nodiscard]] std::span<const Sphere> spheres() const { return m_spheres; }
    [[nodiscard]] std::span<const Contact> contacts() const { return m_solver->levelContacts(); }
    [[nodiscard]] std::span<const BedSphere> bed() const { return m_bed; }

    /// The forces of the last tick, blended between states.
    [[nodiscard]] const SwarmForces& forces() const { return m_forces; }

private:
    void adopt(const StaticWorld& world, const SwarmSlime& slime, const Capsule& capsule);
    void findSolidsNearSpheres(const StaticWorld& world, double seconds);
    void move(std::size_t index, const glm::dvec3& movement, const StaticWorld& world);

    Random m_random;
    StateBlend m_blend;
    Arrival m_arrival;
    SwarmForces m_forces;
    SwarmSpheres m_settings;
    std::vector<Sphere> m_spheres;
    std::vector<BedSphere> m_bed;
    std::unique_ptr<SphereSolver> m_solver;
    std::vector<SolidList> m_solidsNear;
    std::vector<double> m_searchedReach;
};

} // namespace slimewright
