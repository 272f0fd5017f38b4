#include "physics/bodies/swarm/sphere_solver.h"

#include "physics/world/bullet_vectors.h"

#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <deque>

namespace slimewright {
namespace {

/// Half the width of the broadphase, in sphere radii. Spheres beyond it still collide rightly.
constexpr double broadphaseReach = 400.0;

/// A sphere this many radii from a surface is stopped from closing the rest of the gap too fast.
constexpr double contactMargin = 0.2;

/// The fraction of an overlap that is undone in a tick.
constexpr btScalar overlapRecovery = 0.3F;

/// Slower hits than this, in m/s, don't bounce, or a resting slime would fizz.
constexpr btScalar slowestBounce = 1.0F;

glm::dvec3 centreOfColliding(std::span<const Sphere> spheres)
{
    glm::dvec3 sum(0.0);
    double count = 0.0;
    for (const Sphere& sphere : spheres) {
        if (!sphere.isLeashed) {
            sum += sphere.position;
            count += 1.0;
        }
    }
    return sum / std::max(count, 1.0);
}

btRigidBody& bodyOf(const btBroadphaseProxy& proxy)
{
    return *static_cast<btRigidBody*>(proxy.m_clientObject);
}

} // namespace

class SphereSolver::Engine {
public:
    explicit Engine(const SwarmSpheres& settings);

    void solve(std::span<Sphere> spheres, const Obstacles& obstacles, double seconds);

    [[nodiscard]] std::span<const Contact> levelContacts() const { return m_levelContacts; }

private:
    void place(btRigidBody& body, const glm::dvec3& position, const glm::dvec3& velocity);
    void leaveBroadphase(btRigidBody& body);
    void findSphereContacts();
    void findObstacleContacts(btRigidBody& body, const glm::dvec3& position,
                              const SolidList& solids, std::span<const BedSphere> bed);
    void addContact(btRigidBody& body, btRigidBody& other, const Nearest& nearest, double friction);

    SwarmSpheres m_settings;
    btAxisSweep3 m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btContactSolverInfo m_solverInfo;

    btSphereShape m_shape;
    std::deque<btRigidBody> m_bodies;
    btRigidBody m_level;
    btRigidBody m_bed;

