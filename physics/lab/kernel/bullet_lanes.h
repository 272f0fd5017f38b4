// Highway includes this once for each instruction set, which is why its guard toggles.
#if defined(SLIMEWRIGHT_BULLET_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SLIMEWRIGHT_BULLET_LANES
#undef SLIMEWRIGHT_BULLET_LANES
#else
#define SLIMEWRIGHT_BULLET_LANES
#endif

#include "physics/lab/kernel/ring_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace slimewright::HWY_NAMESPACE {

/// A tick of the ring on Bullet, over a flat floor.
class BulletLanes {
public:
    explicit BulletLanes(RingLanes& ring);

    void step();

private:
    /// What a pass of the solver touches of a spring, kept small so that all stay in the cache.
    struct Row {
        Pair along;
        Lanes drive; ///< The impulse that the next pass would add if the two ends kept pace.
    };

    struct Ends {
        Pair* first = nullptr; ///< Velocities.
        Pair* second = nullptr;
    };

    struct Contact {
        Lanes leastRise; ///< m/s
        Lanes impulse;
        Lanes frictionImpulse;
    };

    void prepareContacts();
    void prepareSprings();
    void solveSprings();
    void solveContacts();

    RingLanes& m_ring;
    LaneVector<Row> m_rows;
    std::vector<Ends> m_ends;
    std::vector<float> m_restLengths; ///< In ring radii.
    LaneVector<Lanes> m_targets;      ///< Each row's drive before it has any impulse.
    LaneVector<Contact> m_contacts;
};

inline BulletLanes::BulletLanes(RingLanes& ring)
    : m_ring(ring)
    , m_rows(ring.unitLayout.springs.size(), {{all(0), all(0)}, all(0)})
    , m_targets(m_rows.size(), all(0))
    , m_contacts(ring.positions.size(), {all(0), all(0), all(0)})
{
    for (const RingSpring& spring : ring.unitLayout.springs) {
        m_ends.push_back({&ring.velocities[spring.first], &ring.velocities[spring.second]});
        m_restLengths.push_back(static_cast<float>(ring.unitLayout.restLength(spring)));
    }
}

inline void BulletLanes::step()
{
    m_ring.recentre();
    m_ring.fall();
    prepareContacts();
    prepareSprings();
    if (m_ring.hasAreaRow) {
        m_ring.prepareAreaRow();
    }
    for (int iteration = 0; iteration < m_ring.iterations; ++iteration) {
        if (m_ring.hasAreaRow) {
            m_ring.solveAreaRow();
        }
        solveSprings();
        solveContacts();
    }
    for (std::size_t index = 0; index < m_ring.positions.size(); ++index) {
        m_ring.positions[index] =
            plusScaled(m_ring.positions[index], m_ring.velocities[index], m_ring.seconds);
    }
}

inline void BulletLanes::prepareContacts()
{
    const Lanes rate = all(1) / m_ring.seconds;
    const Lanes reach = m_ring.radius * all(BulletRingRules::contactReach);
    for (std::size_t index = 0; index < m_contacts.size(); ++index) {
        Contact& contact = m_contacts[index];
        Lanes& rise = m_ring.velocities[index].y;
        const Lanes gap = m_ring.positions[index].y - m_ring.segmentRadius;
        const LaneMask isNear = gap < hn::NegMulAdd(hn::Min(rise, all(0)), m_ring.seconds, reach);
        const Lanes allowed =
            hn::IfThenElse(gap > all(0), gap, gap * all(BulletRingRules::overlapRecovery));
        contact.leastRise = hn::IfThenElse(isNear, hn::Neg(allowed * rate), all(-1e30));
        contact.impulse =
            hn::IfThenElseZero(isNear, contact.impulse * all(BulletRingRules::contactWarmStart));
        contact.frictionImpulse = all(0);
        rise += contact.impulse;
    }
}

inline void BulletLanes::prepareSprings()
{
    const Lanes targetRate = m_ring.spring.massScale * m_ring.spring.biasRate * all(-0.5);
    const Lanes impulseScale = m_ring.spring.impulseScale;
    const Lanes toImpulse = all(1) / impulseScale;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const RingSpring& spring = m_ring.unitLayout.springs[index];
        const Pair offset = minus(m_ring.positions[spring.second], m_ring.positions[spring.first]);
        const Lanes length = hn::Sqrt(dot(offset, offset));
        const Lanes inverse = all(1) / length;
        const Pair along = choose(length < all(BulletRingRules::shortestSpring), {all(1), all(0)},
                                  {offset.x * inverse, offset.y * inverse});

        // The last tick's impulse is what its drive fell short of its target by.
        const Lanes shortfall = m_targets[index] - m_rows[index].drive;
        const Lanes impulse = shortfall * toImpulse;
        m_targets[index] = targetRate * m_ring.stretchOf(length, m_restLengths[index]);
        m_rows[index] = {along, m_targets[index] - shortfall};

        const Ends ends = m_ends[index];
        *ends.first = minusScaled(*ends.first, along, impulse);
        *ends.second = plusScaled(*ends.second, along, impulse);
    }
}

/// Nearly all of the time goes here.
inline void BulletLanes::solveSprings()
{
    const Lanes mass = m_ring.spring.massScale * all(0.5);
    const Lanes impulseScale = m_ring.spring.impulseScale;
    const Ends* ends = m_ends.data();
    for (Row& row : std::span(m_rows)) {
        Pair& firstEnd = *ends->first;
        Pair& secondEnd = *ends->second;
        ++ends;
        const Pair first = firstEnd;
        const Pair second = secondEnd;
        const Pair along = row.along;
        const Lanes impulse = hn::NegMulAdd(mass, dot(along, minus(second, first)), row.drive);
        row.drive = hn::NegMulAdd(impulseScale, impulse, row.drive);
        firstEnd = minusScaled(first, along, impulse);
        secondEnd = plusScaled(second, along, impulse);
    }
}

inline void BulletLanes::solveContacts()
{
    for (std::size_t index = 0; index < m_contacts.size(); ++index) {
        Contact& contact = m_contacts[index];
        Pair& velocity = m_ring.velocities[index];
        const Lanes impulse = hn::Max(contact.impulse + (contact.leastRise - velocity.y), all(0));
        velocity.y += impulse - contact.impulse;
        contact.impulse = impulse;

        // Bullet leaves friction as it is while the contact does not press.
        const Lanes grip = m_ring.friction * impulse;
        const Lanes wanted = hn::Clamp(contact.frictionImpulse - velocity.x, hn::Neg(grip), grip);
        const Lanes friction = hn::IfThenElse(impulse > all(0), wanted, contact.frictionImpulse);
        velocity.x += friction - contact.frictionImpulse;
        contact.frictionImpulse = friction;
    }
}

} // namespace slimewright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
