#include "model/geometry/vectors.h"
#include "physics/bodies/ring/ring_body.h"

#include <algorithm>

namespace slimewright {

// How the ring follows its grip. Its springs and contacts go on as ever, so it squashes against
// what it climbs, and wobbles on a hold.

SideGrip::Climber RingBody::climber() const
{
    // The ball is a little smaller than the ring, which keeps that pressed to the surface.
    constexpr double press = 0.9;
    // It stands on steeper slopes than this cosine allows, but hardly rolls up them.
    constexpr double leastLevel = 0.7;
    const glm::dvec2 size = m_form.extent().size();
    return {.pose = m_pose,
            .radius = press * m_size * 0.5 * std::min(size.x, size.y) + m_pose.skin,
            .isOnGround = m_supportVelocity.has_value(),
            .leastLevel = leastLevel,
            .climb = slime().climb,
            .lean = slime().lean,
            .seconds = slime().world.tickSeconds()};
}

void RingBody::letGo()
{
    if (m_grip.isHeld()) {
        m_grip.letGo();
        m_supportVelocity.reset();
        m_airSeconds = slime().moves.coyoteTime;
        m_pose.state = SlimeState::Airborne;
    }
}

void RingBody::keepGrip(const Input& input, const Surroundings& surroundings, PlayEvents& events)
{
    // The ring has snagged on something that its ball got past.
    const double longestStretch = m_size * glm::length(m_form.extent().size());
    if (m_grip.isHeld() && glm::distance(m_grip.centre(), m_pose.centre) > 0.5 * longestStretch) {
        letGo();
    }
    const bool wasHeld = m_grip.isHeld();
    m_grip.step(input, climber(), surroundings, events);
    if (wasHeld || m_grip.isHeld()) {
        followGrip();
    }
    if (m_grip.isHeld()) {
        m_supportVelocity = m_grip.carry();
        m_drift = m_grip.carry().x;
    }
}

void RingBody::followGrip()
{
    constexpr double catchUpTime = 0.05; // s
    constexpr double hardestPress = 2.0; // times its weight
    const double seconds = slime().world.tickSeconds();
    const double fall = slime().world.gravity * seconds;
    const glm::dvec2& normal = m_grip.normal();
    const glm::dvec2 behind = m_grip.centre() - m_grip.velocity() * seconds - m_pose.centre;
    glm::dvec2 pull = behind * (easeFraction(seconds, catchUpTime) / seconds);
    // A stiff or a wide ring never gets as near to the surface as its ball, and must not be
    // crushed.
    pull += normal * std::max(0.0, -glm::dot(pull, normal) - hardestPress * fall);

    const glm::dvec2 wanted = m_grip.velocity() + pull + glm::dvec2(0.0, up() * fall);
    const double along = glm::dot(m_grip.velocity() - m_grip.carry(), rightOf(normal));
    drive(wanted - m_pose.velocity, -along / (m_size * slime().shape.radius));
}

} // namespace slimewright
