// Highway includes this once for each instruction set, which is why its guard toggles.
#if defined(SLIMEWRIGHT_RING_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SLIMEWRIGHT_RING_LANES
#undef SLIMEWRIGHT_RING_LANES
#else
#define SLIMEWRIGHT_RING_LANES
#endif

#include "physics/bodies/ring/area_row.h"
#include "physics/lab/kernel/lane_vector.h"
#include "physics/lab/ring/ring_scenario.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace slimewright::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using LaneTag = hn::ScalableTag<float>;
using Lanes = hn::Vec<LaneTag>; ///< One number of each trial.
using LaneMask = hn::Mask<LaneTag>;
using Setups = std::span<const TrialSetup* const>;

inline constexpr std::size_t laneCount = hn::MaxLanes(LaneTag());
using LaneArray = std::array<float, laneCount>;

HWY_INLINE Lanes all(double number)
{
    return hn::Set(LaneTag(), static_cast<float>(number));
}

/// What `read` gives for each setup. Lanes to spare repeat the last.
template <class Read>
Lanes lanesOf(Setups setups, const Read& read)
{
    LaneArray numbers{};
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        const TrialSetup& setup = *setups[std::min(lane, setups.size() - 1)];
        numbers[lane] = static_cast<float>(read(setup.slime.ring(), setup));
    }
    return hn::LoadU(LaneTag(), numbers.data());
}

struct Pair {
    Lanes x;
    Lanes y;
};

/// GCC copies a whole Pair through memory in 16-byte pieces, which makes a loop five times slower.
HWY_INLINE Pair copyOf(const Pair& pair)
{
    return {pair.x, pair.y};
}

HWY_INLINE Pair minus(const Pair& to, const Pair& from)
{
    return {to.x - from.x, to.y - from.y};
}

HWY_INLINE Lanes dot(const Pair& first, const Pair& second)
{
    return hn::MulAdd(first.x, second.x, first.y * second.y);
}

HWY_INLINE Pair plusScaled(const Pair& pair, const Pair& direction, Lanes amount)
{
    return {hn::MulAdd(direction.x, amount, pair.x), hn::MulAdd(direction.y, amount, pair.y)};
}

HWY_INLINE Pair minusScaled(const Pair& pair, const Pair& direction, Lanes amount)
{
    return {hn::NegMulAdd(direction.x, amount, pair.x), hn::NegMulAdd(direction.y, amount, pair.y)};
}

HWY_INLINE Pair choose(LaneMask mask, const Pair& yes, const Pair& no)
{
    return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y)};
}

/// A SoftSpring in each lane.
struct SoftLanes {
    Lanes massScale;
    Lanes biasRate;
    Lanes impulseScale;
};

inline SoftLanes softLanesOf(Setups setups, SoftSpring (*springOf)(const RingSlime&))
{
    const auto part = [springOf](double SoftSpring::* member) {
        return [=](const RingSlime& ring, const TrialSetup&) { return springOf(ring).*member; };
    };
    return {lanesOf(setups, part(&SoftSpring::massScale)),
            lanesOf(setups, part(&SoftSpring::biasRate)),
            lanesOf(setups, part(&SoftSpring::impulseScale))};
}

/// The rings, and the parts of a tick that both engines share. Equal masses cancel out, so every
/// impulse is held as the change of velocity that it makes.
struct RingLanes {
    explicit RingLanes(Setups setups);

    /// The stretch of a spring at that length.
    [[nodiscard]] HWY_INLINE Lanes stretchOf(Lanes length, float restInRadii) const
    {
        return hn::NegMulAdd(radius, hn::Set(LaneTag(), restInRadii), length);
    }

    [[nodiscard]] Pair meanOfSegments(const LaneVector<Pair>& pairs) const;
    [[nodiscard]] Lanes area() const;
    void recentre();
    void fall();
    void prepareAreaRow();
    void solveAreaRow();

    Lanes seconds;
    Lanes gravity;
    Lanes radius;
    Lanes segmentRadius;
    Lanes friction;
    Lanes isRecentred; ///< 1 or 0
    Lanes restArea;
    SoftLanes spring;
    SoftLanes areaSpring;

    Lanes areaMass;
    Lanes areaBias;
    Lanes areaImpulse;

    std::size_t segments;
    int iterations;
    bool hasAreaRow; ///< In any lane. In the others it adds nothing.
    RingLayout unitLayout;
    LaneVector<Pair> positions; ///< The segments, and then the centre.
    LaneVector<Pair> velocities;
    LaneVector<Pair> areaGradient;
};

