#include "model/geometry/vectors.h"
#include "physics/bodies/contour/contour_body.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace slimewright {

// The contour slime as a blob round a ball: while it has a grip, and after that until it has room
// to be upright. Meanwhile its shape is the one at rest, and only follows the ball.

namespace {

/// How long the blob takes to flow into another form, in s.
constexpr double flowTime = 0.06;

double ballRadiusOf(const ContourShape& shape)
{
    return 0.5 * std::min(shape.width, shape.height);
}

/// The outline at rest, whose underside is one line about the origin, laid on a surface. Its skirt
/// is hidden in a flat surface, and hangs over a corner.
Polygon domeOn(Polygon rest, const glm::dvec2& foot, const glm::dvec2& normal)
{
    constexpr double skirt = 0.5; // of its height
    std::ranges::rotate(rest, rest.begin() + 1);
    for (std::size_t index = rest.size() - 2; index > 0; --index) {
        const glm::dvec2 below(rest[index].x, -skirt * rest[index].y);
        rest.push_back(below);
    }
    for (glm::dvec2& point : rest) {
        point = foot + rightOf(normal) * point.x + normal * point.y;
    }
    return rest;
}

} // namespace

SideGrip::Climber ContourBody::climber() const
{
    return {.pose = m_pose,
            .radius = ballRadiusOf(m_slime.shape),
            .isOnGround = m_isOnGround,
            .leastLevel = maths::cos(glm::radians(m_slime.rays.steepest)),
            .climb = m_slime.climb,
            .lean = m_slime.lean,
            .seconds = m_slime.world.tickSeconds()};
}

void ContourBody::letGo()
{
    if (m_grip.isHeld()) {
        m_grip.letGo();
        m_pose.state = SlimeState::Airborne;
    }
}

void ContourBody::keepGrip(const Input& input, const Surroundings& surroundings, PlayEvents& events)
{
    const bool wasHeld = m_grip.isHeld();
    m_grip.step(input, climber(), surroundings, events);
    if (!wasHeld && !m_grip.isHeld()) {
        return;
    }
    leaveGround();
    m_isWedged = false;
    m_carry = mirrored(m_grip.carry());
    m_velocity = mirrored(m_grip.velocity()) - glm::dvec2(m_carry.x, 0.0);
    placeBall(mirrored(m_grip.centre()));
}

void ContourBody::placeBall(const glm::dvec2& centre)
{
    m_ball = centre;
    m_shape = {Track::levelAt(centre - glm::dvec2(0.0, 0.5 * m_slime.shape.height),
                              m_slime.shape.width, m_slime.rays.count)};
    m_wantedStance = m_stanceSpeed = {};
}

void ContourBody::moveAsBall(glm::dvec2 centre, const Input& input, double drift)
{
    if (m_grip.isHeld()) {
        return;
    }
    const SideMoves& moves = m_slime.moves;
    const double seconds = m_slime.world.tickSeconds();
    // Where its ball has no room, it squeezes into a smaller one.
    Ball ball(m_edges, ballRadiusOf(m_slime.shape));
    std::optional<glm::dvec2> start = ball.cleared(centre);
    while (!start && ball.radius() > 0.5 * ballRadiusOf(m_slime.shape)) {
        ball = Ball(m_edges, 0.85 * ball.radius());
        start = ball.cleared(centre);
    }
    if (!start) {
        m_isCrushed = true;
        return;
    }
    const auto standsAt = [&](const glm::dvec2& place) {
        return m_velocity.y < 0.5 * moves.speed + std::max(0.0, m_carry.y) &&
               ball.nearest(
                   place, 0.1 * ball.radius(),
                   [](const Ball::Touch& touch) { return touch.normal.y > 0.1; });
    };
    m_velocity.x = steered(m_velocity.x, std::clamp(input.moveX, -1.0, 1.0) * moves.speed,
                           m_isWedged ? moves.acceleration : moves.airAcceleration, seconds);
    m_velocity.y -= m_slime.world.gravity * seconds;
    placeBall(*start);
    if (findUpright(*start, !m_footing.isLeaving() && standsAt(*start))) {
        // It edges over to where it can be upright, so that it does not jump there.
        constexpr double edgingSpeed = 5.0; // widths a second
        const double stride = edgingSpeed * m_slime.shape.width * seconds;
        const double aside = m_shape.foot().x - start->x;
        const glm::dvec2 nearer = ball.slid(*start, {std::clamp(aside, -stride, stride), 0.0});
        if (std::abs(aside) <= stride || std::abs(nearer.x - start->x) < 0.5 * stride) {
            m_velocity.y = m_isOnGround ? 0.0 : m_velocity.y;
            m_ball.reset();
            return;
        }
        start = nearer;
        m_velocity.x = m_velocity.x * aside < 0.0 ? 0.0 : m_velocity.x;
    }
    m_isOnGround = false;
    const glm::dvec2 end = ball.slid(*start, (m_velocity + glm::dvec2(drift, 0.0)) * seconds);
    m_velocity = (end - *start) / seconds - glm::dvec2(drift, 0.0);
    m_isWedged = standsAt(end);
    placeBall(end);
}

