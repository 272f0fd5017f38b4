#pragma once

#include "physics/modes/level/level_simulation.h"

#include <btBulletDynamicsCommon.h>

#include <deque>

namespace slimewright {

/// The baseline: the same spheres, forces and level in a Bullet world set up as its manual shows.
class StockSwarm {
public:
    /// Starts from the simulation's spheres. Its level's first solid must be a floor at y = 0.
    explicit StockSwarm(const LevelSimulation& simulation);
    ~StockSwarm();
    StockSwarm(const StockSwarm&) = delete;
    StockSwarm& operator=(const StockSwarm&) = delete;

    /// Follows the simulation's capsule for one tick.
    void step(const LevelSimulation& simulation);

    [[nodiscard]] std::vector<Sphere> spheres() const { return m_spheres.spheres(); }

private:
    btRigidBody& addBody(btCollisionShape& shape, const glm::dvec3& position, double mass,
                         double friction);

    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher;
    btDbvtBroadphase m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    std::vector<std::unique_ptr<btCollisionShape>> m_shapes;
    std::deque<btRigidBody> m_bodies; ///< The spheres, then the level.
    btDiscreteDynamicsWorld m_world;
    SphereBlocks m_spheres;
    StateForces m_forces;
};

} // namespace slimewright
