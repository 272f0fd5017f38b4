#include "physics/swarm/sphere_solver.h"

#include "physics/world/bullet_vectors.h"

#include <btBulletDynamicsCommon.h>

#include <deque>

namespace slimewright {
namespace {

/// Half the width of the broadphase, in sphere radii. Spheres beyond it still collide rightly.
constexpr btScalar broadphaseReach = 400.0F;

/// A sphere this many radii from a surface is stopped from closing the rest of the gap too fast.
constexpr double contactMargin = 0.2;

btDefaultCollisionConstructionInfo poolsFor(int sphereCount)
{
    // A packed sphere's box overlaps about 20 others, and each overlap is shared by two.
    constexpr int pairsToASphere = 14;
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = pairsToASphere * sphereCount;
    pools.m_defaultMaxCollisionAlgorithmPoolSize = pairsToASphere * sphereCount;
    return pools;
}

/// Skips the pairs whose boxes overlap but whose spheres do not, which is most of them.
void collideIfTouching(btBroadphasePair& pair, btCollisionDispatcher& dispatcher, const btDispatcherInfo& info)
{
    const auto* first = static_cast<const btCollisionObject*>(pair.m_pProxy0->m_clientObject);
    const auto* second = static_cast<const btCollisionObject*>(pair.m_pProxy1->m_clientObject);
    const btScalar diameter = 2.0F * static_cast<const btSphereShape*>(first->getCollisionShape())->getRadius();
    const btVector3 offset = first->getWorldTransform().getOrigin() - second->getWorldTransform().getOrigin();
    if (offset.length2() <= diameter * diameter) {
        btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
    }
}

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

} // namespace

class SphereSolver::Engine {
public:
    explicit Engine(const SwarmSpheres& settings);
    ~Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    void solve(std::span<Sphere> spheres, const Obstacles& obstacles, double seconds);

    std::vector<glm::dvec3> separations;
    std::vector<Contact> levelContacts;

private:
    void place(btRigidBody& body, const Sphere& sphere);
    void leaveBroadphase(btRigidBody& body);
    void findSphereContacts();
    void findObstacleContacts(btRigidBody& body, const glm::dvec3& position, const SolidList& solids, std::span<const BedSphere> bed);
    void addContact(btRigidBody& body, btRigidBody& obstacle, const glm::dvec3& position, const Nearest& nearest);

    SwarmSpheres m_settings;
    glm::dvec3 m_origin{0.0};

    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher;
    btAxisSweep3 m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btContactSolverInfo m_solverInfo;

    btSphereShape m_shape;
    std::deque<btRigidBody> m_bodies;
    btRigidBody m_level;
    btRigidBody m_bed;

    std::deque<btPersistentManifold> m_obstacleManifolds;
    std::size_t m_obstacleManifoldsInUse = 0;
    std::vector<btCollisionObject*> m_collidingBodies;
    std::vector<btPersistentManifold*> m_manifolds;
};

SphereSolver::Engine::Engine(const SwarmSpheres& settings)
    : m_settings(settings)
    , m_configuration(poolsFor(settings.count))
    , m_dispatcher(&m_configuration)
    , m_broadphase(toBullet(glm::dvec3(-broadphaseReach * settings.radius)),
                   toBullet(glm::dvec3(broadphaseReach * settings.radius)),
                   static_cast<unsigned short>(settings.count + 1), nullptr, true)
    , m_shape(static_cast<btScalar>(settings.radius))
    , m_level(0.0F, nullptr, nullptr)
    , m_bed(0.0F, nullptr, nullptr)
{
    m_dispatcher.setNearCallback(collideIfTouching);
    m_bed.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);

    m_solverInfo.m_numIterations = settings.iterations;
    m_solverInfo.m_splitImpulsePenetrationThreshold = 0.0F;
    m_solverInfo.m_erp2 = 0.4F;
    m_solverInfo.m_restitutionVelocityThreshold = 1.0F;

    for (int index = 0; index < settings.count; ++index) {
        // Equal masses cancel out, and with no inertia given a body never turns. Bullet multiplies
        // the frictions of a pair, and their bounces.
        btRigidBody& body = m_bodies.emplace_back(1.0F, nullptr, &m_shape);
        body.setFriction(static_cast<btScalar>(settings.friction));
        body.setRestitution(static_cast<btScalar>(std::sqrt(settings.bounce)));
    }
}

SphereSolver::Engine::~Engine()
{
    // One pass over the pairs. Destroying the proxies one by one would take a pass for each.
    btOverlappingPairCache& cache = *m_broadphase.getOverlappingPairCache();
    for (int index = 0; index < cache.getNumOverlappingPairs(); ++index) {
        cache.cleanOverlappingPair(cache.getOverlappingPairArray()[index], &m_dispatcher);
    }
}