/// Puts its shape at the nearest place beside the ball that has room for it, if any has.
bool ContourBody::findUpright(const glm::dvec2& centre, bool isOnGround)
{
    const Shape level = m_shape;
    if (isOnGround && settle()) {
        return true;
    }
    m_isOnGround = false;
    m_wantedStance = {};
    const double farthest =
        0.5 * glm::length(glm::dvec2(m_slime.shape.width, m_slime.shape.height));
    const Ball ball(m_edges, ballRadiusOf(m_slime.shape));
    constexpr int rings = 12;
    for (int ring = 0; ring <= rings; ++ring) {
        for (const glm::dvec2& direction :
             {glm::dvec2(1.0, 0.0), {-1.0, 0.0}, {0.0, -1.0}, {0.0, 1.0}}) {
            const glm::dvec2 shift = direction * ((farthest - ball.radius()) * ring / rings);
            m_shape = level.movedBy(shift);
            if (fits(m_shape) && ball.sees(centre, centre + shift)) {
                return true;
            }
        }
    }
    return false;
}

void ContourBody::shoveBall(glm::dvec2 centre, const glm::dvec2& way,
                            const Surroundings& surroundings)
{
    if (m_grip.isHeld()) {
        m_grip.shove(way, climber(), surroundings);
        placeBall(mirrored(m_grip.centre()));
    } else {
        placeBall(Ball(m_edges, ballRadiusOf(m_slime.shape)).slid(centre, mirrored(way)));
    }
}

void ContourBody::flowBlob(double seconds)
{
    m_uprightSeconds = m_ball ? 0.0 : m_uprightSeconds + seconds;
    if (!m_ball && (!m_blob || m_uprightSeconds > 3.0 * flowTime)) {
        m_blob.reset();
        return;
    }
    if (!m_blob) {
        Polygon outline = m_pose.outline;
        std::ranges::transform(outline, outline.begin(),
                               [this](const glm::dvec2& point) { return mirrored(point); });
        m_blob.emplace(outline, mirrored(m_pose.centre));
    }
    Polygon wanted = m_maker.over(m_shape.laggingUnderside().points, m_shape.stance).points;
    const glm::dvec2 centre = m_ball.value_or(meanOf(wanted));
    if (const glm::dvec2 normal = mirrored(m_grip.normal());
        m_grip.isHeld() && normal != glm::dvec2(0.0)) {
        wanted = domeOn(
            m_maker.over({{-0.5 * m_slime.shape.width, 0.0}, {0.5 * m_slime.shape.width, 0.0}}, {})
                .points,
            centre - normal * ballRadiusOf(m_slime.shape), normal);
    }
    m_blob->flow(centre, wanted, m_maker.restArea(), m_edges, easeFraction(seconds, flowTime));
}

} // namespace slimewright
