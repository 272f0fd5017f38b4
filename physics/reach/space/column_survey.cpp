#include "physics/reach/space/column_survey.h"

#include "physics/bodies/capsule/capsule_mover.h"
#include "physics/bodies/capsule/climbing.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

constexpr double levelNormal = 1.0 - 1e-9;

/// With columns of this fraction of the traveller's radius, a wall of no thickness, at any angle,
/// blocks an unbroken line of them.
constexpr double finestFraction = 0.9;

/// So many columns across the free way through a gap, at any angle, give an unbroken path.
constexpr double columnsAcrossANeck = 1.5;

/// How far from a climbable surface the capsule's middle may be, with something to spare.
double gripReachOf(const CapsuleSettings& shape)
{
    return 1.1 * climbingReachOf(shape) + 0.01;
}

double slopeOf(const glm::dvec3& normal)
{
    return glm::length(horizontal(normal)) / std::max(normal.y, 1e-3);
}

} // namespace

Traveller Traveller::capsule(const CapsuleSettings& settings)
{
    // A stride that carries its axis past the middle of a gap is pushed out on the far side.
    const double forced =
        std::sqrt(1.0 - CapsuleMover::longestStride * CapsuleMover::longestStride);
    const double thin = forced * settings.radius;
    Traveller traveller{settings, thin, finestFraction * thin, true};
    traveller.shape.height = std::max(settings.height, 2.0 * settings.radius);
    return traveller;
}

Traveller Traveller::ball(double radius)
{
    constexpr double coarsest = 0.06; // m
    return {{.radius = radius, .height = 2.0 * radius},
            0.995 * radius,
            std::min(coarsest, finestFraction * radius),
            false};
}

ColumnSurvey::ColumnSurvey(const Traveller& traveller, const Square& square,
                           const SolidList& candidates)
    : m_traveller(traveller)
    , m_square(square)
    , m_lowestGroundNormal(std::cos(glm::radians(traveller.shape.maxSlope)))
{
    const double sight = traveller.shape.radius + square.halfDiagonal() +
                         columnsAcrossANeck * std::min(2.0 * square.half, traveller.finest);
    for (const Solid* solid : candidates) {
        if (const std::optional<Part> part = partOf(*solid)) {
            m_parts.push_back(*part);
            m_solids.push_back(solid);
        } else if (const std::optional<Crossing> near = crossingOf(*solid, square.centre, sight)) {
            m_farSides.push_back({solid, *near});
            m_solids.push_back(solid);
        }
    }
}

bool ColumnSurvey::isTooCoarse(double finest) const
{
    const double size = 1.99 * m_square.half;
    const auto wantsSmaller = [&](const Part& part) {
        const bool isLevel = part.isPlain && part.inner && part.inner->normal.y > levelNormal;
        return !isLevel && size > (part.isPlain ? 4.0 : 1.0) * finest;
    };
    return std::ranges::any_of(m_parts, wantsSmaller) || (size > finest / 16.0 && hasNeck());
}

std::vector<Room> ColumnSurvey::rooms() const
{
    const CapsuleSettings& shape = m_traveller.shape;
    std::vector<std::pair<double, double>> blocked;
    for (const Part& part : m_parts) {
        if (part.inner) {
            blocked.emplace_back(part.inner->low - (shape.height - shape.radius),
                                 part.inner->high - shape.radius);
        }
    }
    std::ranges::sort(blocked);

    std::vector<Room> rooms;
    double floor = -HUGE_VAL;
    for (const auto& [low, high] : blocked) {
        if (low > floor) {
            rooms.push_back({.low = floor, .high = low});
        }
        floor = std::max(floor, high);
    }
    rooms.push_back({.low = floor, .high = HUGE_VAL});
    return rooms;
}