void SphereSolver::Engine::solve(std::span<Sphere> spheres, const Obstacles& obstacles, double seconds)
{
    m_origin = centreOfColliding(spheres);
    m_collidingBodies.clear();
    m_manifolds.clear();
    m_obstacleManifoldsInUse = 0;
    levelContacts.clear();
    separations.assign(spheres.size(), glm::dvec3(0.0));

    for (std::size_t index = 0; index < spheres.size(); ++index) {
        if (spheres[index].isLeashed) {
            leaveBroadphase(m_bodies[index]);
        } else {
            place(m_bodies[index], spheres[index]);
        }
    }

    // The solver honours its last rows best, so those of the level come last.
    findSphereContacts();
    m_bed.setLinearVelocity(toBullet(obstacles.bedVelocity));
    for (std::size_t index = 0; index < spheres.size(); ++index) {
        if (!spheres[index].isLeashed) {
            findObstacleContacts(m_bodies[index], spheres[index].position, obstacles.solidsNear[index], obstacles.bed);
        }
    }
    if (m_manifolds.empty()) {
        return;
    }

    m_solverInfo.m_timeStep = static_cast<btScalar>(seconds);
    m_solver.solveGroup(m_collidingBodies.data(), static_cast<int>(m_collidingBodies.size()),
                        m_manifolds.data(), static_cast<int>(m_manifolds.size()), nullptr, 0,
                        m_solverInfo, nullptr, &m_dispatcher);

    for (std::size_t index = 0; index < spheres.size(); ++index) {
        Sphere& sphere = spheres[index];
        if (!sphere.isLeashed) {
            const btRigidBody& body = m_bodies[index];
            sphere.velocity = fromBullet(body.getLinearVelocity());
            separations[index] = fromBullet(body.getWorldTransform().getOrigin() - toBullet(sphere.position - m_origin));
        }
    }
}

void SphereSolver::Engine::place(btRigidBody& body, const Sphere& sphere)
{
    const btVector3 centre = toBullet(sphere.position - m_origin);
    body.getWorldTransform().setOrigin(centre);
    body.setLinearVelocity(toBullet(sphere.velocity));
    m_collidingBodies.push_back(&body);

    const btVector3 reach = toBullet(glm::dvec3(m_settings.radius));
    if (body.getBroadphaseHandle() == nullptr) {
        body.setBroadphaseHandle(m_broadphase.createProxy(centre - reach, centre + reach, SPHERE_SHAPE_PROXYTYPE, &body,
            btBroadphaseProxy::DefaultFilter, btBroadphaseProxy::AllFilter, &m_dispatcher));
    } else {
        m_broadphase.setAabb(body.getBroadphaseHandle(), centre - reach, centre + reach, &m_dispatcher);
    }
}

void SphereSolver::Engine::leaveBroadphase(btRigidBody& body)
{
    if (body.getBroadphaseHandle() != nullptr) {
        m_broadphase.destroyProxy(body.getBroadphaseHandle(), &m_dispatcher);
        body.setBroadphaseHandle(nullptr);
    }
}

void SphereSolver::Engine::findSphereContacts()
{
    const std::span<btPersistentManifold*> old(m_dispatcher.getInternalManifoldPointer(), static_cast<std::size_t>(m_dispatcher.getNumManifolds()));
    for (btPersistentManifold* manifold : old) {
        manifold->setNumContacts(0);
    }
    m_dispatcher.dispatchAllCollisionPairs(m_broadphase.getOverlappingPairCache(), btDispatcherInfo(), &m_dispatcher);
    for (int index = 0; index < m_dispatcher.getNumManifolds(); ++index) {
        btPersistentManifold* manifold = m_dispatcher.getManifoldByIndexInternal(index);
        if (manifold->getNumContacts() > 0) {
            m_manifolds.push_back(manifold);
        }
    }
}

void SphereSolver::Engine::findObstacleContacts(btRigidBody& body, const glm::dvec3& position, const SolidList& solids, std::span<const BedSphere> bed)
{
    const double reach = m_settings.radius * (1.0 + contactMargin);
    for (const BedSphere& bedSphere : bed) {
        const glm::dvec3 offset = position - bedSphere.position;
        const double distance = glm::length(offset) - bedSphere.radius;
        // A sphere that is caught under the bed may rise through it.
        if (distance < reach && offset.y > 0.0) {
            addContact(body, m_bed, position, {distance, directionOr(offset, worldUp)});
        }
    }
    for (const Solid* solid : solids) {
        const Nearest nearest = nearestSurface(*solid, position);
        if (nearest.distance < reach) {
            addContact(body, m_level, position, nearest);
            levelContacts.push_back({position - nearest.normal * nearest.distance, nearest.normal});
        }
    }
}

void SphereSolver::Engine::addContact(btRigidBody& body, btRigidBody& obstacle, const glm::dvec3& position, const Nearest& nearest)
{
    const btVector3 normal = toBullet(nearest.normal);
    const btVector3 centre = toBullet(position - m_origin);
    btManifoldPoint point(btVector3(0, 0, 0), btVector3(0, 0, 0), normal, static_cast<btScalar>(nearest.distance - m_settings.radius));
    point.m_positionWorldOnA = centre - normal * m_shape.getRadius();
    point.m_positionWorldOnB = centre - normal * static_cast<btScalar>(nearest.distance);
    point.m_combinedFriction = static_cast<btScalar>(m_settings.friction);
    point.m_combinedRestitution = static_cast<btScalar>(m_settings.bounce);

    if (m_obstacleManifoldsInUse == m_obstacleManifolds.size()) {
        m_obstacleManifolds.emplace_back(nullptr, nullptr, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
    }
    btPersistentManifold& manifold = m_obstacleManifolds[m_obstacleManifoldsInUse++];
    manifold.setBodies(&body, &obstacle);
    manifold.setNumContacts(0);
    manifold.addManifoldPoint(point);
    m_manifolds.push_back(&manifold);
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

std::span<const glm::dvec3> SphereSolver::separations() const
{
    return m_engine->separations;
}

std::span<const Contact> SphereSolver::levelContacts() const
{
    return m_engine->levelContacts;
}

} // namespace slimewright
