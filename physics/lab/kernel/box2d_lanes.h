// Highway includes this once for each instruction set, which is why its guard toggles.
#if defined(SLIMEWRIGHT_BOX2D_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SLIMEWRIGHT_BOX2D_LANES
#undef SLIMEWRIGHT_BOX2D_LANES
#else
#define SLIMEWRIGHT_BOX2D_LANES
#endif

#include "physics/lab/kernel/ring_lanes.h"
#include "physics/lab/ring/box2d_ring.h"

#include <box2d/b2_common.h>

HWY_BEFORE_NAMESPACE();
namespace slimewright::HWY_NAMESPACE {

/// A tick of the ring on Box2D, over a flat floor, without continuous collision.
///
/// Box2D solves joints in the order in which it walks the island: all of the centre's, then what
/// is left of the first segment's, and so on, each time from the last segment down. The disc that
/// such a run shares is called its hub here, and stays in registers.
class Box2dLanes {
public:
    explicit Box2dLanes(RingLanes& ring);

    void step();

private:
    struct Row {
        Pair along; ///< Away from the hub.
        Lanes cosineToLast;
        Lanes drive; ///< The impulse that the next pass would add if the two ends kept pace.

        /// A joint also keeps its ends from passing through each other. That row is idle unless
        /// they part more slowly than this, which is rare, and then it is skipped.
        Lanes limitGate;
    };

    struct RowMemory {
        Lanes target; ///< The drive before it has any impulse.
        Lanes limitBias;
        Lanes limitImpulse;
    };

    struct Hub {
        std::size_t disc = 0;
        std::size_t lowestSpoke = 0;
    };

    struct Contact {
        Lanes isTouching; ///< 1 or 0
        Lanes impulse;
        Lanes frictionImpulse;
    };

    void prepareContacts();
    void prepareJoints();
    void solveJoints();
    HWY_INLINE Lanes solveLimit(std::size_t index, Lanes parting);
    void solveContacts();
    void advance();
    [[nodiscard]] LaneMask pushOutOfFloor(LaneMask isUnsolved);
    [[nodiscard]] LaneMask partCloseEnds(LaneMask isUnsolved);