inline RingLanes::RingLanes(Setups setups)
{
    using Ring = const RingSlime&;
    using Setup = const TrialSetup&;
    const RingSlime& first = setups.front()->slime.ring();
    segments = static_cast<std::size_t>(first.shape.segments);
    iterations = first.springs.iterations;
    unitLayout =
        layoutOf({.segments = first.shape.segments, .radius = 1.0, .outline = first.shape.outline});

    seconds = lanesOf(setups, [](Ring ring, Setup) { return ring.world.tickSeconds(); });
    gravity = lanesOf(setups, [](Ring ring, Setup) { return ring.world.gravity; });
    radius = lanesOf(setups, [](Ring ring, Setup) { return ring.shape.radius; });
    segmentRadius = lanesOf(setups, [](Ring ring, Setup) { return ring.shape.segmentRadius; });
    friction = lanesOf(setups, [](Ring ring, Setup) { return ring.shape.friction; });
    isRecentred = lanesOf(setups, [](Ring ring, Setup) { return ring.cures.recentre; });
    restArea = radius * radius * all(areaOf(unitLayout.outline));
    spring = softLanesOf(setups, [](Ring ring) {
        return SoftSpring(ring.springs.frequency, ring.springs.dampingRatio,
                          ring.world.tickSeconds());
    });
    areaSpring = softLanesOf(setups, [](Ring ring) {
        return AreaRow::springOf(ring.cures.areaFrequency, ring.world.tickSeconds());
    });
    hasAreaRow = !hn::AllFalse(LaneTag(), areaSpring.massScale > all(0));
    areaGradient.resize(segments);

    const Lanes speed =
        lanesOf(setups, [](Ring, Setup setup) { return setup.settings.drop.speed; });
    for (std::size_t disc = 0; disc <= segments; ++disc) {
        const glm::dvec2 place = unitLayout.placeOf(disc);
        const auto xOf = [place](Ring ring, Setup) { return ring.shape.radius * place.x; };
        const auto yOf = [place](Ring ring, Setup) {
            return startHeightOf(ring.shape) + ring.shape.radius * place.y;
        };
        positions.push_back({lanesOf(setups, xOf), lanesOf(setups, yOf)});
        velocities.push_back({all(0), hn::Neg(speed)});
    }
}

inline Pair RingLanes::meanOfSegments(const LaneVector<Pair>& pairs) const
{
    Pair sum{all(0), all(0)};
    for (std::size_t index = 0; index < segments; ++index) {
        sum = {sum.x + pairs[index].x, sum.y + pairs[index].y};
    }
    const Lanes fraction = all(1.0 / static_cast<double>(segments));
    return {sum.x * fraction, sum.y * fraction};
}

inline Lanes RingLanes::area() const
{
    Lanes twice = all(0);
    Pair from = minus(positions[1], positions[0]);
    for (std::size_t index = 2; index < segments; ++index) {
        const Pair to = minus(positions[index], positions[0]);
        twice += hn::MulSub(from.x, to.y, from.y * to.x);
        from = to;
    }
    return twice * all(0.5);
}

inline void RingLanes::recentre()
{
    positions.back() = choose(isRecentred > all(0), meanOfSegments(positions), positions.back());
}

inline void RingLanes::fall()
{
    for (Pair& velocity : velocities) {
        velocity.y = hn::NegMulAdd(gravity, seconds, velocity.y);
    }
}

inline void RingLanes::prepareAreaRow()
{
    Lanes weight = all(AreaRow::leastWeight);
    for (std::size_t index = 0; index < segments; ++index) {
        const Pair across = minus(positions[index + 1 == segments ? 0 : index + 1],
                                  positions[index == 0 ? segments - 1 : index - 1]);
        areaGradient[index] = {across.y * all(0.5), across.x * all(-0.5)};
        weight += dot(areaGradient[index], areaGradient[index]);
    }
    areaMass = areaSpring.massScale / weight;
    areaBias = areaSpring.biasRate * (area() - restArea);
    areaImpulse = all(0);
}

inline void RingLanes::solveAreaRow()
{
    Lanes growth = areaBias;
    for (std::size_t index = 0; index < segments; ++index) {
        growth += dot(areaGradient[index], velocities[index]);
    }
    const Lanes impulse = hn::NegMulSub(areaMass, growth, areaSpring.impulseScale * areaImpulse);
    areaImpulse += impulse;
    for (std::size_t index = 0; index < segments; ++index) {
        velocities[index] = plusScaled(velocities[index], areaGradient[index], impulse);
    }
}

} // namespace slimewright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
