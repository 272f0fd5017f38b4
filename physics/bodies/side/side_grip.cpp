#include "physics/bodies/side/side_grip.h"

#include "model/geometry/vectors.h"

#include <algorithm>
#include <utility>

namespace slimewright {
namespace {

/// How long the body takes to come over to where a catch has put the ball, in s.
constexpr double arrivalTime = 0.07;

/// The cosine of 35°, which is less than lies between two keys, and more than a thumb wanders.
constexpr double sameSteering = 0.82;

std::vector<Edge> edgesRound(const glm::dvec2& centre, double reach,
                             const Surroundings& surroundings)
{
    return surroundings.edgesNear(Extent{centre, centre}.grownBy(reach));
}

} // namespace

void SideGrip::step(const Input& input, const Climber& climber, const Surroundings& surroundings,
                    PlayEvents& events)
{
    report(events);
    m_seconds += climber.seconds;
    if (!isHeld() && surroundings.colliders == nullptr && surroundings.holds.empty()) {
        return;
    }
    const BodyPose& pose = climber.pose;
    const bool wasFree = !isHeld();
    const glm::dvec2 before = wasFree ? pose.centre : m_seat.ball;
    const Hold* hold = heldHold(surroundings);
    glm::dvec2 shift(0.0);
    if (hold != nullptr) {
        shift = glm::dvec2(hold->position) - std::exchange(m_holdPosition, hold->position);
        if (glm::length(shift) > Colliders::longestMove) {
            // It has been put there, and takes nothing along.
            shift = m_carry = m_velocity = glm::dvec2(0.0);
            letGo();
        }
    } else if (m_kind == Kind::Surface && surroundings.colliders != nullptr) {
        shift = surroundings.colliders->shiftOf(m_seat.collider, {m_seat.ball, 0.0});
    }

    const double speed =
        std::max({climber.climb.speed, climber.lean.speed, hold != nullptr ? hold->speed : 0.0,
                  glm::length(isHeld() ? m_velocity : pose.velocity)});
    const double reach = 0.5 * glm::length(extentOf(pose.outline).size()) + 2.0 * climber.radius +
                         glm::length(shift) + speed * climber.seconds;
    const std::vector<Edge> edges = edgesRound(before, reach, surroundings);
    const Tick tick{climber, surroundings, Ball(edges, climber.radius),
                    limitLength({input.moveX, -input.moveZ, 0.0}, 1.0)};
    if (isHeld()) {
        m_carry = shift / climber.seconds;
        // A ball that has shrunk or grown stays on its surface.
        const glm::dvec2 growth = m_seat.normal * (climber.radius - m_radius);
        m_seat.ball += growth;
        m_lag -= growth;
        const glm::dvec2 lag = m_lag;
        moveOn(tick);
        m_velocity = (m_seat.ball + m_lag - (before + growth + lag)) / climber.seconds;
    } else if (surroundings.colliders != nullptr && m_seconds >= climber.climb.regripTime) {
        catchSurface(tick);
    }
    catchHold(tick, wasFree && !isHeld());
    m_radius = climber.radius;
    m_lag *= 1.0 - easeFraction(climber.seconds, arrivalTime);
    report(events);
}

void SideGrip::moveOn(const Tick& tick)
{
    if (m_kind == Kind::Surface) {
        climb(tick);
    } else if (const Hold* hold = heldHold(tick.surroundings)) {
        cling(tick, *hold);
    } else {
        m_seat.ball = tick.ball.slid(m_seat.ball, m_velocity * tick.climber.seconds);
        letGo();
    }
}

/// Gives false if something else scrapes it off on the way.
bool SideGrip::goWithCarrier(const Tick& tick)
{
    // Edges are where the tick ends, so those that go along with the ball must not stop it.
    const glm::dvec2 shift = m_carry * tick.climber.seconds;
    std::vector<Edge> others;
    std::ranges::copy_if(tick.ball.edges(), std::back_inserter(others), [&](const Edge& edge) {
        const std::uint32_t collider = Edge::colliderOf(edge.block);
        return collider == 0 ||
               glm::distance(
                   glm::dvec2(tick.surroundings.colliders->shiftOf(collider, {m_seat.ball, 0.0})),
                   shift) > 0.5 * glm::length(shift);
    });
    const glm::dvec2 wanted = m_seat.ball + shift;
    m_seat.ball = Ball(others, tick.ball.radius()).slid(m_seat.ball, shift);
    return glm::distance(m_seat.ball, wanted) < tick.ball.radius();
}

void SideGrip::letGo()
{
    if (std::exchange(m_kind, Kind::None) != Kind::None) {
        m_seconds = 0.0;
    }
}

void SideGrip::report(PlayEvents& events)
{
    if (std::exchange(m_isReported, isHeld()) != isHeld()) {
        events.push_back({.type = isHeld() ? PlayEvent::Type::Attach : PlayEvent::Type::Detach});
    }
}

void SideGrip::shove(const glm::dvec2& way, const Climber& climber,
                     const Surroundings& surroundings)
{
    const std::vector<Edge> edges =
        edgesRound(m_seat.ball, 2.0 * climber.radius + glm::length(way), surroundings);
    const Tick tick{climber, surroundings, Ball(edges, climber.radius)};
    const Hold* hold = heldHold(surroundings);
    if (m_kind == Kind::Surface) {
        roll(tick, glm::dot(way, rightOf(m_seat.normal)));
    } else if (hold != nullptr && hold->path) {
        travel(tick.ball, *hold, glm::dot(way, glm::dvec2(hold->path->directionAt(m_along))));
    } else {
        m_seat.ball = tick.ball.slid(m_seat.ball, way);
    }
}

/// The middle of the body is at `from`.
void SideGrip::take(Kind kind, const glm::dvec2& from, const Seat& seat)
{
    // Going from one grip to another is an attach too.
    m_isReported = false;
    m_kind = kind;
    m_lag = from - seat.ball;
    m_seat = seat;
    m_velocity = m_carry = m_heldSteering = m_lean = glm::dvec2(0.0);
    m_way = m_seconds = 0.0;
}

/// Steering that is nearly square to the line of travel goes neither way.
double SideGrip::wayOf(double agreement)
{
    constexpr double leastAgreement = 0.25;
    return std::abs(agreement) < leastAgreement ? 0.0 : std::copysign(1.0, agreement);
}

/// It keeps its course for as long as the same input is held, so that one key takes it round
/// corners. Gives whether the input is another.
bool SideGrip::takeNewSteering(const Tick& tick)
{
    const glm::dvec2 steering = directionOr(tick.steering, glm::dvec2(0.0));
    if (glm::dot(steering, m_heldSteering) > sameSteering) {
        return false;
    }
    m_heldSteering = steering;
    return true;
}

} // namespace slimewright