std::vector<Footing> ColumnSurvey::footings() const
{
    std::vector<Footing> footings;
    for (const Part& part : m_parts) {
        if (const std::optional<Footing> ground = groundOn(part)) {
            footings.push_back(*ground);
        } else if (const std::optional<Footing> steep = steepFootingOn(part)) {
            footings.push_back(*steep);
        }
        if (part.solid->isClimbable) {
            footings.push_back(climbOn(part));
        }
    }
    return footings;
}

/// A solid is convex, so what blocks the column's four corners blocks all of it.
std::optional<ColumnSurvey::Part> ColumnSurvey::partOf(const Solid& solid) const
{
    const CapsuleSettings& shape = m_traveller.shape;
    const bool isClimbed = solid.isClimbable && m_traveller.stands;
    const double touch = isClimbed ? gripReachOf(shape) : shape.radius;
    const auto outer = crossingOf(solid, m_square.centre, touch + m_square.halfDiagonal());
    if (!outer) {
        return std::nullopt;
    }
    Part part{&solid, *outer, std::nullopt, true};
    for (const glm::dvec2& corner : m_square.corners()) {
        const std::optional<Crossing> here = crossingOf(solid, corner, m_traveller.thinRadius);
        if (!here) {
            return Part{&solid, *outer};
        }
        const Crossing shared = part.inner.value_or(*here);
        part.isPlain = part.isPlain && glm::dot(shared.normal, here->normal) > levelNormal;
        part.inner = {std::max(shared.low, here->low), std::min(shared.high, here->high),
                      shared.normal};
    }
    if (part.inner && part.inner->low > part.inner->high) {
        part.inner.reset();
    }
    return part;
}

/// Whether the two face each other here, across a gap that is about as wide as the traveller.
bool ColumnSurvey::isNeck(const Part& first, const Part& second) const
{
    const double low = std::max(first.outer.low, second.outer.low);
    const double high = std::min(first.outer.high, second.outer.high);
    if (high - low < m_traveller.shape.height + 2.0 * m_square.halfDiagonal()) {
        return false;
    }
    const glm::dvec3 point = raisedTo(m_square.centre, 0.5 * (low + high));
    const Nearest one = nearestSurface(*first.solid, point);
    const Nearest other = nearestSurface(*second.solid, point);
    const double width = one.distance + other.distance;
    const double size = 2.0 * m_square.half;
    return glm::dot(horizontal(one.normal), horizontal(other.normal)) < -0.3 &&
           width < 2.0 * m_traveller.shape.radius + columnsAcrossANeck * size &&
           width > 2.0 * m_traveller.thinRadius - 2.0 * size;
}

bool ColumnSurvey::hasNeck() const
{
    for (auto first = m_parts.begin(); first != m_parts.end(); ++first) {
        const auto facesIt = [&](const Part& second) {
            return !second.inner && isNeck(*first, second);
        };
        if (!first->inner && (std::any_of(first + 1, m_parts.end(), facesIt) ||
                              std::ranges::any_of(m_farSides, facesIt))) {
            return true;
        }
    }
    return false;
}

Nearest ColumnSurvey::nearestTo(const Solid& solid, const glm::dvec3& foot) const
{
    const CapsuleSettings& shape = m_traveller.shape;
    return nearestSurfaceToUpright(solid, foot + worldUp * shape.radius,
                                   shape.height - 2.0 * shape.radius);
}

bool ColumnSurvey::fitsAt(const glm::dvec3& foot, double tolerance) const
{
    const CapsuleSettings& shape = m_traveller.shape;
    return std::ranges::none_of(m_parts, [&](const Part& part) {
        return part.outer.high > foot.y && part.outer.low < foot.y + shape.height &&
               nearestTo(*part.solid, foot).distance < shape.radius - tolerance;
    });
}

