#include "model/geometry/vectors.h"
#include "physics/bodies/side/side_grip.h"

#include <algorithm>

namespace slimewright {

// Attach points and splines.

namespace {

/// Walls and floors may keep the ball this many radii from its place on a hold.
constexpr double longestStretch = 1.8;

glm::dvec2 nearestPlaceOf(const Hold& hold, const glm::dvec2& point)
{
    if (!hold.path) {
        return hold.position;
    }
    const SplinePath::Place place = hold.path->placeNearest({point, 0.0});
    return hold.path->segments()[place.segment].at(place.parameter);
}

/// The place of the hold that is within the range of the line, if there is one.
std::optional<glm::dvec2> placeMet(const Hold& hold, const glm::dvec2& from, const glm::dvec2& to,
                                   double range)
{
    if (hold.path && !hold.path->mayBeWithin(range + glm::distance(from, to), {to, 0.0})) {
        return std::nullopt;
    }
    const glm::dvec2 passed =
        glm::mix(from, to, fractionNearest(from, to, nearestPlaceOf(hold, to)));
    const glm::dvec2 place = nearestPlaceOf(hold, passed);
    return glm::distance(place, passed) <= range ? std::optional(place) : std::nullopt;
}

/// A wide body meets a wall before its centre is in range of a hold on that.
std::optional<glm::dvec2> placeTouched(const Hold& hold, const BodyPose& pose, double bodyReach,
                                       double slack)
{
    const std::optional<glm::dvec2> near = placeMet(hold, pose.centre, pose.centre, bodyReach);
    return near && touches(pose.outline, {&*near, 1}, pose.skin + slack) ? near : std::nullopt;
}

/// Where a ball gets to on its way to the place, unless something is in between.
std::optional<glm::dvec2> arrivalAt(const glm::dvec2& place, const glm::dvec2& from, double radius,
                                    const Surroundings& surroundings)
{
    const std::vector<Edge> edges =
        surroundings.edgesNear(Extent::between(from, place).grownBy(2.0 * radius));
    const Ball ball(edges, radius);
    const std::optional<glm::dvec2> start = ball.cleared(from);
    if (!start || !ball.sees(from, place)) {
        return std::nullopt;
    }
    const glm::dvec2 end = ball.slid(*start, place - *start);
    return glm::distance(end, place) < longestStretch * radius ? std::optional(end) : std::nullopt;
}

std::vector<std::string> idsInRangeOf(const glm::dvec2& point, std::span<const Hold> holds)
{
    std::vector<std::string> ids;
    for (const Hold& hold : holds) {
        if (placeMet(hold, point, point, hold.radius)) {
            ids.push_back(hold.id);
        }
    }
    return ids;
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

/// The normal of a wall beside the ball, if there is one.
std::optional<glm::dvec2> SideGrip::wallBeside(const Tick& tick) const
{
    const auto wall =
        tick.ball.nearest(m_seat.ball, 0.5 * tick.ball.radius(),
                          [](const Ball::Touch& touch) { return std::abs(touch.normal.y) < 0.7; });
    return wall ? std::optional(wall->normal) : std::nullopt;
}

/// The hold that came into range last wins. One that is behind something is not in range.
void SideGrip::catchHold(const Tick& tick, bool isFree)
{
    const BodyPose& pose = tick.climber.pose;
    const double radius = tick.ball.radius();
    const glm::dvec2 ball = isFree ? pose.centre : m_seat.ball;
    // A fast fall can pass right through a small radius between two ticks.
    const glm::dvec2 earlier = isFree ? ball - pose.velocity * tick.climber.seconds : ball;
    // The body trails its ball, so it leaves a hold's radius a moment later.
    const bool isLeaving = !isHeld() && m_seconds < 0.1;
    const double bodyReach = 0.5 * glm::length(extentOf(pose.outline).size()) + radius;
    std::vector<std::string> touched;
    const Hold* newest = nullptr;
    glm::dvec2 arrival(0.0);
    for (const Hold& hold : tick.surroundings.holds) {
        const bool isOld = std::ranges::find(m_touchedHolds, hold.id) != m_touchedHolds.end();
        std::optional<glm::dvec2> place = placeMet(hold, earlier, ball, hold.radius);
        if (!place && !isHeld()) {
            place = placeTouched(hold, pose, bodyReach, 0.1 * radius);
        }
        if (isOld && (place || isLeaving)) {
            touched.push_back(hold.id);
        }
        if (isOld || !place) {
            continue;
        }
        if (const auto end = arrivalAt(*place, ball, radius, tick.surroundings)) {
            newest = &hold;
            arrival = *end;
        }
    }
    if (newest != nullptr) {
        take(Kind::Hold, isFree ? pose.centre : centre(), {.ball = arrival});
        m_hold = newest->id;
        m_holdPosition = newest->position;
        m_along = newest->path
                      ? newest->path->distanceOf(newest->path->placeNearest({arrival, 0.0}))
                      : 0.0;
        // What the move itself brings into range is not new, or a row of points would be a zip.
        touched = idsInRangeOf(arrival, tick.surroundings.holds);
    }
    if (m_kind == Kind::Hold) {
        touched.push_back(m_hold);
    }
    m_touchedHolds = std::move(touched);
}

void SideGrip::cling(const Tick& tick, const Hold& hold)
{
    const std::optional<glm::dvec2> clear =
        goWithCarrier(tick) ? tick.ball.cleared(m_seat.ball) : std::nullopt;
    const glm::dvec2 place =
        hold.path ? glm::dvec2(hold.path->positionAt(m_along)) : m_holdPosition + m_lean;
    // The game may have taken the hold to where the ball cannot follow.
    if (!clear || glm::distance(*clear, place) > 1.1 * longestStretch * tick.ball.radius()) {
        letGo();
        return;
    }
    m_seat.ball = *clear;
    if (!hold.path) {
        leanFrom(tick, hold);
        return;
    }
    if (takeNewSteering(tick)) {
        m_way = wayAlong(tick, hold);
    }
    travel(tick.ball, hold, m_way * hold.speed * glm::length(tick.steering) * tick.climber.seconds);
}

/// Input leans the ball out toward the next hold, and without it the ball draws back.
void SideGrip::leanFrom(const Tick& tick, const Hold& point)
{
    const LeanSettings& lean = tick.climber.lean;
    const double stride = lean.speed * tick.climber.seconds;
    glm::dvec2 way = tick.steering;
    // Toward a wall is up it.
    if (const auto wall = wallBeside(tick); wall && way.x * wall->x < 0.0) {
        way = rightOf(*wall) * std::copysign(glm::length(way),
                                             rightOf(*wall).y * (way.y != 0.0 ? way.y : tick.up()));
    }
    const bool isLeaning = way != glm::dvec2(0.0) && m_seconds > lean.settleTime;
    m_lean += isLeaning ? way * stride : -glm::dvec2(limitLength({m_lean, 0.0}, stride));
    m_seat.ball = tick.ball.slid(m_seat.ball, m_holdPosition + m_lean - m_seat.ball);
    if (glm::length(m_lean) > point.radius) {
        letGo();
        // Any other hold that is in range counts as new, and takes over.
        m_touchedHolds = {m_hold};
        goOverToSurface(tick);
    }
}

/// On an upright spline, left and right are up, unless they lead away from a wall.
double SideGrip::wayAlong(const Tick& tick, const Hold& spline) const
{
    const glm::dvec2 direction = spline.path->directionAt(m_along);
    if (const double way = wayOf(glm::dot(m_heldSteering, direction)); way != 0.0) {
        return way;
    }
    const bool isAway = wallBeside(tick).value_or(glm::dvec2(0.0)).x * m_heldSteering.x > 0.0;
    return wayOf(std::abs(m_heldSteering.x) * direction.y * (isAway ? -tick.up() : tick.up()));
}

/// A wall across the spline stops it.
void SideGrip::travel(const Ball& ball, const Hold& spline, double distance)
{
    const double along = spline.path->withinEnds(m_along + distance);
    const glm::dvec2 place = spline.path->positionAt(along);
    const glm::dvec2 centre = ball.slid(m_seat.ball, place - m_seat.ball);
    const glm::dvec2 onward =
        glm::dvec2(spline.path->directionAt(along)) * std::copysign(1.0, distance);
    const bool isBlocked = glm::dot(directionOr(place - centre, glm::dvec2(0.0)), onward) > 0.7 &&
                           glm::distance(centre, place) > 0.1 * ball.radius();
    if (!isBlocked && glm::distance(centre, place) < longestStretch * ball.radius()) {
        m_along = along;
        m_seat.ball = centre;
    }
}

} // namespace slimewright
