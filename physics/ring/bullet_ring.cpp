#include "physics/ring/bullet_ring.h"

#include "physics/ring/spring_solver.h"
#include "physics/world/bullet_vectors.h"

#include <algorithm>
#include <deque>

namespace slimewright {
namespace {

btVector3 inPlane(const glm::dvec2& vector)
{
    return toBullet({vector, 0.0});
}

/// One side of a contact.
struct Party {
    btRigidBody* body = nullptr;
    std::int64_t name = 0; ///< The same from tick to tick.
    glm::dvec2 position{0.0};
    glm::dvec2 velocity{0.0};
    double radius = 0.0;
};

/// Whether a disc that is nearest to a corner, or is heading beyond its edge, will miss the
/// obstacle. A contact is a whole line, and would turn it aside all the same.
bool passesBy(const Polygon& corners, const NearestEdge& nearest, const Party& disc,
              const glm::dvec2& way)
{
    if (nearest.distance + glm::dot(way, nearest.normal) >= disc.radius) {
        return false;
    }
    const glm::dvec2 end = disc.position + way;
    const double share =
        std::max(0.0, nearest.distance) / std::max(1e-12, -glm::dot(way, nearest.normal));
    const glm::dvec2 deepest = disc.position + way * std::min(1.0, share);
    const auto isGrazed = [&](const glm::dvec2& corner) {
        const glm::dvec2 closest = disc.position + way * shareNearest(disc.position, end, corner);
        return glm::distance(closest, corner) < disc.radius;
    };
    return nearestEdge(corners, deepest).distance >= disc.radius &&
           nearestEdge(corners, end).distance >= disc.radius &&
           std::ranges::none_of(corners, isGrazed);
}

struct ContactRecord {
    std::int64_t disc = 0;
    std::int64_t other = 0;
    btScalar impulse = 0.0F;
};

class BulletRing final : public RingEngine {
public:
    BulletRing(const RingSlime& slime, const RingLayout& layout);

    void step(RingState& state) override;

private:
    /// Obstacles are named -1, -2 and so on, the ring's discs from 0, and pebbles after those.
    static std::int64_t nameOfObstacle(std::size_t index)
    {
        return -1 - static_cast<std::int64_t>(index);
    }

    void placeBodies(const RingState& state);
    void place(btRigidBody& body, std::int64_t name, const Disc& disc, double radius);
    void findContacts(const RingState& state);
    void addContactIfNear(const Party& disc, const Party& other, double gap,
                          const glm::dvec2& normal);
    void noteImpulses(RingState& state);
    void advance(Disc& disc, const btRigidBody& body) const;

    RingSlime m_slime;
    double m_restArea;
    SpringSolver m_solver;
    btContactSolverInfo m_solverInfo;

    std::deque<btRigidBody> m_discs;
    std::deque<btRigidBody> m_pebbles;
    std::deque<btRigidBody> m_obstacles;
    std::deque<SpringJoint> m_springs;
    std::deque<btPersistentManifold> m_manifoldPool;