/// Where the capsule stands on the solid at that place or, if that is just off it, on its rim.
std::optional<Stand> ColumnSurvey::standOn(const Part& part, glm::dvec2 place) const
{
    constexpr int mostSteps = 3;
    const double radius = m_traveller.shape.radius;
    const double farthestOut = 0.9 * radius * std::sin(glm::radians(m_traveller.shape.maxSlope));
    for (int step = 0; step < mostSteps; ++step) {
        double probe = radius;
        std::optional<Crossing> touch = crossingOf(*part.solid, place, probe);
        if (touch && touch->normal.y >= m_lowestGroundNormal) {
            const bool isOnRim =
                step > 0 || (isUpright(*part.solid) && touch->normal.y < levelNormal);
            return Stand{raisedTo(place, touch->high - radius), touch->normal, isOnRim};
        }
        if (!touch) {
            probe += m_square.halfDiagonal();
            touch = crossingOf(*part.solid, place, probe);
        }
        if (!touch || part.isPlain) {
            break;
        }
        place += planOf(directionOr(horizontal(touch->normal), {}) * farthestOut -
                        touch->normal * probe);
    }
    return std::nullopt;
}

/// The heights that the same surface may have anywhere else in the column.
Footing ColumnSurvey::footingRound(const Part& part, const Stand& stand) const
{
    const double farthest =
        m_square.halfDiagonal() + glm::distance(planOf(stand.foot), m_square.centre);
    const double spread = farthest * slopeOf(stand.normal);
    const double sag = m_traveller.shape.radius * (1.0 - m_lowestGroundNormal);
    const double top = part.solid->bounds().high.y;
    const double low = isUpright(*part.solid) ? top - sag : stand.foot.y - std::max(spread, sag);
    return {.low = low, .high = std::min(top, stand.foot.y + spread)};
}

/// The top of a solid is no ledge where another stands flush on it, so the capsule must fit.
std::optional<Footing> ColumnSurvey::groundOn(const Part& part) const
{
    const double radius = m_traveller.shape.radius;
    const std::optional<Stand> central = standOn(part, m_square.centre);
    if (central && fitsAt(central->foot, 0.005 * radius)) {
        Footing footing = footingRound(part, *central);
        footing.stand = central;
        return footing;
    }
    for (const glm::dvec2& corner : m_square.corners()) {
        const std::optional<Stand> stand = standOn(part, corner);
        if (stand && fitsAt(stand->foot, 0.1 * radius)) {
            return footingRound(part, *stand);
        }
    }
    return std::nullopt;
}

/// Being wedged between a steep face and one that faces it counts as standing.
std::optional<Footing> ColumnSurvey::steepFootingOn(const Part& part) const
{
    const double radius = m_traveller.shape.radius;
    const std::optional<Crossing> touch =
        isUpright(*part.solid) ? std::nullopt : crossingOf(*part.solid, m_square.centre, radius);
    if (!touch || touch->normal.y >= m_lowestGroundNormal) {
        return std::nullopt;
    }
    const Stand contact{raisedTo(m_square.centre, touch->high - radius), touch->normal};
    const auto facesIt = [&](const Solid* other) {
        const Nearest nearest = nearestTo(*other, contact.foot);
        return nearest.distance > 0.0 && nearest.distance < radius + m_square.halfDiagonal() &&
               nearest.normal.y < m_lowestGroundNormal &&
               glm::dot(horizontal(nearest.normal), horizontal(contact.normal)) < -0.1;
    };
    Footing footing = footingRound(part, contact);
    if (std::ranges::any_of(m_solids, facesIt)) {
        return footing;
    }
    footing.kind = Footing::Kind::Steep;
    return fitsAt(contact.foot, 0.001 * radius) ? std::optional(footing) : std::nullopt;
}

Footing ColumnSurvey::climbOn(const Part& part) const
{
    const double middle = middleHeightOf(m_traveller.shape);
    const Bounds around = part.solid->bounds().grownBy(gripReachOf(m_traveller.shape));
    return {.kind = Footing::Kind::Climb,
            .low = std::max(part.outer.low, around.low.y) - middle,
            .high = std::min(part.outer.high, around.high.y) - middle};
}

} // namespace slimewright::reach
