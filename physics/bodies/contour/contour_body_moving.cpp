#include "model/geometry/vectors.h"
#include "physics/bodies/contour/contour_body.h"

#include <algorithm>

namespace slimewright {

// How the contour slime walks and flies. Whatever it does, its outline must fit.

namespace {

/// The outline may be this far, in m, into what it touches.
constexpr double slop = 0.004;

/// The greatest fraction, to within a few halvings, at which the test holds. It must hold at 0.
template <class Test>
double mostThat(const Test& holds)
{
    constexpr int halvings = 6;
    double good = 0.0;
    double bad = 1.0;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = 0.5 * (good + bad);
        (holds(middle) ? good : bad) = middle;
    }
    return good;
}

} // namespace

bool ContourBody::fits(const Shape& shape) const
{
    const Polygon underside = shape.laggingUnderside().points;
    Polygon outline = m_maker.over(underside, shape.stance).points;
    if (crossesItself(outline)) {
        return false;
    }
    // On the ground, the track has settled where the underside and the foot of each side may be.
    if (m_isOnGround) {
        outline.erase(outline.begin(), outline.begin() + std::ssize(underside));
    }
    const glm::dvec2 middle = meanOf(outline);
    for (glm::dvec2& point : outline) {
        point += directionOr(middle - point, glm::dvec2(0.0)) * slop +
                 glm::dvec2(0.0, m_isOnGround ? 0.0 : slop);
    }
    const Extent extent = extentOf(outline);
    const std::size_t lines = outline.size() - (m_isOnGround ? 1 : 0);
    return std::ranges::none_of(m_edges, [&](const Edge& edge) {
        if (!extent.overlaps(Extent::between(edge.from, edge.to))) {
            return false;
        }
        for (std::size_t index = 0; index < lines; ++index) {
            if (fractionAtMeeting(outline[index], outline[(index + 1) % outline.size()], edge.from,
                                  edge.to)) {
                return true;
            }
        }
        return !m_isOnGround && encloses(outline, edge.from);
    });
}

/// The shape in the stance that is nearest to the wanted one and fits. It gives way first by
/// standing upright, and then by ducking.
std::optional<ContourBody::Shape> ContourBody::fitted(Shape shape) const
{
    const std::array stances = {
        m_wantedStance, shape.stance, Stance{.duck = shape.stance.duck},
        Stance{.lean = shape.stance.lean, .duck = ContourShape::mostDucking},
        Stance{.duck = ContourShape::mostDucking}};
    const auto fitsIn = [&](const Stance& stance) {
        shape.stance = stance;
        return fits(shape);
    };
    const Stance* fitting = std::find_if(stances.data(), stances.data() + stances.size(), fitsIn);
    if (fitting == stances.data() + stances.size()) {
        return std::nullopt;
    }
    if (fitting != stances.data()) {
        const Stance& better = stances[fitting == &stances[1] ? 0 : 1];
        shape.stance = fitting->toward(better, mostThat([&](double fraction) {
                                           return fitsIn(fitting->toward(better, fraction));
                                       }));
    }
    return shape;
}

/// It is as long as the slime is wide, or a little longer where it is much bent.
Track ContourBody::undersideAt(const Track& track, double distance) const
{
    constexpr double mostStretch = 1.3;
    const double length = track.length();
    const auto cut = [&](double half) {
        half = std::min(half, 0.5 * length);
        const double middle = std::clamp(distance, half, length - half);
        return track.between(middle - half, middle + half);
    };
    const double half = 0.5 * m_slime.shape.width;
    const Track plain = cut(half);
    const double chord = std::max(glm::distance(plain.points.front(), plain.points.back()), 1e-6);
    return cut(half * std::min(std::sqrt(plain.length() / chord), mostStretch));
}

/// Gives whether there is ground within that depth, with room to stand on it.
bool ContourBody::walk(double depth)
{
    const double seconds = m_slime.world.tickSeconds();
    GroundFinder finder(m_edges, m_slime, m_detail.rays);
    const std::optional<EdgeHit> anchor = finder.anchorUnder(m_shape.underside, depth);
    if (!anchor) {
        return false;
    }
    const glm::dvec2 foot = m_shape.foot();
    const double way = m_velocity.x * seconds;
    const double reach = 0.7 * m_slime.shape.width + std::abs(way);
    const Track track = finder.trackFrom(*anchor, foot.x - reach, foot.x + reach);
    if (track.length() < 0.5 * m_slime.shape.width) {
        return false;
    }
    const double start = track.distanceNearest(foot);

    // What has changed under it since the last tick, it catches up with by degrees.
    Shape standing = m_shape;
    standing.goOverTo(undersideAt(track, start));
    for (glm::dvec2& lag : standing.lag) {
        lag *= 1.0 - easeFraction(seconds, m_slime.rays.settleTime);
    }
    const auto after = [&](double fraction) {
        Shape moved = standing;
        moved.underside = undersideAt(track, start + fraction * way);
        return fitted(std::move(moved));
    };
    std::optional<Shape> moved = after(1.0);
    if (!moved && after(0.0)) {
        moved = after(mostThat([&](double fraction) { return after(fraction).has_value(); }));
        m_velocity.x = 0.0;
    }
    // Something has come at it, and may yet be backed away from.
    for (const double dodge : {0.05, -0.05, 0.15, -0.15}) {
        if (!moved) {
            standing.underside = undersideAt(track, start + dodge);
            moved = fitted(standing);
        }
    }
    if (!moved) {
        return false;
    }

    m_shape = std::move(*moved);
    m_detail.anchor = anchor->point;
    m_carrier = anchor->edge.block;
    const std::size_t side = way > 0.0 ? 1 : 0;
    const glm::dvec2& end = side == 1 ? track.points.back() : track.points.front();
    const glm::dvec2& ownEnd =
        side == 1 ? m_shape.underside.points.back() : m_shape.underside.points.front();
    const std::optional<Edge>& wall = track.walls.at(side);
    const bool isAtWall = wall && way != 0.0 && glm::distance(end, ownEnd) < slop;
    m_pushed = isAtWall ? wall->block : -1;
    m_velocity = {isAtWall && m_pushed < 0 ? 0.0 : m_velocity.x, 0.0};
    return true;
}

