#include "physics/bodies/ring/ring_body.h"

#include <algorithm>
#include <array>

namespace slimewright {
namespace {

/// How long the shape and face take to turn over, in s.
constexpr double turningTime = 0.25;

double lengthRound(const Polygon& outline)
{
    double length = 0.0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        length += glm::distance(outline[index], outline[(index + 1) % outline.size()]);
    }
    return length;
}

glm::dvec2 meanVelocityOf(const RingState& state)
{
    glm::dvec2 sum(0.0);
    for (const Disc& disc : state.discs) {
        sum += disc.velocity;
    }
    return sum / static_cast<double>(state.discs.size());
}

} // namespace

RingBody::RingBody(const RingSlime& slime, const Spawn& spawn, const Surroundings& surroundings)
    : m_simulation(slime, RingSimulation::restingAt(slime.shape, spawn.foot))
    , m_form(slime.shape)
    , m_pose{.isFlipped = spawn.isFlipped, .uprightness = spawn.isFlipped ? -1.0 : 1.0}
{
    constexpr double clearance = 0.02; // m
    for (const double size : {1.0, slime.shrinking.size}) {
        m_size = size;
        const double lift = slime.shape.segmentRadius + clearance - size * m_form.extent().low.y;
        const Polygon outline = shifted(m_form.at(0.0, size, m_pose.uprightness),
                                        spawn.foot + glm::dvec2(0.0, up() * lift));
        RingState& state = m_simulation.state();
        for (std::size_t index = 0; index < outline.size(); ++index) {
            state.discs[index].position = outline[index];
        }
        state.discs.back().position = meanOf(outline);
        takePose();
        if (hasRoomAt(size, surroundings)) {
            break;
        }
    }
}

void RingBody::retune(const Slime& slime)
{
    m_simulation = RingSimulation(slime.ring(), m_simulation.state());
    m_form = RingForm(slime.ring().shape);
    takePose();
}

void RingBody::step(const Input& input, Surroundings& surroundings, PlayEvents& events)
{
    const double seconds = slime().world.tickSeconds();
    resize(input, surroundings, events);
    keepGrip(input, surroundings, events);
    jumpOrFlip(input, events);
    if (!m_grip.isHeld()) {
        roll(input);
    }
    m_pose.uprightness = steered(m_pose.uprightness, up(), 2.0 / turningTime, seconds);

    RingState& state = m_simulation.state();
    const Polygon& rest = std::get<RingDetail>(m_pose.detail).rest;
    state.rest = shifted(rest, -meanOf(rest));
    state.isFlipped = m_pose.isFlipped;
    const auto speedOf = [](const Disc& disc) { return glm::length(disc.velocity); };
    const double reach = 0.5 * slime().shape.radius + slime().shape.segmentRadius +
                         speedOf(std::ranges::max(state.discs, {}, speedOf)) * seconds;
    state.obstacles = surroundings.obstaclesFor(extentOf(m_pose.outline).grownBy(reach), seconds);

    m_simulation.step();

    std::copy_n(state.obstacles.begin(), surroundings.blocks.size(), surroundings.blocks.begin());
    feelSupport(events);
    takePose();
    const SlimeState onGround = input.moveX != 0.0 ? SlimeState::Moving : SlimeState::Idle;
    m_pose.state = m_airSeconds > slime().moves.coyoteTime || m_footing.isLeaving()
                       ? SlimeState::Airborne
                       : onGround;
    m_pose.state = m_grip.isHeld() ? SlimeState::Attached : m_pose.state;
    checkHealth(surroundings);
}

void RingBody::addVelocity(const glm::dvec2& change)
{
    for (Disc& disc : m_simulation.state().discs) {
        disc.velocity += change;
    }
    takePose();
}

void RingBody::shove(const glm::dvec2& way, const Surroundings& surroundings)
{
    glm::dvec2 allowed = way;
    if (m_grip.isHeld()) {
        const glm::dvec2 before = m_grip.centre();
        m_grip.shove(way, climber(), surroundings);
        allowed = m_grip.centre() - before;
    }
    const glm::dvec2 direction = directionOr(allowed, glm::dvec2(0.0));
    double room = glm::length(allowed);
    const std::vector<Edge> edges =
        surroundings.edgesNear(extentOf(m_pose.outline).grownBy(room + m_pose.skin));
    for (const glm::dvec2& point : m_pose.outline) {
        if (const auto hit = castRay(edges, point, point + allowed + direction * m_pose.skin)) {
            room = std::clamp(glm::distance(hit->point, point) - m_pose.skin, 0.0, room);
        }
    }
    for (Disc& disc : m_simulation.state().discs) {
        disc.position += direction * room;
    }
    takePose();
}