    std::vector<Party> m_moving; ///< The ring's discs, then the pebbles.
    std::vector<btCollisionObject*> m_bodies;
    std::vector<btTypedConstraint*> m_joints;
    std::vector<btPersistentManifold*> m_manifolds;
    std::vector<ContactRecord> m_contacts;
    std::vector<ContactRecord> m_lastContacts; ///< Those that pressed.
};

BulletRing::BulletRing(const RingSlime& slime, const RingLayout& layout)
    : m_slime(slime)
    , m_restArea(areaOf(layout.outline))
    , m_solver({slime.springs.frequency, slime.springs.dampingRatio, slime.world.tickSeconds()})
{
    m_solverInfo.m_timeStep = static_cast<btScalar>(slime.world.tickSeconds());
    m_solverInfo.m_numIterations = slime.springs.iterations;
    m_solverInfo.m_splitImpulse = 0;
    m_solverInfo.m_erp2 = BulletRingRules::overlapRecovery;
    m_solverInfo.m_warmstartingFactor = BulletRingRules::contactWarmStart;
    // Bullet would stop once its own rows were still, though the area row was not.
    m_solverInfo.m_leastSquaresResidualThreshold = -1.0F;

    for (std::size_t index = 0; index <= layout.outline.size(); ++index) {
        // A body that is given no inertia never turns.
        m_discs.emplace_back(static_cast<btScalar>(slime.shape.segmentMass), nullptr, nullptr);
        m_discs.back().setFlags(0);
    }
    const SoftSpring soft(slime.springs.frequency, slime.springs.dampingRatio,
                          slime.world.tickSeconds());
    for (const RingSpring& spring : layout.springs) {
        m_joints.push_back(&m_springs.emplace_back(m_discs[spring.first], m_discs[spring.second],
                                                   layout.restLength(spring), soft.biasRate));
    }
}

void BulletRing::step(RingState& state)
{
    placeBodies(state);
    findContacts(state);
    if (m_slime.cures.areaFrequency > 0.0) {
        const SoftSpring spring =
            AreaRow::springOf(m_slime.cures.areaFrequency, m_slime.world.tickSeconds());
        m_solver.setAreaRow({state.outline(), m_restArea, spring}, state.segments().size());
    }

    m_solver.solveGroup(m_bodies.data(), static_cast<int>(m_bodies.size()), m_manifolds.data(),
                        static_cast<int>(m_manifolds.size()), m_joints.data(),
                        static_cast<int>(m_joints.size()), m_solverInfo, nullptr, nullptr);

    noteImpulses(state);
    for (std::size_t index = 0; index < state.discs.size(); ++index) {
        advance(state.discs[index], m_discs[index]);
    }
    for (std::size_t index = 0; index < state.pebbles.size(); ++index) {
        advance(state.pebbles[index].disc, m_pebbles[index]);
    }
}

void BulletRing::placeBodies(const RingState& state)
{
    m_moving.clear();
    m_bodies.clear();
    for (std::size_t index = 0; index < state.discs.size(); ++index) {
        place(m_discs[index], static_cast<std::int64_t>(index), state.discs[index],
              m_slime.shape.segmentRadius);
    }
    for (std::size_t index = 0; index < state.pebbles.size(); ++index) {
        const Pebble& pebble = state.pebbles[index];
        if (index == m_pebbles.size()) {
            m_pebbles.emplace_back(1.0F, nullptr, nullptr).setFlags(0);
        }
        m_pebbles[index].setMassProps(static_cast<btScalar>(pebble.mass), {0, 0, 0});
        place(m_pebbles[index], std::ssize(state.discs) + pebble.id, pebble.disc, pebble.radius);
    }
    for (std::size_t index = 0; index < state.obstacles.size(); ++index) {
        if (index == m_obstacles.size()) {
            m_obstacles.emplace_back(0.0F, nullptr, nullptr)
                .setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        }
        m_obstacles[index].setLinearVelocity(inPlane(state.obstacles[index].velocity));
        m_bodies.push_back(&m_obstacles[index]);
    }
}

void BulletRing::place(btRigidBody& body, std::int64_t name, const Disc& disc, double radius)
{
    const glm::dvec2 fall(0.0, -m_slime.world.gravity * m_slime.world.tickSeconds());
    body.getWorldTransform().setOrigin(inPlane(disc.position));
    body.setLinearVelocity(inPlane(disc.velocity + fall));
    m_moving.push_back({&body, name, disc.position, disc.velocity + fall, radius});
    m_bodies.push_back(&body);
}

void BulletRing::findContacts(const RingState& state)
{
    m_manifolds.clear();
    m_contacts.clear();
    const std::span<const Party> moving = m_moving;
    for (const Party& pebble : moving.subspan(state.discs.size())) {
        for (const Party& own : moving.first(state.discs.size())) {
            const glm::dvec2 offset = pebble.position - own.position;
            const glm::dvec2 way = (pebble.velocity - own.velocity) * m_slime.world.tickSeconds();
            const glm::dvec2 nearest =
                offset + way * shareNearest(offset, offset + way, {0.0, 0.0});
            // A contact is a whole line, which would also stop a pebble that is going to miss.
            if (const double radii = pebble.radius + own.radius; glm::length(nearest) < radii) {
                addContactIfNear(pebble, own, glm::length(offset) - radii,
                                 directionOr(offset, glm::dvec2(0.0, 1.0)));
            }
        }
    }
    // The solver honours its last rows best, so those of the obstacles come last.
    for (std::size_t index = 0; index < state.obstacles.size(); ++index) {
        const Obstacle& obstacle = state.obstacles[index];
        const Party fixed{.body = &m_obstacles[index],
                          .name = nameOfObstacle(index),
                          .velocity = obstacle.velocity};
        for (const Party& disc : moving) {
            const NearestEdge nearest = nearestEdge(obstacle.corners, disc.position);
            const glm::dvec2 way = (disc.velocity - fixed.velocity) * m_slime.world.tickSeconds();
            if (!passesBy(obstacle.corners, nearest, disc, way)) {
                addContactIfNear(disc, fixed, nearest.distance - disc.radius, nearest.normal);
            }
        }
    }
}

/// The normal points from `other` to `disc`.
void BulletRing::addContactIfNear(const Party& disc, const Party& other, double gap,
                                  const glm::dvec2& normal)
{
    const double closing = std::max(0.0, glm::dot(other.velocity - disc.velocity, normal));
    if (gap >= BulletRingRules::contactReach * m_slime.shape.radius +
                   closing * m_slime.world.tickSeconds()) {
        return;
    }
    if (m_manifolds.size() == m_manifoldPool.size()) {
        m_manifoldPool.emplace_back(nullptr, nullptr, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
    }
    btPersistentManifold& manifold = m_manifoldPool[m_manifolds.size()];
    m_manifolds.push_back(&manifold);
    m_contacts.push_back({disc.name, other.name});
    manifold.setBodies(disc.body, other.body);
    manifold.setNumContacts(1);

    // Nothing turns, so it makes no difference where they touch.
    const btVector3 unused(0, 0, 0);
    btManifoldPoint& point = manifold.getContactPoint(0);
    point = btManifoldPoint(unused, unused, inPlane(normal), static_cast<btScalar>(gap));
    point.m_positionWorldOnA = unused;
    point.m_positionWorldOnB = unused;
    point.m_combinedFriction = static_cast<btScalar>(m_slime.shape.friction);
    for (const ContactRecord& last : m_lastContacts) {
        if (last.disc == disc.name && last.other == other.name) {
            point.m_appliedImpulse = last.impulse;
        }
    }
}

void BulletRing::noteImpulses(RingState& state)
{
    m_lastContacts.clear();
    for (std::size_t index = 0; index < m_contacts.size(); ++index) {
        m_contacts[index].impulse = m_manifolds[index]->getContactPoint(0).m_appliedImpulse;
        if (m_contacts[index].impulse > 0.0F) {
            m_lastContacts.push_back(m_contacts[index]);
        }
    }
    for (std::size_t index = 0; index < state.obstacles.size(); ++index) {
        double impulse = 0.0;
        for (const ContactRecord& contact : m_lastContacts) {
            impulse += contact.other == nameOfObstacle(index) ? contact.impulse : 0.0;
        }
        state.obstacles[index].load = impulse * m_slime.world.tickRate;
    }
}

void BulletRing::advance(Disc& disc, const btRigidBody& body) const
{
    disc.velocity = fromBullet(body.getLinearVelocity());
    disc.position = fromBullet(body.getCenterOfMassPosition() +
                               body.getLinearVelocity() * m_solverInfo.m_timeStep);
}

} // namespace

std::unique_ptr<RingEngine> makeBulletRing(const RingSlime& slime, const RingLayout& layout)
{
    return std::make_unique<BulletRing>(slime, layout);
}

} // namespace slimewright