void ContourBody::leaveGround()
{
    if (std::exchange(m_isOnGround, false)) {
        m_shape.goOverTo(Track::levelAt(m_shape.foot(), m_slime.shape.width,
                                        static_cast<int>(m_shape.lag.size()) - 1));
    }
    m_carrier = m_pushed = -1;
}

void ContourBody::fly(double drift, PlayEvents& events)
{
    constexpr double fastestFall = 25.0; // m/s
    constexpr double leastLanding = 2.0; // m/s
    const double seconds = m_slime.world.tickSeconds();
    const double fall = m_slime.world.gravity * seconds;
    const glm::dvec2 way((m_velocity.x + drift) * seconds, (m_velocity.y - 0.5 * fall) * seconds);
    m_velocity.y = std::max(m_velocity.y - fall, -fastestFall);
    if (std::optional<Shape> free = freed()) {
        m_shape = std::move(*free);
    } else {
        m_isCrushed = true;
    }

    Shape relaxed = m_shape;
    for (glm::dvec2& lag : relaxed.lag) {
        lag *= 1.0 - easeFraction(seconds, 3.0 * m_slime.rays.settleTime);
    }
    m_shape = fitted(fits(relaxed) ? relaxed : m_shape).value_or(m_shape);

    const bool isStoppedAcross = !slide({way.x, 0.0});
    const bool isStoppedUpright = !slide({0.0, way.y});
    m_isWedged = false;
    if (way.y < 0.0 && (isStoppedUpright || isStoppedAcross)) {
        const Shape flying = m_shape;
        const glm::dvec2 velocity = std::exchange(m_velocity, glm::dvec2(0.0));
        m_shape = {.underside = m_shape.laggingUnderside(), .stance = m_shape.stance};
        m_isOnGround = true;
        if (walk(isStoppedUpright ? m_slime.rays.reach : 2.0 * slop)) {
            m_velocity.x = velocity.x;
            if (-velocity.y > leastLanding) {
                events.push_back({.type = PlayEvent::Type::Land, .amount = -velocity.y});
            }
            return;
        }
        m_isOnGround = false;
        m_shape = flying;
        m_velocity = velocity;
    }
    m_velocity.x = isStoppedAcross ? 0.0 : m_velocity.x;
    m_carry.x = isStoppedAcross ? 0.0 : m_carry.x;
    if (isStoppedUpright) {
        // It slips down what is too steep to stand on.
        const auto slips = [&](double side) {
            return fits(m_shape.movedBy({side * way.y, way.y})) && slide({side * way.y, way.y});
        };
        const bool hasSlipped =
            way.y < 0.0 && (slips(0.6) || slips(-0.6) || slips(2.0) || slips(-2.0));
        m_velocity.y = hasSlipped ? std::max(m_velocity.y, -m_slime.moves.speed) : 0.0;
        m_isWedged = way.y < 0.0 && !hasSlipped;
    }
}

/// Goes as far as it fits. Gives whether that was the whole way.
bool ContourBody::slide(const glm::dvec2& way)
{
    const double longest = 0.5 * std::min(m_slime.shape.width, m_slime.shape.height);
    const int steps = static_cast<int>(std::ceil(glm::length(way) / longest));
    for (int step = 0; step < steps; ++step) {
        const glm::dvec2 part = way / static_cast<double>(steps);
        if (!fits(m_shape.movedBy(part))) {
            m_shape = m_shape.movedBy(part * mostThat([&](double fraction) {
                                          return fits(m_shape.movedBy(part * fraction));
                                      }));
            return false;
        }
        m_shape = m_shape.movedBy(part);
    }
    return true;
}

/// If something has moved into it, it takes the shortest way out, if there is one near.
std::optional<ContourBody::Shape> ContourBody::freed() const
{
    if (fits(m_shape)) {
        return m_shape;
    }
    for (const double fraction : {0.01, 0.03, 0.08, 0.16, 0.3, 0.5}) {
        for (const glm::dvec2& direction : {glm::dvec2(0.0, 1.0),
                                            {1.0, 0.0},
                                            {-1.0, 0.0},
                                            {0.0, -1.0},
                                            {0.7, 0.7},
                                            {-0.7, 0.7}}) {
            if (auto moved =
                    fitted(m_shape.movedBy(direction * (fraction * m_slime.shape.height)))) {
                return moved;
            }
        }
    }
    return std::nullopt;
}

} // namespace slimewright