/// Whether the ellipse round a ring of that size can be eased clear of everything, close by.
bool RingBody::hasRoomAt(double size, const Surroundings& surroundings) const
{
    constexpr int mostPushes = 12;
    constexpr double slack = 0.01;
    const glm::dvec2 half = 0.5 * size * m_form.extent().size() + slime().shape.segmentRadius;
    const glm::dvec2 middle = extentOf(m_pose.outline).middle();
    std::vector<Edge> edges = surroundings.edgesNear({middle - 1.5 * half, middle + 1.5 * half});
    for (Edge& edge : edges) {
        edge.from = (edge.from - middle) / half;
        edge.to = (edge.to - middle) / half;
    }
    glm::dvec2 centre(0.0);
    for (int push = 0; push < mostPushes && !edges.empty(); ++push) {
        const glm::dvec2 nearest = nearestOf(edges, centre).point;
        if (glm::distance(centre, nearest) >= 1.0 - slack) {
            return glm::length(centre) < 0.5;
        }
        centre = nearest + directionOr(centre - nearest, glm::dvec2(0.0));
    }
    return edges.empty();
}

void RingBody::resize(const Input& input, const Surroundings& surroundings, PlayEvents& events)
{
    const RingShrinking& shrinking = slime().shrinking;
    const double wanted =
        steered(m_size, input.shrink ? shrinking.size : 1.0,
                std::max(1.0 - shrinking.size, 0.1) / shrinking.time, slime().world.tickSeconds());
    if (wanted <= m_size || hasRoomAt(wanted, surroundings)) {
        m_size = wanted;
    }
    if (!std::exchange(m_wasShrinking, input.shrink) && input.shrink) {
        events.push_back({.type = PlayEvent::Type::Shrink});
    }
}

void RingBody::jumpOrFlip(const Input& input, PlayEvents& events)
{
    const SideMoves& moves = slime().moves;
    const Footing::Outcome outcome =
        m_footing.step(input, m_supportVelocity.has_value(), moves, slime().world.tickSeconds());
    if (outcome.jumps || outcome.flips) {
        m_grip.letGo();
        m_grip.report(events);
    }
    if (outcome.flips) {
        m_pose.isFlipped = !m_pose.isFlipped;
        events.push_back({.type = PlayEvent::Type::Flip});
    }
    if (!outcome.jumps) {
        return;
    }
    const double lift = std::max(0.0, up() * m_supportVelocity.value_or(glm::dvec2(0.0)).y);
    const double wanted = up() * (lift + std::sqrt(2.0 * slime().world.gravity * moves.jumpHeight));
    const double speed = meanVelocityOf(m_simulation.state()).y;
    for (Disc& disc : m_simulation.state().discs) {
        disc.velocity.y += wanted - speed;
    }
    events.push_back({.type = outcome.isLate ? PlayEvent::Type::CoyoteJump : PlayEvent::Type::Jump,
                      .amount = moves.jumpHeight});
}

/// It is pushed along, and spun to match, so that it rolls whatever its friction.
void RingBody::roll(const Input& input)
{
    const SideMoves& moves = slime().moves;
    const double seconds = slime().world.tickSeconds();
    const glm::dvec2 velocity = meanVelocityOf(m_simulation.state());
    const double speed = velocity.x - (m_supportVelocity ? m_supportVelocity->x : m_drift);
    const double wanted =
        steered(speed, moves.speed * std::clamp(input.moveX, -1.0, 1.0),
                m_supportVelocity ? moves.acceleration : moves.airAcceleration, seconds);
    drive({wanted - speed, 0.0}, -up() * wanted / (m_size * slime().shape.radius));
}

/// Changes its velocity at once, and brings its spin toward the wanted one, in radians a second.
void RingBody::drive(const glm::dvec2& change, double wantedSpin)
{
    RingState& state = m_simulation.state();
    const glm::dvec2 middle = meanOf(m_pose.outline);
    const glm::dvec2 velocity = meanVelocityOf(state);
    double momentum = 0.0;
    double inertia = 1e-9;
    for (const Disc& disc : state.discs) {
        momentum += cross(disc.position - middle, disc.velocity - velocity);
        inertia += glm::dot(disc.position - middle, disc.position - middle);
    }
    const double radius = m_size * slime().shape.radius;
    const double spin = momentum / inertia;
    const double extraSpin = steered(spin, wantedSpin, slime().moves.acceleration / radius,
                                     slime().world.tickSeconds()) -
                             spin;
    for (Disc& disc : state.discs) {
        disc.velocity += change + leftOf(disc.position - middle) * extraSpin;
    }
}

