#include "physics/bodies/contour/contour_body.h"

#include "model/geometry/vectors.h"
#include "physics/bodies/ring/soft_spring.h"
#include "physics/world/plane_solver.h"

#include <algorithm>

namespace slimewright {
namespace {

constexpr int crateIterations = 8;

/// It keeps to ground that is no farther below it than this, in m.
constexpr double stickDepth = 0.04;

/// How far the sides swell, or taper, for each m/s of a landing or a jump.
constexpr double bulgeSpeed = 0.3;

} // namespace

Track ContourBody::Shape::laggingUnderside() const
{
    Track seen = underside;
    const double length = std::max(underside.length(), 1e-9);
    double distance = 0.0;
    for (std::size_t index = 0; index < seen.points.size(); ++index) {
        distance +=
            index > 0 ? glm::distance(underside.points[index - 1], underside.points[index]) : 0.0;
        const double along = distance / length * static_cast<double>(lag.size() - 1);
        const std::size_t before = std::min(static_cast<std::size_t>(along), lag.size() - 2);
        seen.points[index] +=
            glm::mix(lag.at(before), lag.at(before + 1), along - static_cast<double>(before));
    }
    return seen;
}

ContourBody::Shape ContourBody::Shape::movedBy(const glm::dvec2& shift) const
{
    Shape moved = *this;
    moved.underside.points = shifted(underside.points, shift);
    return moved;
}

void ContourBody::Shape::goOverTo(Track other)
{
    const double oldLength = underside.length();
    const double newLength = other.length();
    for (std::size_t index = 0; index < lag.size(); ++index) {
        const double fraction = static_cast<double>(index) / static_cast<double>(lag.size() - 1);
        lag.at(index) += underside.at(fraction * oldLength) - other.at(fraction * newLength);
    }
    underside = std::move(other);
}

ContourBody::ContourBody(const ContourSlime& slime, const Spawn& spawn,
                         const Surroundings& surroundings)
    : m_slime(slime)
    , m_maker(m_slime.shape)
    , m_crates(std::make_unique<PlaneSolver>(m_slime.world.tickRate, crateIterations))
    , m_isFlipped(spawn.isFlipped)
{
    m_shape.underside =
        Track::levelAt(mirrored(spawn.foot), m_slime.shape.width, m_slime.rays.count);
    lookAround(surroundings);
    // It begins as it would have settled, even on a slope.
    settle();
    takePose();
    m_pose.velocity = glm::dvec2(0.0);
}

ContourBody::ContourBody(const ContourBody& other) = default;
ContourBody::~ContourBody() = default;

void ContourBody::retune(const Slime& slime)
{
    m_slime = slime.contour();
    m_maker = OutlineMaker(m_slime.shape);
    m_crates = std::make_unique<PlaneSolver>(m_slime.world.tickRate, crateIterations);
}

void ContourBody::step(const Input& input, Surroundings& surroundings, PlayEvents& events)
{
    const double seconds = m_slime.world.tickSeconds();
    const double steering = std::clamp(input.moveX, -1.0, 1.0);
    m_facing = steering != 0.0 ? std::copysign(1.0, steering) : m_facing;
    m_detail.rays.clear();
    m_detail.anchor.reset();

    // On the tick that it leaves a collider, that has carried it already.
    const double drift = m_isOnGround || m_grip.isHeld() ? 0.0 : m_carry.x;
    moveBlocks(surroundings, input);
    workTheGround(input, surroundings, events);
    keepGrip(input, surroundings, events);
    lookAround(surroundings);
    jumpOrFlip(input, surroundings, events);

    if (m_ball) {
        moveAsBall(*m_ball, input, drift);
    } else {
        moveUpright(input, drift, events);
    }
    flowBlob(seconds);

    const glm::dvec2 lastFoot = std::get<ContourDetail>(m_pose.detail).foot;
    takePose();
    m_pose.velocity = (std::get<ContourDetail>(m_pose.detail).foot - lastFoot) / seconds;
    m_pose.measures.speed = glm::length(m_pose.velocity);
    m_pose.measures.energy =
        0.5 * m_slime.shape.mass * m_pose.measures.speed * m_pose.measures.speed;
    const SlimeState onGround = steering != 0.0 ? SlimeState::Moving : SlimeState::Idle;
    m_pose.state = m_isOnGround ? onGround : SlimeState::Airborne;
    m_pose.state = m_grip.isHeld() ? SlimeState::Attached : m_pose.state;
    m_isCrushed =
        m_isCrushed || surroundings.isSolidAt(mirrored(m_detail.eye(0) + m_detail.eye(1)) * 0.5);
}

void ContourBody::moveUpright(const Input& input, double drift, PlayEvents& events)
{
    const SideMoves& moves = m_slime.moves;
    const double seconds = m_slime.world.tickSeconds();
    const double steering = std::clamp(input.moveX, -1.0, 1.0);
    const double before = m_velocity.x;
    m_velocity.x = steered(before, steering * moves.speed,
                           m_isOnGround ? moves.acceleration : moves.airAcceleration, seconds);
    if (input.dig && m_detail.isDigging && m_isOnGround) {
        m_velocity.x = std::clamp(m_velocity.x, -m_slime.digging.speed, m_slime.digging.speed);
    }
    // Its top is left behind as it sets off, and runs on as it stops.
    m_stanceSpeed.lean += 0.6 * (m_velocity.x - before);
    wobble();
    if (m_isOnGround && !walk(stickDepth)) {
        leaveGround();
    }
    if (!m_isOnGround) {
        const double fall = -m_velocity.y;
        fly(drift, events);
        m_stanceSpeed.bulge += m_isOnGround ? bulgeSpeed * std::min(fall, 10.0) : 0.0;
    }
}

void ContourBody::addVelocity(const glm::dvec2& change)
{
    if (mirrored(change).y > 0.0 && !m_grip.isHeld()) {
        leaveGround();
        m_pose.state = SlimeState::Airborne;
    }
    m_velocity += mirrored(change);
    m_velocity.y = m_isOnGround ? 0.0 : m_velocity.y;
    m_pose.velocity = ownVelocity();
}

void ContourBody::shove(const glm::dvec2& way, const Surroundings& surroundings)
{
    const BodyPose before = m_pose;
    const glm::dvec2 velocity =
        std::exchange(m_velocity, {way.x / m_slime.world.tickSeconds(), 0.0});
    lookAround(surroundings);
    if (mirrored(way).y > 0.0) {
        leaveGround();
    }
    if (m_ball) {
        shoveBall(*m_ball, way, surroundings);
    } else if (!m_isOnGround || !walk(stickDepth)) {
        slide(mirrored(way));
    }
    flowBlob(0.0);
    m_velocity = velocity;
    takePose();
    m_pose.measures.speed = before.measures.speed;
    m_pose.measures.energy = before.measures.energy;
}

/// From the stage's space to its own, or back.
glm::dvec2 ContourBody::mirrored(const glm::dvec2& vector) const
{
    return {vector.x, m_isFlipped ? -vector.y : vector.y};
}

void ContourBody::lookAround(const Surroundings& surroundings)
{
    const double reach = m_slime.shape.width + 2.0 * m_slime.shape.height + m_slime.rays.reach +
                         glm::length(m_velocity) * m_slime.world.tickSeconds();
    const glm::dvec2 foot = mirrored(m_shape.foot());
    m_edges = surroundings.edgesNear(Extent{foot, foot}.grownBy(reach));
    if (m_isFlipped) {
        for (Edge& edge : m_edges) {
            edge.from = mirrored(std::exchange(edge.to, mirrored(edge.from)));
        }
    }
}

void ContourBody::jumpOrFlip(const Input& input, const Surroundings& surroundings,
                             PlayEvents& events)
{
    const SideMoves& moves = m_slime.moves;
    const Footing::Outcome outcome = m_footing.step(
        input, m_isOnGround || m_isWedged || m_grip.isHeld(), moves, m_slime.world.tickSeconds());
    if (outcome.jumps || outcome.flips) {
        m_grip.letGo();
        m_grip.report(events);
    }
    if (outcome.jumps) {
        leaveGround();
        m_velocity.y =
            std::sqrt(2.0 * m_slime.world.gravity * moves.jumpHeight) + std::max(0.0, m_carry.y);
        m_stanceSpeed.bulge -= bulgeSpeed * m_velocity.y;
        events.push_back(
            {.type = outcome.isLate ? PlayEvent::Type::CoyoteJump : PlayEvent::Type::Jump,
             .amount = moves.jumpHeight});
    }
    if (outcome.flips) {
        // What was its top becomes its underside.
        const Extent body =
            extentOf(m_maker.over(m_shape.laggingUnderside().points, m_shape.stance).points);
        m_shape = {Track::levelAt({body.middle().x, -body.high.y}, m_slime.shape.width,
                                  m_slime.rays.count)};
        m_wantedStance = {};
        m_velocity.y = -m_velocity.y;
        m_blob.reset();
        if (m_ball) {
            placeBall({m_ball->x, -m_ball->y});
        }
        m_isFlipped = !m_isFlipped;
        m_isOnGround = false;
        m_carrier = -1;
        lookAround(surroundings);
        events.push_back({.type = PlayEvent::Type::Flip});
    }
    // Only what moves may crush it, and not a tight place that it cannot leave as a rigid outline.
    if ((outcome.jumps || outcome.flips) && !m_ball && !freed()) {
        placeBall(mirrored(m_pose.centre));
    }
}

/// Lays its underside on the ground, if that is within reach. Gives whether it then fits there.
bool ContourBody::settle()
{
    GroundFinder finder(m_edges, m_slime, m_detail.rays);
    const std::optional<EdgeHit> anchor = finder.anchorUnder(m_shape.underside, m_slime.rays.reach);
    if (!anchor) {
        return false;
    }
    const glm::dvec2 foot = m_shape.foot();
    const Track track =
        finder.trackFrom(*anchor, foot.x - m_slime.shape.width, foot.x + m_slime.shape.width);
    m_shape.underside = undersideAt(track, track.distanceNearest(foot));
    m_wantedStance = stanceOver(m_shape.underside, m_slime);
    m_isOnGround = true;
    const std::optional<Shape> fitting = fitted(m_shape);
    m_shape = fitting.value_or(m_shape);
    return fitting.has_value();
}

/// Springs each part of the stance toward what the ground asks for.
void ContourBody::wobble()
{
    constexpr double mostBulge = 0.14;
    const double seconds = m_slime.world.tickSeconds();
    const SoftSpring spring(m_slime.wobble.frequency, m_slime.wobble.dampingRatio, seconds);
    const Stance asked = stanceOver(m_shape.laggingUnderside(), m_slime);
    for (const auto part : Stance::parts) {
        double& speed = m_stanceSpeed.*part;
        speed -=
            spring.massScale * (speed + spring.biasRate * (m_shape.stance.*part - asked.*part));
        m_wantedStance.*part = m_shape.stance.*part + speed * seconds;
    }
    m_wantedStance.bulge = std::clamp(m_wantedStance.bulge, -mostBulge, mostBulge);
    m_wantedStance.duck = std::max(m_wantedStance.duck, 0.0);
}

void ContourBody::takePose()
{
    const Track underside = m_shape.laggingUnderside();
    ContourOutline outline = m_maker.over(underside.points, m_shape.stance);
    if (m_blob) {
        outline.points = m_blob->outline(m_edges);
    }
    m_detail.foot = underside.at(0.5 * underside.length());
    m_detail.lean = m_shape.stance.lean;
    m_detail.height = outline.height;
    m_detail.isSupported.clear();
    m_face.place(m_detail, underside, outline.points, m_slime);

    double gap = 0.0;
    for (std::size_t index = 0; index < underside.pieces.size() && !m_blob; ++index) {
        m_detail.isSupported.push_back(underside.pieces[index].isSupported);
        const glm::dvec2 middle = 0.5 * (underside.points[index] + underside.points[index + 1]);
        if (underside.pieces[index].isSupported && !m_edges.empty()) {
            gap = std::max(gap, glm::distance(nearestOf(m_edges, middle).point, middle));
        }
    }

    m_pose.outline = outline.points;
    m_pose.centre = m_detail.foot + glm::dvec2(0.0, 0.5 * m_slime.shape.height);
    m_pose.isFlipped = m_isFlipped;
    m_pose.uprightness = m_isFlipped ? -1.0 : 1.0;
    m_pose.detail = m_detail;
    m_pose.measures = {.height = outline.height,
                       .area = areaOf(outline.points) / m_maker.restArea(),
                       .force = m_isOnGround ? m_slime.shape.mass * m_slime.world.gravity : 0.0,
                       .gap = gap / m_slime.shape.width,
                       .stretch = underside.length() / m_slime.shape.width - 1.0};
    m_pose.moveBy([this](const glm::dvec2& point) { return mirrored(point); });
}

} // namespace slimewright
