// Highway includes this once for each instruction set, which is why its guard toggles.
#if defined(SLIMEWRIGHT_RECORD_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SLIMEWRIGHT_RECORD_LANES
#undef SLIMEWRIGHT_RECORD_LANES
#else
#define SLIMEWRIGHT_RECORD_LANES
#endif

#include "physics/lab/kernel/ring_lanes.h"
#include "physics/lab/ring/ring_record.h"

HWY_BEFORE_NAMESPACE();
namespace slimewright::HWY_NAMESPACE {

/// A RingRecord in each lane. Lanes with lower tick rates end sooner, and are then left alone.
class RecordLanes {
public:
    RecordLanes(Setups setups, const RingLanes& ring);

    void note(int tick);

    /// Whether every lane has had all its ticks, or has exploded.
    [[nodiscard]] bool isOverAfter(int tick) const
    {
        return hn::AllFalse(LaneTag(), m_lastTick > all(tick));
    }

    [[nodiscard]] RingRecord recordOf(std::size_t lane) const;

private:
    Lanes m_lastTick;
    Lanes m_restHeight;
    Lanes m_stillSpeed;
    Lanes m_lowestHeight = all(1);
    Lanes m_reboundHeight = all(0);
    Lanes m_leastArea = all(1);
    Lanes m_leastAreaTick = all(0);
    Lanes m_lastWholeTick = all(0);
    Lanes m_lastMovingTick = all(0);
    Lanes m_explodedTick = all(0);
    const RingLanes& m_ring;
    LaneVector<Pair> m_lastPositions;
};

inline RecordLanes::RecordLanes(Setups setups, const RingLanes& ring)
    : m_lastTick(
          lanesOf(setups, [](const RingSlime& slime,
                             const TrialSetup&) { return settlingTime * slime.world.tickRate; }))
    , m_restHeight(ring.radius * all(heightOf(ring.unitLayout.outline)))
    , m_stillSpeed(lanesOf(setups,
                           [](const RingSlime& slime, const TrialSetup&) {
                               return RingRecord::stillSpeed * slime.world.scale;
                           }))
    , m_ring(ring)
    , m_lastPositions(ring.positions)
{
}

inline void RecordLanes::note(int tick)
{
    const Pair middle = m_ring.meanOfSegments(m_ring.positions);
    const Pair travel = m_ring.meanOfSegments(m_ring.velocities);
    Lanes top = middle.y;
    Lanes bottom = middle.y;
    Lanes inertia = all(1e-30);
    Lanes spin = all(0);
    Lanes squaredSpeeds = all(0);
    for (std::size_t index = 0; index < m_ring.segments; ++index) {
        const Pair arm = minus(m_ring.positions[index], middle);
        const Pair velocity = minus(m_ring.velocities[index], travel);
        top = hn::Max(top, m_ring.positions[index].y);
        bottom = hn::Min(bottom, m_ring.positions[index].y);
        inertia += dot(arm, arm);
        spin += hn::MulSub(arm.x, velocity.y, arm.y * velocity.x);
        squaredSpeeds += dot(velocity, velocity);
    }
    const auto count = static_cast<double>(m_ring.segments);
    const Lanes now = all(tick);
    const Lanes height = (top - bottom) / m_restHeight;
    const Lanes area = m_ring.area() / m_ring.restArea;
    const Lanes largest = m_ring.radius * all(RingRecord::explodedSize);
    const LaneMask isInOnePiece = inertia <= largest * largest * all(count);
    const LaneMask isMoving =
        squaredSpeeds - spin * spin / inertia > m_stillSpeed * m_stillSpeed * all(count);

    const LaneMask explodes = hn::AndNot(isInOnePiece, now <= m_lastTick);
    const LaneMask isLive = hn::And(isInOnePiece, now <= m_lastTick);
    m_explodedTick = hn::IfThenElse(explodes, now, m_explodedTick);
    m_lastTick = hn::IfThenElse(explodes, now, m_lastTick);

    const LaneMask isLowest = hn::And(isLive, height < m_lowestHeight);
    const LaneMask isLeast = hn::And(isLive, area < m_leastArea);
    m_reboundHeight = hn::IfThenElse(hn::Or(isLowest, hn::And(isLive, height > m_reboundHeight)),
                                     height, m_reboundHeight);
    m_lowestHeight = hn::IfThenElse(isLowest, height, m_lowestHeight);
    m_leastArea = hn::IfThenElse(isLeast, area, m_leastArea);
    m_leastAreaTick = hn::IfThenElse(isLeast, now, m_leastAreaTick);
    m_lastWholeTick =
        hn::IfThenElse(hn::And(isLive, area >= all(RingRecord::wholeArea)), now, m_lastWholeTick);
    m_lastMovingTick = hn::IfThenElse(hn::And(isLive, isMoving), now, m_lastMovingTick);
    for (std::size_t index = 0; index < m_lastPositions.size(); ++index) {
        m_lastPositions[index] = choose(isLive, m_ring.positions[index], m_lastPositions[index]);
    }
}

HWY_INLINE double laneOf(Lanes lanes, std::size_t lane)
{
    LaneArray numbers{};
    hn::StoreU(lanes, LaneTag(), numbers.data());
    return numbers[lane];
}

inline RingRecord RecordLanes::recordOf(std::size_t lane) const
{
    RingRecord record{.lowestHeight = laneOf(m_lowestHeight, lane),
                      .reboundHeight = laneOf(m_reboundHeight, lane),
                      .leastArea = laneOf(m_leastArea, lane),
                      .leastAreaTick = static_cast<int>(laneOf(m_leastAreaTick, lane)),
                      .lastWholeTick = static_cast<int>(laneOf(m_lastWholeTick, lane)),
                      .lastMovingTick = static_cast<int>(laneOf(m_lastMovingTick, lane)),
                      .explodedTick = static_cast<int>(laneOf(m_explodedTick, lane))};
    record.lastOutline.reserve(m_lastPositions.size());
    for (const Pair& position : m_lastPositions) {
        record.lastOutline.emplace_back(laneOf(position.x, lane), laneOf(position.y, lane));
    }
    record.lastCentre = record.lastOutline.back();
    record.lastOutline.pop_back();
    return record;
}

} // namespace slimewright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