    RingLanes& m_ring;
    std::vector<Hub> m_hubs;
    LaneVector<Row> m_rows;
    LaneVector<RowMemory> m_memories;
    std::vector<float> m_restLengths; ///< In ring radii.
    LaneVector<Contact> m_contacts;
};

inline Box2dLanes::Box2dLanes(RingLanes& ring)
    : m_ring(ring)
    , m_rows(ring.unitLayout.springs.size(), {{all(0), all(0)}, all(0), all(0), all(0)})
    , m_memories(m_rows.size(), {all(0), all(0), all(0)})
    , m_contacts(ring.positions.size(), {all(0), all(0), all(0)})
{
    m_hubs.push_back({ring.segments, 0});
    for (std::size_t disc = 0; disc + 1 < ring.segments; ++disc) {
        m_hubs.push_back({disc, disc + 1});
    }
    for (const Hub& hub : m_hubs) {
        for (std::size_t spoke = ring.segments; spoke-- > hub.lowestSpoke;) {
            m_restLengths.push_back(
                static_cast<float>(ring.unitLayout.restLength({hub.disc, spoke})));
        }
    }
}

inline void Box2dLanes::step()
{
    m_ring.recentre();
    if (m_ring.hasAreaRow) {
        m_ring.prepareAreaRow();
        m_ring.solveAreaRow();
    }
    m_ring.fall();
    prepareContacts();
    prepareJoints();
    for (int iteration = 0; iteration < m_ring.iterations; ++iteration) {
        solveJoints();
        solveContacts();
    }
    advance();

    LaneMask isUnsolved = hn::FirstN(LaneTag(), laneCount);
    for (int iteration = 0;
         iteration < box2dPositionIterations && !hn::AllFalse(LaneTag(), isUnsolved); ++iteration) {
        const LaneMask isSunk = pushOutOfFloor(isUnsolved);
        isUnsolved = hn::Or(isSunk, partCloseEnds(isUnsolved));
    }
}

inline void Box2dLanes::prepareContacts()
{
    for (std::size_t index = 0; index < m_contacts.size(); ++index) {
        Contact& contact = m_contacts[index];
        const LaneMask isTouching = m_ring.positions[index].y <= m_ring.segmentRadius;
        contact = {hn::IfThenElseZero(isTouching, all(1)),
                   hn::IfThenElseZero(isTouching, contact.impulse),
                   hn::IfThenElseZero(isTouching, contact.frictionImpulse)};
        m_ring.velocities[index].x += contact.frictionImpulse;
        m_ring.velocities[index].y += contact.impulse;
    }
}

/// The gate of a limit that is pushing is always open.
HWY_INLINE Lanes limitGateOf(Lanes bias, Lanes impulse)
{
    return hn::IfThenElse(impulse > all(0), all(1e30), hn::Neg(bias));
}

inline void Box2dLanes::prepareJoints()
{
    const Lanes targetRate = m_ring.spring.massScale * m_ring.spring.biasRate * all(-0.5);
    const Lanes toImpulse = all(1) / m_ring.spring.impulseScale;
    const Lanes rate = all(1) / m_ring.seconds;
    std::size_t index = 0;
    for (const Hub& hub : m_hubs) {
        const Pair hubPosition = copyOf(m_ring.positions[hub.disc]);
        Pair hubVelocity = copyOf(m_ring.velocities[hub.disc]);
        Pair lastAlong{all(0), all(0)};
        for (std::size_t spoke = m_ring.segments; spoke-- > hub.lowestSpoke; ++index) {
            const Pair offset = minus(m_ring.positions[spoke], hubPosition);
            const Lanes length = hn::Sqrt(dot(offset, offset));
            const LaneMask isApart = length > all(b2_linearSlop);
            const Lanes inverse = hn::IfThenElseZero(isApart, all(1) / length);
            const Pair along{offset.x * inverse, offset.y * inverse};

            // The last tick's impulse is what its drive fell short of its target by.
            RowMemory& memory = m_memories[index];
            const Lanes shortfall =
                hn::IfThenElseZero(isApart, memory.target - m_rows[index].drive);
            memory = {targetRate * m_ring.stretchOf(length, m_restLengths[index]),
                      hn::Max(length - all(b2_linearSlop), all(0)) * rate,
                      hn::IfThenElseZero(isApart, memory.limitImpulse)};
            m_rows[index] = {along, dot(along, lastAlong), memory.target - shortfall,
                             limitGateOf(memory.limitBias, memory.limitImpulse)};
            lastAlong = copyOf(along);

            const Lanes impulse = hn::MulAdd(shortfall, toImpulse, memory.limitImpulse);
            hubVelocity = minusScaled(hubVelocity, along, impulse);
            m_ring.velocities[spoke] = plusScaled(m_ring.velocities[spoke], along, impulse);
        }
        m_ring.velocities[hub.disc] = copyOf(hubVelocity);
    }
}

/// Nearly all of the time goes here. Each row of a run must see what the last did to the hub, and
/// waiting for that would leave the processor idle. So the hub's velocity is kept a row behind, and
/// the last impulse is allowed for through the angle between the two rows.
inline void Box2dLanes::solveJoints()
{
    const Lanes mass = m_ring.spring.massScale * all(0.5);
    const Lanes impulseScale = m_ring.spring.impulseScale;
    const std::span<Pair> velocities = m_ring.velocities;
    const std::span<Row> rows = m_rows;
    const std::size_t segments = m_ring.segments;
    std::size_t index = 0;
    for (const Hub hub : m_hubs) {
        Pair hubBehind = copyOf(velocities[hub.disc]);
        Pair lastAlong{all(0), all(0)};
        Lanes impulse = all(0);
        for (std::size_t spoke = segments; spoke-- > hub.lowestSpoke; ++index) {
            Row& row = rows[index];
            const Pair along = copyOf(row.along);
            const Pair velocity = copyOf(velocities[spoke]);
            Lanes parting =
                hn::MulAdd(row.cosineToLast, impulse, dot(along, minus(velocity, hubBehind)));
            hubBehind = minusScaled(hubBehind, lastAlong, impulse);
            lastAlong = copyOf(along);

            impulse = hn::NegMulAdd(mass, parting, row.drive);
            row.drive = hn::NegMulAdd(impulseScale, impulse, row.drive);
            parting = hn::MulAdd(impulse, all(2), parting);
            if (HWY_UNLIKELY(!hn::AllFalse(LaneTag(), parting < row.limitGate))) {
                impulse += solveLimit(index, parting);
            }
            velocities[spoke] = plusScaled(velocity, along, impulse);
        }
        velocities[hub.disc] = minusScaled(hubBehind, lastAlong, impulse);
    }
}

/// Gives the impulse that it adds, which in a lane whose gate is shut is exactly 0.
HWY_INLINE Lanes Box2dLanes::solveLimit(std::size_t index, Lanes parting)
{
    Row& row = m_rows[index];
    RowMemory& memory = m_memories[index];
    const LaneMask isOpen = hn::And(parting<row.limitGate, dot(row.along, row.along)> all(0));
    const Lanes wanted = hn::NegMulAdd(parting + memory.limitBias, all(0.5), memory.limitImpulse);
    const Lanes total = hn::IfThenElseZero(isOpen, hn::Max(wanted, all(0)));
    const Lanes added = total - memory.limitImpulse;
    memory.limitImpulse = total;
    row.limitGate = limitGateOf(memory.limitBias, total);
    return added;
}

inline void Box2dLanes::solveContacts()
{
    for (std::size_t index = 0; index < m_contacts.size(); ++index) {
        Contact& contact = m_contacts[index];
        Pair& velocity = m_ring.velocities[index];
        const Lanes grip = m_ring.friction * contact.impulse;
        const Lanes friction = hn::Clamp(contact.frictionImpulse - velocity.x, hn::Neg(grip), grip);
        velocity.x += friction - contact.frictionImpulse;
        contact.frictionImpulse = friction;

        const Lanes impulse = hn::Max(contact.impulse - velocity.y, all(0)) * contact.isTouching;
        velocity.y += impulse - contact.impulse;
        contact.impulse = impulse;
    }
}

inline void Box2dLanes::advance()
{
    const Lanes fastest = all(b2_maxTranslation) / m_ring.seconds;
    for (std::size_t index = 0; index < m_ring.positions.size(); ++index) {
        Pair& velocity = m_ring.velocities[index];
        const Lanes squared = dot(velocity, velocity);
        if (const LaneMask isTooFast = squared > fastest * fastest;
            !hn::AllFalse(LaneTag(), isTooFast)) {
            const Lanes scale = hn::IfThenElse(isTooFast, fastest / hn::Sqrt(squared), all(1));
            velocity = {velocity.x * scale, velocity.y * scale};
        }
        m_ring.positions[index] = plusScaled(m_ring.positions[index], velocity, m_ring.seconds);
    }
}

/// Gives the lanes that were too deep to count as solved.
inline LaneMask Box2dLanes::pushOutOfFloor(LaneMask isUnsolved)
{
    Lanes deepest = all(0);
    for (std::size_t index = 0; index < m_contacts.size(); ++index) {
        Lanes& height = m_ring.positions[index].y;
        const Lanes gap = hn::IfThenElseZero(isUnsolved, (height - m_ring.segmentRadius) *
                                                             m_contacts[index].isTouching);
        deepest = hn::Min(deepest, gap);
        height -= hn::Clamp((gap + all(b2_linearSlop)) * all(b2_baumgarte),
                            all(-b2_maxLinearCorrection), all(0));
    }
    return deepest < all(-3.0F * b2_linearSlop);
}

/// Gives the lanes in which two ends were in one place.
inline LaneMask Box2dLanes::partCloseEnds(LaneMask isUnsolved)
{
    LaneMask hasFailed = hn::FirstN(LaneTag(), 0);
    for (const Hub hub : m_hubs) {
        Pair hubPosition = copyOf(m_ring.positions[hub.disc]);
        for (std::size_t spoke = m_ring.segments; spoke-- > hub.lowestSpoke;) {
            Pair& position = m_ring.positions[spoke];
            const Pair offset = minus(position, hubPosition);
            const Lanes squared = dot(offset, offset);
            const LaneMask isClose =
                hn::And(isUnsolved, squared < all(b2_linearSlop * b2_linearSlop));
            if (HWY_LIKELY(hn::AllFalse(LaneTag(), isClose))) {
                continue;
            }
            const Lanes length = hn::Sqrt(squared);
            const LaneMask isOnePlace = hn::And(isClose, length < all(b2_epsilon));
            const Lanes push = hn::IfThenElseZero(
                hn::AndNot(isOnePlace, isClose), all(0.5) * (all(b2_linearSlop) - length) / length);
            hubPosition = minusScaled(hubPosition, offset, push);
            position = plusScaled(position, offset, push);
            hasFailed = hn::Or(hasFailed, isOnePlace);
        }
        m_ring.positions[hub.disc] = copyOf(hubPosition);
    }
    return hasFailed;
}

} // namespace slimewright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