/// It stands on whatever is below it and is pressed hardest. Slopes that are too steep for that
/// hold it up too, if it is wedged between them or has come to rest against them.
void RingBody::feelSupport(PlayEvents& events)
{
    constexpr double leastLevel = 0.45;    // the cosine of the steepest slope
    constexpr double shortestFlight = 0.2; // s
    constexpr double shortestRest = 0.1;   // s
    const Polygon outline = m_simulation.state().outline();
    const glm::dvec2 middle = meanOf(outline);
    const double reach = slime().shape.segmentRadius + 0.06 * slime().shape.radius;
    m_supportVelocity.reset();
    m_pose.measures.force = 0.0;
    const Obstacle* ground = nullptr;
    const Obstacle* steep = nullptr;
    std::array<double, 2> levelOfSides = {-1.0, -1.0}; // the most level on the left, and the right
    for (const Obstacle& obstacle : m_simulation.state().obstacles) {
        if (!touches(outline, obstacle.corners, reach)) {
            continue;
        }
        const glm::dvec2 normal = nearestEdge(obstacle.corners, middle).normal;
        const double level = up() * normal.y;
        const Obstacle*& heaviest = level < leastLevel ? steep : ground;
        heaviest = heaviest == nullptr || obstacle.load > heaviest->load ? &obstacle : heaviest;
        m_pose.measures.force += level < leastLevel ? 0.0 : obstacle.load;
        double& side = levelOfSides.at(normal.x > 0.0 ? 0 : 1);
        side = std::max(side, level);
    }
    if (ground != nullptr) {
        m_supportVelocity = ground->velocity;
        m_drift = ground->isCollider ? ground->velocity.x : 0.0;
    }

    // At the top of a jump it is as slow as this too, but not for so long.
    const double slowest = 0.5 * slime().world.gravity * shortestRest;
    const auto [lower, higher] = std::ranges::minmax(levelOfSides);
    const bool isSlow = ground == nullptr && steep != nullptr && (lower > -0.1 || higher > 0.1) &&
                        std::abs(m_pose.velocity.y - steep->velocity.y) < 0.8 * slowest;
    m_restingSeconds = isSlow ? m_restingSeconds + slime().world.tickSeconds() : 0.0;
    if (ground == nullptr && steep != nullptr && (lower > 0.1 || m_restingSeconds > shortestRest)) {
        m_supportVelocity = steep->velocity;
    }
    if (m_supportVelocity && m_airSeconds > shortestFlight && !m_grip.isHeld()) {
        events.push_back({.type = PlayEvent::Type::Land, .amount = std::abs(m_pose.velocity.y)});
    }
    m_airSeconds =
        m_supportVelocity || m_grip.isHeld() ? 0.0 : m_airSeconds + slime().world.tickSeconds();
}

void RingBody::takePose()
{
    const RingState& state = m_simulation.state();
    m_pose.outline = state.outline();
    const Polygon rest = m_form.at(m_form.rollOf(m_pose.outline), m_size, m_pose.uprightness);
    m_pose.skin = slime().shape.segmentRadius;
    m_pose.centre = meanOf(m_pose.outline) - meanOf(rest);
    m_pose.velocity = meanVelocityOf(state);
    m_pose.detail = RingDetail{rest, state.discs.back().position, m_size * slime().shape.radius};

    SideMeasures& measures = m_pose.measures;
    measures.speed = glm::length(m_pose.velocity);
    measures.height = heightOf(m_pose.outline) + 2.0 * m_pose.skin;
    measures.area = areaOf(m_pose.outline) / areaOf(rest);
    measures.stretch = lengthRound(m_pose.outline) / lengthRound(rest) - 1.0;
    measures.energy = 0.0;
    for (const Disc& disc : state.discs) {
        measures.energy += 0.5 * slime().shape.segmentMass * glm::dot(disc.velocity, disc.velocity);
    }
}

void RingBody::checkHealth(const Surroundings& surroundings)
{
    constexpr double leastArea = 0.3;
    constexpr double longestCollapse = 1.0; // s
    constexpr double longestWrap = 0.5;     // s
    const double area = m_pose.measures.area;
    const bool isSound = area > leastArea && area < 1.0 / leastArea;
    m_collapsedSeconds = isSound ? 0.0 : m_collapsedSeconds + slime().world.tickSeconds();
    const glm::dvec2 middle = meanOf(m_pose.outline);
    const bool isEntered = surroundings.isSolidAt(middle);
    m_enteredSeconds = isEntered ? m_enteredSeconds + slime().world.tickSeconds() : 0.0;
    // A soft ring that hits a corner wraps round it for a moment, and is none the worse.
    const auto isWrapped = [&] {
        return std::ranges::none_of(
                   surroundings.blocks,
                   [&](const Obstacle& block) { return encloses(block.corners, middle); }) &&
               std::ranges::none_of(m_pose.outline, [&](const glm::dvec2& disc) {
                   return surroundings.isSolidAt(disc);
               });
    };
    if (m_collapsedSeconds > longestCollapse) {
        m_ruin = "collapse";
    } else if (isEntered && (m_enteredSeconds > longestWrap || !isWrapped())) {
        m_ruin = "crush";
    }
}

} // namespace slimewright
