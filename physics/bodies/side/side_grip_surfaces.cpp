#include "physics/bodies/side/side_grip.h"

#include <algorithm>
#include <array>

namespace slimewright {

// The ball rolls over whatever is climbable, so corners, overhangs and seams are all one case.

namespace {

/// A short roll of the ball over the surface that it hugs.
struct Stride {
    double length = 0.0;
    glm::dvec2 centre{0.0};
    std::optional<Ball::Touch> surface;
    std::optional<Ball::Touch> block; ///< What it runs into.
};

Stride strideOf(const Ball& ball, const glm::dvec2& from, const glm::dvec2& normal,
                const glm::dvec2& direction, double length)
{
    Stride stride{length, from + direction * length};
    // What it runs into has a normal that is against its direction, and is not hugged yet.
    stride.surface = ball.nearest(stride.centre, 0.5 * ball.radius(), [&](const Ball::Touch& each) {
        return each.edge.isClimbable && glm::dot(each.normal, normal) > 0.9 &&
               glm::dot(each.normal, direction) > -1e-6;
    });
    if (stride.surface) {
        stride.centre -= stride.surface->normal * stride.surface->gap;
    }
    stride.block = ball.nearest(stride.centre, -Ball::slop, [&](const Ball::Touch& each) {
        return glm::dot(each.normal, direction) < 0.0;
    });
    return stride;
}

/// It ends just short of whatever it runs into.
Stride clearStrideOf(const Ball& ball, const glm::dvec2& from, const glm::dvec2& normal,
                     const glm::dvec2& direction, double length)
{
    constexpr int halvings = 8;
    Stride blocked = strideOf(ball, from, normal, direction, length);
    if (!blocked.block) {
        return blocked;
    }
    Stride clear = strideOf(ball, from, normal, direction, 0.0);
    for (int halving = 0; halving < halvings; ++halving) {
        const Stride middle =
            strideOf(ball, from, normal, direction, 0.5 * (clear.length + blocked.length));
        (middle.block ? blocked : clear) = middle;
    }
    clear.block = blocked.block;
    return clear;
}

} // namespace

/// Grips a wall that the body touches and is steered at, or a roof that it has risen to.
void SideGrip::catchSurface(const Tick& tick)
{
    constexpr double slowestRise = 0.3; // m/s
    const Climber& climber = tick.climber;
    const BodyPose& pose = climber.pose;
    const glm::dvec2 steering = directionOr(tick.steering, glm::dvec2(0.0));
    // The edges are where this tick ends, and the body is where it begins.
    const auto shiftOf = [&](const Edge& edge) {
        return glm::dvec2(
            tick.surroundings.colliders->shiftOf(Edge::colliderOf(edge.block), {pose.centre, 0.0}));
    };
    const auto isWanted = [&](const Ball::Touch& touch) {
        const Edge& edge = touch.edge;
        const glm::dvec2 normal = edge.normal();
        // However low an overhang slopes, walking in under it is steering at it.
        const bool isSteeredAt = glm::dot(steering, normal) < -0.4 ||
                                 (std::abs(steering.x) > 0.4 && steering.x * normal.x < -0.02);
        const glm::dvec2 shift = edge.isClimbable ? shiftOf(edge) : glm::dvec2(0.0);
        const double rise = tick.up() * (pose.velocity.y - shift.y / climber.seconds);
        const bool isMetOverhead =
            tick.up() * touch.normal.y < -0.7 && !climber.isOnGround && rise > slowestRise;
        if (!edge.isClimbable || tick.isGround(normal) || !(isSteeredAt || isMetOverhead)) {
            return false;
        }
        const std::array ends = {edge.from - shift, edge.to - shift};
        // A kerb, or the side of what it stands on, is underfoot.
        const double top = std::max(tick.up() * ends[0].y, tick.up() * ends[1].y);
        return top > tick.up() * pose.centre.y - climber.leastLevel * climber.radius &&
               touches(pose.outline, ends, pose.skin + 0.2 * climber.radius);
    };
    const double size = glm::length(extentOf(pose.outline).size());
    const auto touch = tick.ball.nearest(pose.centre, size, isWanted);
    const glm::dvec2 shift = touch ? shiftOf(touch->edge) : glm::dvec2(0.0);
    const auto seat = touch ? seatOn(tick, touch->edge, pose.centre + shift) : std::nullopt;
    if (!seat) {
        return;
    }
    take(Kind::Surface, pose.centre + shift, *seat);
    m_velocity = m_carry = shift / climber.seconds;
    // Walking in under an overhang, the way up is back out along its underside.
    if (climber.isOnGround && std::abs(steering.x) > 0.4) {
        takeNewSteering(tick);
        m_way = std::copysign(1.0, tick.up() * steering.x);
    }
}

/// From a hold that it has leant off, if a climbable wall is beside it.
void SideGrip::goOverToSurface(const Tick& tick)
{
    const auto touch =
        tick.ball.nearest(m_seat.ball, 0.5 * tick.ball.radius(), [&](const Ball::Touch& each) {
            return each.edge.isClimbable && !tick.isGround(each.normal) &&
                   glm::dot(tick.steering, each.normal) < 0.4;
        });
    if (const auto seat = touch ? seatOn(tick, touch->edge, m_seat.ball) : std::nullopt) {
        take(Kind::Surface, centre(), *seat);
    }
}

/// As near to the body's centre as there is room. A soft body gets farther into a slot than its
/// ball does.
std::optional<SideGrip::Seat> SideGrip::seatOn(const Tick& tick, const Edge& edge,
                                               const glm::dvec2& centre)
{
    const double radius = tick.ball.radius();
    const double length = glm::distance(edge.from, edge.to);
    const double nearest = fractionNearest(edge.from, edge.to, centre);
    for (const double aside : {0.0, 0.3, -0.3, 0.8, -0.8, 1.5, -1.5}) {
        const glm::dvec2 point =
            glm::mix(edge.from, edge.to, std::clamp(nearest + aside * radius / length, 0.0, 1.0));
        const glm::dvec2 normal =
            aside == 0.0 ? directionOr(centre - point, edge.normal()) : edge.normal();
        const std::optional<Seat> seat = seatNear(tick.ball, {point + normal * radius, normal});
        if (seat && !tick.isGround(seat->normal) && tick.ball.sees(centre, seat->ball)) {
            return seat;
        }
    }
    return std::nullopt;
}

/// Toward a wall is up it, and away from it is down. Under a roof, right is right.
double SideGrip::wayOverSurface(const Tick& tick) const
{
    constexpr double roofLike = -0.8;
    const glm::dvec2 clockwise = rightOf(m_seat.normal);
    const double across = tick.up() * m_seat.normal.y < roofLike ? clockwise.x : tick.up();
    const double upright = m_heldSteering.y * clockwise.y;
    // Up and down say more plainly than left and right which way is meant.
    return wayOf(std::abs(upright) > 0.5 ? upright : m_heldSteering.x * across + upright);
}

void SideGrip::climb(const Tick& tick)
{
    const Climber& climber = tick.climber;
    const auto seat = goWithCarrier(tick) ? seatNear(tick.ball, m_seat) : std::nullopt;
    if (!seat) {
        letGo();
        return;
    }
    m_seat = *seat;
    if (takeNewSteering(tick)) {
        m_way = wayOverSurface(tick);
    }
    roll(tick, m_way * climber.climb.speed * glm::length(tick.steering) * climber.seconds);
    const auto isUnderfoot = [&](const Ball::Touch& touch) {
        return touch.edge.isClimbable && tick.isGround(touch.normal) && touch.isOnFace() &&
               glm::dot(touch.normal, m_seat.normal) > 0.999;
    };
    if (tick.ball.nearest(m_seat.ball, 0.01 * climber.radius, isUnderfoot)) {
        letGo();
    }
}

/// The ball drawn onto the surface with much that normal and clear of all else, if it can be both.
std::optional<SideGrip::Seat> SideGrip::seatNear(const Ball& ball, Seat seat)
{
    constexpr int mostTries = 6;
    for (int tries = 0; tries < mostTries; ++tries) {
        const auto touch =
            ball.nearest(seat.ball, 0.5 * ball.radius(), [&](const Ball::Touch& each) {
                return each.edge.isClimbable && glm::dot(each.normal, seat.normal) > 0.9;
            });
        if (!touch) {
            break;
        }
        const glm::dvec2 drawn = seat.ball - touch->normal * touch->gap;
        const std::optional<glm::dvec2> centre = ball.cleared(drawn);
        if (!centre) {
            break;
        }
        seat = {*centre, touch->normal, Edge::colliderOf(touch->edge.block)};
        if (std::abs(glm::dot(*centre - drawn, seat.normal)) < 0.02 * ball.radius()) {
            return seat;
        }
    }
    return std::nullopt;
}

/// It goes clockwise round the solid, or the other way if the distance is negative. At an inner
/// corner it goes on over the next surface, or stops if that is not climbable, or steps off onto it
/// if it is ground.
void SideGrip::roll(const Tick& tick, double distance)
{
    constexpr int mostCorners = 16;
    const double way = std::copysign(1.0, distance);
    double left = std::abs(distance);
    for (int corners = 0; left > 0.0 && corners < mostCorners;) {
        const auto [stride, centre, surface, block] =
            clearStrideOf(tick.ball, m_seat.ball, m_seat.normal, rightOf(m_seat.normal) * way,
                          std::min(left, 0.15 * tick.ball.radius()));
        const std::optional<Ball::Touch>& next = block && block->edge.isClimbable ? block : surface;
        m_seat.ball = centre;
        left -= stride;
        if (next) {
            m_seat.normal = next->normal;
            m_seat.collider = Edge::colliderOf(next->edge.block);
        }
        if (block && tick.isGround(block->normal)) {
            letGo();
        }
        if (!next || !isHeld() || (block && !block->edge.isClimbable)) {
            return;
        }
        corners += block ? 1 : 0;
    }
}

} // namespace slimewright
