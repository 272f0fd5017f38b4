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
    const glm::dvec2 before = isHeld() ? m_ball : pose.centre;
    const Hold* hold = heldHold(surroundings);
    glm::dvec2 shift(0.0);
    if (hold != nullptr) {
        shift =
            limitLength(hold->position - glm::dvec3(m_holdPosition, 0.0), Colliders::longestMove);
        m_holdPosition = hold->position;
    } else if (m_kind == Kind::Surface && surroundings.colliders != nullptr) {
        shift = surroundings.colliders->shiftOf(m_collider, {m_ball, 0.0});
    }

    const double speed =
        std::max({climber.climb.speed, climber.lean.speed, hold != nullptr ? hold->speed : 0.0,
                  glm::length(pose.velocity)});
    const double reach = 0.5 * glm::length(extentOf(pose.outline).size()) + 2.0 * climber.radius +
                         glm::length(shift) + speed * climber.seconds;
    const std::vector<Edge> edges = edgesRound(before, reach, surroundings);
    const Tick tick{climber, surroundings, Ball(edges, climber.radius),
                    limitLength({input.moveX, -input.moveZ, 0.0}, 1.0)};
    if (isHeld()) {
        m_carry = shift / climber.seconds;
        moveOn(tick);
        m_velocity = (m_ball - before) / climber.seconds;
    } else if (surroundings.colliders != nullptr && m_seconds >= climber.climb.regripTime) {
        catchSurface(tick);
    }
    catchHold(tick);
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
        m_ball += m_velocity * tick.climber.seconds;
        letGo();
    }
}

/// Gives false if something else scrapes it off on the way.
bool SideGrip::goWithCarrier(const Tick& tick)
{
    // A carrier's own edges are where the tick ends, and must not stop the ball that it carries.
    std::vector<Edge> others;
    std::ranges::copy_if(tick.ball.edges(), std::back_inserter(others), [&](const Edge& edge) {
        const std::uint32_t collider = Edge::colliderOf(edge.block);
        return collider == 0 ||
               tick.surroundings.colliders->shiftOf(collider, {m_ball, 0.0}) == glm::dvec3(0.0);
    });
    const glm::dvec2 shift = m_carry * tick.climber.seconds;
    const glm::dvec2 wanted = m_ball + shift;
    m_ball = Ball(others, tick.ball.radius()).slid(m_ball, shift);
    return glm::distance(m_ball, wanted) < tick.ball.radius();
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
        edgesRound(m_ball, 2.0 * climber.radius + glm::length(way), surroundings);
    const Tick tick{climber, surroundings, Ball(edges, climber.radius)};
    const Hold* hold = heldHold(surroundings);
    if (m_kind == Kind::Surface) {
        roll(tick, glm::dot(way, rightOf(m_normal)));
    } else if (hold != nullptr && hold->path) {
        travel(tick.ball, *hold, glm::dot(way, glm::dvec2(hold->path->directionAt(m_along))));
    } else {
        m_ball = tick.ball.slid(m_ball, way);
    }
}

/// The middle of the body is at `from`.
void SideGrip::take(Kind kind, const glm::dvec2& from, const glm::dvec2& ball)
{
    // Going from one grip to another is an attach too.
    m_isReported = false;
    m_kind = kind;
    m_lag = from - ball;
    m_ball = ball;
    m_velocity = m_carry = m_heldSteering = glm::dvec2(0.0);
    m_way = m_seconds = 0.0;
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