    std::vector<btCollisionObject*> m_collidingBodies;
    std::deque<btPersistentManifold> m_manifoldPool;
    std::vector<btPersistentManifold*> m_manifolds;
    std::vector<Contact> m_levelContacts;
    std::vector<Nearest> m_nearSurfaces;
};

SphereSolver::Engine::Engine(const SwarmSpheres& settings)
    : m_settings(settings)
    , m_broadphase(toBullet(glm::dvec3(-broadphaseReach * settings.radius)),
                   toBullet(glm::dvec3(broadphaseReach * settings.radius)),
                   static_cast<unsigned short>(settings.count + 1), nullptr, true)
    , m_shape(static_cast<btScalar>(settings.radius))
    , m_level(0.0F, nullptr, nullptr)
    , m_bed(0.0F, nullptr, nullptr)
{
    m_bed.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    // A thread-safe build of Bullet looks up kinematic bodies by this, which only a world sets.
    m_bed.setWorldArrayIndex(0);

    // Without split impulses an overlap is undone by velocity, which makes a landing splash.
    m_solverInfo.m_splitImpulse = 0;
    m_solverInfo.m_erp2 = overlapRecovery;
    m_solverInfo.m_numIterations = settings.iterations;
    m_solverInfo.m_restitutionVelocityThreshold = slowestBounce;

    for (int index = 0; index < settings.count; ++index) {
        // Equal masses cancel out, and a body that is given no inertia never turns.
        m_bodies.emplace_back(1.0F, nullptr, &m_shape);
    }
}

void SphereSolver::Engine::solve(std::span<Sphere> spheres, const Obstacles& obstacles,
                                 double seconds)
{
    m_collidingBodies.clear();
    m_manifolds.clear();
    m_levelContacts.clear();

    const glm::dvec3 origin = centreOfColliding(spheres);
    for (std::size_t index = 0; index < spheres.size(); ++index) {
        if (spheres[index].isLeashed) {
            leaveBroadphase(m_bodies[index]);
        } else {
            place(m_bodies[index], spheres[index].position - origin, spheres[index].velocity);
        }
    }
    m_bed.setLinearVelocity(toBullet(obstacles.bedVelocity));

    // The solver honours its last rows best, so those of the level come last.
    findSphereContacts();
    for (std::size_t index = 0; index < spheres.size(); ++index) {
        if (!spheres[index].isLeashed) {
            findObstacleContacts(m_bodies[index], spheres[index].position,
                                 obstacles.solidsNear[index], obstacles.bed);
        }
    }
    if (m_manifolds.empty()) {
        return;
    }

    m_solverInfo.m_timeStep = static_cast<btScalar>(seconds);
    m_solver.solveGroup(m_collidingBodies.data(), static_cast<int>(m_collidingBodies.size()),
                        m_manifolds.data(), static_cast<int>(m_manifolds.size()), nullptr, 0,
                        m_solverInfo, nullptr, nullptr);

    for (std::size_t index = 0; index < spheres.size(); ++index) {
        if (!spheres[index].isLeashed) {
            spheres[index].velocity = fromBullet(m_bodies[index].getLinearVelocity());
        }
    }
}

void SphereSolver::Engine::place(btRigidBody& body, const glm::dvec3& position,
                                 const glm::dvec3& velocity)
{
    body.getWorldTransform().setOrigin(toBullet(position));
    body.setLinearVelocity(toBullet(velocity));
    m_collidingBodies.push_back(&body);

    const btVector3 low = toBullet(position - m_settings.radius);
    const btVector3 high = toBullet(position + m_settings.radius);
    if (body.getBroadphaseHandle() == nullptr) {
        body.setBroadphaseHandle(m_broadphase.createProxy(low, high, SPHERE_SHAPE_PROXYTYPE, &body,
                                                          btBroadphaseProxy::DefaultFilter,
                                                          btBroadphaseProxy::AllFilter, nullptr));
    } else {
        m_broadphase.setAabb(body.getBroadphaseHandle(), low, high, nullptr);
    }
}

void SphereSolver::Engine::leaveBroadphase(btRigidBody& body)
{
    if (body.getBroadphaseHandle() != nullptr) {
        m_broadphase.destroyProxy(body.getBroadphaseHandle(), nullptr);
        body.setBroadphaseHandle(nullptr);
    }
}

void SphereSolver::Engine::findSphereContacts()
{
    const double diameter = 2.0 * m_settings.radius;
    // As in Bullet, the friction between two bodies is the product of their own. The level's is 1.
    const double friction = m_settings.friction * m_settings.friction;
    const btBroadphasePairArray& pairs =
        m_broadphase.getOverlappingPairCache()->getOverlappingPairArray();
    for (int index = 0; index < pairs.size(); ++index) {
        btRigidBody& first = bodyOf(*pairs[index].m_pProxy0);
        btRigidBody& second = bodyOf(*pairs[index].m_pProxy1);
        const glm::dvec3 offset =
            fromBullet(first.getCenterOfMassPosition() - second.getCenterOfMassPosition());
        if (glm::dot(offset, offset) < diameter * diameter) {
            // Two spheres in one place part along a slant, so that they don't stay stacked.
            constexpr glm::dvec3 slant(0.48, 0.6, 0.64);
            addContact(first, second,
                       {glm::length(offset) - m_settings.radius, directionOr(offset, slant)},
                       friction);
        }
    }
}

void SphereSolver::Engine::findObstacleContacts(btRigidBody& body, const glm::dvec3& position,
                                                const SolidList& solids,
                                                std::span<const BedSphere> bed)
{
    const double reach = m_settings.radius * (1.0 + contactMargin);
    for (const BedSphere& bedSphere : bed) {
        const glm::dvec3 offset = position - bedSphere.position;
        const double distance = glm::length(offset) - bedSphere.radius;
        // A sphere that is caught under the bed may rise through it.
        if (distance < reach && offset.y > 0.0) {
            addContact(body, m_bed, {distance, directionOr(offset, worldUp)}, m_settings.friction);
        }
    }
    m_nearSurfaces.clear();
    for (const Solid* solid : solids) {
        if (const Nearest nearest = nearestSurface(*solid, position); nearest.distance < reach) {
            m_nearSurfaces.push_back(nearest);
        }
    }
    for (const Nearest& nearest : m_nearSurfaces) {
        // An edge that lies in or behind a nearer face is only a seam, and would be felt as a bump.
        const auto hides = [&](const Nearest& face) {
            return face.distance > 0.0 && face.distance < nearest.distance &&
                   nearest.distance * glm::dot(nearest.normal, face.normal) > face.distance - 1e-4;
        };
        if (std::ranges::none_of(m_nearSurfaces, hides)) {
            addContact(body, m_level, nearest, m_settings.friction);
            m_levelContacts.push_back(
                {position - nearest.normal * nearest.distance, nearest.normal});
        }
    }
}

/// `nearest` is the surface of `other` as seen from the centre of `body`.
void SphereSolver::Engine::addContact(btRigidBody& body, btRigidBody& other, const Nearest& nearest,
                                      double friction)
{
    if (m_manifolds.size() == m_manifoldPool.size()) {
        m_manifoldPool.emplace_back(nullptr, nullptr, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
    }
    btPersistentManifold& manifold = m_manifoldPool[m_manifolds.size()];
    m_manifolds.push_back(&manifold);
    manifold.setBodies(&body, &other);
    manifold.setNumContacts(1);

    const btVector3 normal = toBullet(nearest.normal);
    const btVector3& centre = body.getCenterOfMassPosition();
    const btVector3 unused(0, 0, 0);
    btManifoldPoint& point = manifold.getContactPoint(0);
    point = btManifoldPoint(unused, unused, normal,
                            static_cast<btScalar>(nearest.distance - m_settings.radius));
    point.m_positionWorldOnA = centre - normal * m_shape.getRadius();
    point.m_positionWorldOnB = centre - normal * static_cast<btScalar>(nearest.distance);
    point.m_combinedFriction = static_cast<btScalar>(friction);
    point.m_combinedRestitution = static_cast<btScalar>(m_settings.bounce);
}

SphereSolver::SphereSolver(const SwarmSpheres& settings)
    : m_engine(std::make_unique<Engine>(settings))
{
}

SphereSolver::~SphereSolver() = default;

void SphereSolver::solve(std::span<Sphere> spheres, const Obstacles& obstacles, double seconds)
{
    m_engine->solve(spheres, obstacles, seconds);
}

std::span<const Contact> SphereSolver::levelContacts() const
{
    return m_engine->levelContacts();
}

} // namespace slimewright
