#include "model/geometry/vectors.h"
#include "physics/bodies/side/side_grip.h"

#include <algorithm>

namespace slimewright {

// Attach points and splines, with the rules that a swarm has for them.

namespace {

glm::dvec2 nearestPlaceOf(const Hold& hold, const glm::dvec2& point)
{
    if (!hold.path) {
        return hold.position;
    }
    const SplinePath::Place place = hold.path->placeNearest({point, 0.0});
    return hold.path->segments()[place.segment].at(place.parameter);
}

/// The place of the hold that is within its radius of the line, if there is one.
std::optional<glm::dvec2> placeMet(const Hold& hold, const glm::dvec2& from, const glm::dvec2& to)
{
    if (hold.path && !hold.path->mayBeWithin(hold.radius + glm::distance(from, to), {to, 0.0})) {
        return std::nullopt;
    }
    const glm::dvec2 passed =
        glm::mix(from, to, fractionNearest(from, to, nearestPlaceOf(hold, to)));
    const glm::dvec2 place = nearestPlaceOf(hold, passed);
    return glm::distance(place, passed) <= hold.radius ? std::optional(place) : std::nullopt;
}

} // namespace

const Hold* SideGrip::heldHold(const Surroundings& surroundings) const
{
    if (m_kind != Kind::Hold) {
        return nullptr;
    }
    const auto found = std::ranges::find(surroundings.holds, m_hold, &Hold::id);
    return found != surroundings.holds.end() ? &*found : nullptr;
}

/// The hold that came into range last wins. One that is behind something is not in range.
void SideGrip::catchHold(const Tick& tick)
{
    const BodyPose& pose = tick.climber.pose;
    const bool isFree = !isHeld() && m_seconds > 0.0;
    const glm::dvec2 ball = isFree ? pose.centre : m_ball;
    // A fast fall can pass right through a small radius between two ticks.
    const glm::dvec2 earlier = isFree ? ball - pose.velocity * tick.climber.seconds : ball;
    // The body trails its ball, so it leaves a hold's radius a moment later.
    const bool isLeaving = !isHeld() && m_seconds < 0.1;
    std::vector<std::string> touched;
    const Hold* newest = nullptr;
    glm::dvec2 arrival(0.0);
    for (const Hold& hold : tick.surroundings.holds) {
        const std::optional<glm::dvec2> place = placeMet(hold, earlier, ball);
        const bool isOld = std::ranges::find(m_touchedHolds, hold.id) != m_touchedHolds.end();
        if (isOld && (place || isLeaving)) {
            touched.push_back(hold.id);
        }
        if (isOld || !place) {
            continue;
        }
        const double radius = tick.ball.radius();
        const std::vector<Edge> edges =
            tick.surroundings.edgesNear(Extent::between(ball, *place).grownBy(2.0 * radius));
        const Ball wide(edges, radius);
        const std::optional<glm::dvec2> start = wide.cleared(ball);
        const glm::dvec2 end = start ? wide.slid(*start, *place - *start) : ball;
        if (start && wide.sees(ball, *place) && glm::distance(end, *place) < 1.5 * radius) {
            newest = &hold;
            arrival = end;
        }
    }
    if (newest != nullptr) {
        take(Kind::Hold, isFree ? pose.centre : centre(), arrival);
        m_normal = glm::dvec2(0.0);
        m_hold = newest->id;
        m_holdPosition = newest->position;
        m_along = newest->path
                      ? newest->path->distanceOf(newest->path->placeNearest({arrival, 0.0}))
                      : 0.0;
        // What the move itself brings into range is not new, or a row of points would be a zip.
        touched = {m_hold};
        for (const Hold& hold : tick.surroundings.holds) {
            if (&hold != newest && placeMet(hold, arrival, arrival)) {
                touched.push_back(hold.id);
            }
        }
    }
    m_touchedHolds = std::move(touched);
}

void SideGrip::cling(const Tick& tick, const Hold& hold)
{
    const std::optional<glm::dvec2> clear =
        goWithCarrier(tick) ? tick.ball.cleared(m_ball) : std::nullopt;
    if (!clear) {
        letGo();
        return;
    }
    m_ball = *clear;
    if (!hold.path) {
        leanFrom(tick, hold);
        return;
    }
    if (takeNewSteering(tick)) {
        constexpr double leastAgreement = 0.25;
        const double agreement =
            glm::dot(m_heldSteering, glm::dvec2(hold.path->directionAt(m_along)));
        m_way = std::abs(agreement) < leastAgreement ? 0.0 : std::copysign(1.0, agreement);
    }
    travel(tick.ball, hold, m_way * hold.speed * glm::length(tick.steering) * tick.climber.seconds);
    // The game has moved the spline to where the ball cannot follow.
    if (glm::distance(m_ball, glm::dvec2(hold.path->positionAt(m_along))) >
        2.0 * tick.ball.radius()) {
        letGo();
    }
}

/// Input leans the ball out toward the next hold, and without it the ball draws back.
void SideGrip::leanFrom(const Tick& tick, const Hold& point)
{
    const LeanSettings& lean = tick.climber.lean;
    const double stride = lean.speed * tick.climber.seconds;
    const glm::dvec2 position = point.position;
    const bool isLeaning = tick.steering != glm::dvec2(0.0) && m_seconds > lean.settleTime;
    m_ball = tick.ball.slid(m_ball,
                            isLeaning ? tick.steering * stride
                                      : glm::dvec2(limitLength({position - m_ball, 0.0}, stride)));
    // Beside a wall, the ball's own radius keeps it from a small hold.
    const double range =
        tick.ball.nearest(position, 0.0, [](const Ball::Touch& /*any*/) { return true; })
            ? std::max(point.radius, 1.5 * tick.ball.radius())
            : point.radius;
    if (glm::distance(m_ball, position) > range) {
        letGo();
    }
}

/// A wall across the spline stops it.
void SideGrip::travel(const Ball& ball, const Hold& spline, double distance)
{
    const double along = spline.path->withinEnds(m_along + distance);
    const glm::dvec2 place = spline.path->positionAt(along);
    const glm::dvec2 centre = ball.slid(m_ball, place - m_ball);
    const bool isHeldBack = glm::dot(place - centre, glm::dvec2(spline.path->directionAt(along))) *
                                std::copysign(1.0, distance) >
                            0.1 * ball.radius();
    if (!isHeldBack && ball.sees(centre, place) &&
        glm::distance(centre, place) < 1.5 * ball.radius()) {
        m_along = along;
        m_ball = centre;
    }
}

} // namespace slimewright
