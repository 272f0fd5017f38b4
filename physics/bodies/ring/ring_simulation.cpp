#include "physics/bodies/ring/ring_simulation.h"

#include "physics/bodies/ring/seal.h"
#include "physics/bodies/ring/soft_spring.h"
#include "physics/world/frame_hash.h"

namespace slimewright {

RingState RingSimulation::restingAt(const RingShape& shape, const glm::dvec2& centre)
{
    RingState state;
    for (const glm::dvec2& place : restOutlineOf(shape)) {
        state.discs.push_back({.position = centre + place});
    }
    state.discs.push_back({.position = centre});
    return state;
}

RingSimulation::RingSimulation(const RingSlime& slime, RingState state,
                               const RingEngineMaker& makeEngine)
    : m_slime(clampedToRanges(slime))
    , m_layout(layoutOf(m_slime.shape))
    , m_state(std::move(state))
    , m_engine(makeEngine(m_slime, m_layout))
{
    if (m_state.segments().size() != m_layout.outline.size()) {
        replaceRing();
    }
}

void RingSimulation::replaceRing()
{
    const Polygon old = m_state.outline();
    const glm::dvec2 velocity = m_state.discs.back().velocity;
    // A round ring in a squashed one's place would reach into the floor.
    const glm::dvec2 lift(0.0, std::max(0.0, m_slime.shape.radius - 0.4 * heightOf(old)));
    m_state.discs = restingAt(m_slime.shape, meanOf(old) + lift).discs;
    for (Disc& disc : m_state.discs) {
        disc.velocity = velocity;
    }
}

void RingSimulation::step(const std::optional<RingGrab>& grab)
{
    if (grab) {
        pullToward(*grab);
    }
    const Polygon before = m_state.outline();
    if (m_slime.cures.recentre) {
        m_state.discs.back().position = meanOf(before);
    }
    std::vector<glm::dvec2> pebblesBefore;
    pebblesBefore.reserve(m_state.pebbles.size());
    for (const Pebble& pebble : m_state.pebbles) {
        pebblesBefore.push_back(pebble.disc.position);
    }

    m_engine->step(m_state);

    for (Obstacle& obstacle : m_state.obstacles) {
        for (glm::dvec2& corner : obstacle.corners) {
            corner += obstacle.velocity * m_slime.world.tickSeconds();
        }
    }
    if (m_slime.cures.sealed) {
        sealRing(m_slime, before, pebblesBefore, m_state);
    }
    for (Disc& disc : m_state.discs) {
        if (const double speed = glm::length(disc.velocity); speed > speedLimit) {
            disc.velocity *= speedLimit / speed;
        }
        m_hash = mixedWith(mixedWith(m_hash, disc.position.x), disc.position.y);
    }
    ++m_tick;
}

std::string RingSimulation::hash() const
{
    return hashText(m_hash);
}

/// A hand takes a good pinch of the ring, and pulls that along on a stiff spring.
void RingSimulation::pullToward(const RingGrab& grab)
{
    constexpr double frequency = 6.0; // Hz
    const SoftSpring spring(frequency, 1.0, m_slime.world.tickSeconds());
    const std::size_t held = grab.segment % m_layout.outline.size();
    const glm::dvec2 wanted = (grab.target - m_state.discs[held].position) * spring.biasRate;
    for (std::size_t index = 0; index < m_layout.outline.size(); ++index) {
        const double away = m_layout.restLength({held, index}) / m_slime.shape.radius;
        Disc& segment = m_state.discs[index];
        segment.velocity +=
            (wanted - segment.velocity) * (spring.massScale * std::max(0.0, 1.0 - away));
    }
}

} // namespace slimewright
