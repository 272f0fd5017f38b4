#include "physics/reach/route/landmarks.h"

#include "physics/bodies/capsule/climbing.h"
#include "physics/reach/space/disjoint_sets.h"

#include <algorithm>
#include <set>

namespace slimewright::reach {
namespace {

using Kind = Landmark::Kind;

constexpr double ledgeSpacing = 0.7; // m
constexpr double wallSpacing = 1.5;  // m

/// Each side of a thin ledge or wall has landmarks of its own.
int sideOf(const glm::dvec3& outward)
{
    if (std::abs(outward.x) > std::abs(outward.z)) {
        return outward.x > 0.0 ? 0 : 1;
    }
    return outward.z > 0.0 ? 2 : 3;
}

} // namespace

Landmarks::Landmarks(const Course& course, const WalkMap& ground)
    : m_course(course)
    , m_ground(ground)
{
    addLedges();
    addHolds();
    addWalls();
    addTargets();
}

std::optional<std::size_t> Landmarks::areaOf(const Capsule& capsule) const
{
    if (!capsule.grip) {
        const auto place = capsule.isOnGround ? m_ground.placeOf(capsule.foot) : std::nullopt;
        return place ? std::optional(m_ground.places()[*place].area) : std::nullopt;
    }
    if (const Hold* hold = m_course.world().findHold(capsule.grip->hold);
        hold != nullptr && capsule.grip->kind != Grip::Kind::Surface) {
        return areaOfHold(static_cast<std::size_t>(hold - m_course.world().holds().data()));
    }
    const auto wall = wallNear(capsule.foot + m_course.middle());
    return wall ? std::optional(wall->first) : std::nullopt;
}

// Areas are numbered through the places, the holds, the targets and the solids.

std::size_t Landmarks::areaOfHold(std::size_t hold) const
{
    return m_ground.places().size() + hold;
}

std::optional<std::size_t> Landmarks::holdOfArea(std::size_t area) const
{
    return area >= areaOfHold(0) && area < areaOfTarget(0) ? std::optional(area - areaOfHold(0))
                                                           : std::nullopt;
}

std::size_t Landmarks::areaOfTarget(std::size_t target) const
{
    return areaOfHold(m_course.world().holds().size()) + target;
}

std::vector<std::pair<std::size_t, glm::dvec3>>
Landmarks::groundBefore(const Landmark& landmark) const
{
    const double near = 0.35 + m_course.slime().capsule.radius;
    std::vector<glm::dvec3> offsets = {landmark.outward * near, landmark.outward * (3.0 * near)};
    if (landmark.outward == glm::dvec3(0.0)) {
        const double out = landmark.radius + near;
        offsets = {{}, {out, 0.0, 0.0}, {-out, 0.0, 0.0}, {0.0, 0.0, out}, {0.0, 0.0, -out}};
    }
    std::vector<std::pair<std::size_t, glm::dvec3>> found;
    for (const glm::dvec3& offset : offsets) {
        const glm::dvec2 spot = planOf(landmark.foot + offset);
        for (const std::size_t place : m_ground.placesAt(spot)) {
            const WalkMap::Place& own = m_ground.places()[place];
            if (own.area != landmark.area && !own.stand.isOnRim) {
                found.emplace_back(place, m_ground.footNearest(place, spot));
            }
        }
    }
    return found;
}

std::vector<std::size_t> Landmarks::placesBy(const Target& target) const
{
    std::vector<std::size_t> places = m_ground.placesNear(planOf(target.centre), target.radius);
    const glm::dvec3 ball =
        ballOfLyingItem(m_course.world(), target.centre + m_course.middle(), target.size);
    std::erase_if(places, [&](std::size_t place) {
        const glm::dvec3 foot = m_ground.footNearest(place, planOf(target.centre));
        if (glm::distance(foot, target.centre) > target.radius - 0.01) {
            return true;
        }
        // A requester is met through walls, but an item is not taken through them.
        const glm::dvec3 middle = foot + m_course.middle();
        const auto wall =
            target.instance ? m_course.world().sweepBall(middle, ball - middle, 0.0) : std::nullopt;
        return wall && (1.0 - wall->fraction) * glm::distance(middle, ball) > 0.15;
    });
    return places;
}

Shortfall Landmarks::shortfallOf(const glm::dvec3& from, const Landmark& to) const
{
    const Abilities& abilities = m_course.abilities;
    const bool isLedge = to.kind == Kind::Ledge;
    const double lift = isLedge ? abilities.mantleRise : to.radius;
    const double reach = isLedge ? abilities.mantleReach : to.radius;
    const double rise = (isLedge ? to.top : to.foot.y) - from.y;
    const double distance = glm::length(horizontal(to.foot - from));

    const double highest = abilities.jump.apex() + lift;
    const double range =
        reach + abilities.topSpeed *
                    abilities.jump.secondsAbove(std::min(rise - lift, abilities.jump.apex()));
    const double there = lift + abilities.jump.heightAfter((distance - reach) / abilities.topSpeed);
    const double hardness = std::max(rise / highest, distance / range);
    // While a level jump would still get that far, it is only the height that is wanting.
    if (rise > highest && there >= lift) {
        return {rise - there, 0.0, hardness};
    }
    return {rise - highest, distance - range, hardness};
}

bool Landmarks::isInSight(const glm::dvec3& from, const Landmark& to) const
{
    const CollisionWorld& world = m_course.world();
    const double radius = 0.5 * m_course.slime().capsule.radius;
    const glm::dvec3 start = from + m_course.middle();
    const glm::dvec3 end = (to.kind == Kind::Ledge ? to.aim : to.foot) + m_course.middle();
    const auto isClearAt = [&](double height) {
        const glm::dvec3 above = raisedTo(planOf(start), height);
        const glm::dvec3 across = horizontal(end - start);
        const glm::dvec3 down = worldUp * (end.y - height);
        const auto hit = world.sweepBall(above, across, radius);
        return !world.sweepBall(start, above - start, radius) &&
               (hit ? glm::distance(above + across * hit->fraction, end) < to.radius
                    : !world.sweepBall(above + across, down, 0.0));
    };
    const double level = std::max(start.y, end.y - to.radius);
    const double apex = start.y + m_course.abilities.jump.apex();
    // What lies on a steep face is hidden by it from any lower than itself.
    return isClearAt(level) || (apex > level && isClearAt(apex)) ||
           (end.y > level && isClearAt(end.y));
}

void Landmarks::add(const Landmark& landmark)
{
    m_grid.add(landmark.foot, m_all.size());
    m_all.push_back(landmark);
}

void Landmarks::addLedges()
{
    const double radius = m_course.slime().capsule.radius;
    std::set<std::tuple<std::size_t, GridCell, int>> taken;
    for (std::size_t index = 0; index < m_ground.places().size(); ++index) {
        const WalkMap::Place& place = m_ground.places()[index];
        const Stand& stand = place.stand;
        const glm::dvec3 outward = directionOr(horizontal(stand.normal), {});
        if (!stand.isOnRim || place.inset > 0.0 ||
            !taken.emplace(place.area, cellOf(stand.foot, ledgeSpacing), sideOf(outward)).second) {
            continue;
        }
        const std::size_t inner = m_ground.inwardOf(index);
        const glm::dvec3 aim =
            m_ground.footNearest(inner, planOf(stand.foot - outward * WalkMap::roomy));
        add({.area = place.area,
             .foot = stand.foot,
             .aim = aim,
             .outward = outward,
             .top = stand.foot.y + radius * (1.0 - stand.normal.y),
             .index = inner});
    }
}

void Landmarks::addHolds()
{
    for (const std::size_t index : m_course.holds) {
        const Hold& hold = m_course.world().holds()[index];
        for (const glm::dvec3& place : placesOn(hold, 1.0)) {
            const glm::dvec3 foot = place - m_course.middle();
            double top = foot.y + (hold.kind == Hold::Kind::Point ? hold.radius : 0.0);
            for (const LevelObject& part : hold.volume.parts) {
                top = std::max(top, outlineOf(part).bounds().high.y - m_course.middle().y);
            }
            add({Kind::Hold, areaOfHold(index), foot, foot, {}, hold.radius, top, index});
        }
    }
}

void Landmarks::addWalls()
{
    const CollisionWorld& world = m_course.world();
    DisjointSets walls(world.solids().size());
    SolidList touching;
    for (const Solid& solid : world.solids()) {
        if (solid.isClimbable) {
            world.findSolids(solid.bounds(), touching);
            touching.eraseIf([](const Solid* other) { return !other->isClimbable; });
            for (const Solid* other : touching) {
                walls.join(m_course.indexOf(solid), m_course.indexOf(*other));
            }
        }
    }
    for (std::size_t solid = 0; solid < world.solids().size(); ++solid) {
        m_wallOfSolid.push_back(areaOfTarget(m_course.targets.size()) + walls.groupOf(solid));
    }

    const double reach = climbingReachOf(m_course.slime().capsule);
    const double lowestGroundNormal = std::cos(glm::radians(m_course.slime().capsule.maxSlope));
    std::set<std::tuple<std::size_t, GridCell, int>> taken;
    for (std::size_t index = 0; index < m_course.space.footings().size(); ++index) {
        const Footing& footing = m_course.space.footings()[index];
        if (footing.kind != Footing::Kind::Climb) {
            continue;
        }
        const glm::dvec3 foot = raisedTo(m_course.space.squareOf(footing.room).centre,
                                         std::min(footing.low + reach, footing.high));
        const auto wall = wallNear(foot + m_course.middle());
        if (!wall || wall->second.normal.y >= lowestGroundNormal ||
            wall->second.distance < m_course.slime().capsule.radius) {
            continue;
        }
        const glm::dvec3 normal = wall->second.normal;
        const glm::dvec3 outward =
            normal.y < -0.7 ? glm::dvec3(0.0) : glm::normalize(horizontal(normal));
        if (taken.emplace(wall->first, cellOf(foot, wallSpacing), sideOf(outward)).second) {
            add({Kind::Wall, wall->first, foot, foot - outward * (2.0 * reach), outward, reach,
                 footing.high, index});
        }
    }
}

/// Only those that cannot be walked up to need a jump of their own.
void Landmarks::addTargets()
{
    for (std::size_t index = 0; index < m_course.targets.size(); ++index) {
        const Target& target = m_course.targets[index];
        const auto isClose = [&](std::size_t place) {
            const glm::dvec3 foot = m_ground.footNearest(place, planOf(target.centre));
            return glm::distance(foot, target.centre) < 0.5 * target.radius;
        };
        const std::vector<std::size_t> places = placesBy(target);
        if (std::ranges::none_of(places, isClose) ||
            std::ranges::any_of(places, [&](std::size_t place) {
                return m_ground.places()[place].stand.isOnRim;
            })) {
            add({Kind::Target,
                 areaOfTarget(index),
                 target.centre,
                 target.centre,
                 {},
                 target.radius,
                 -HUGE_VAL,
                 index});
        }
    }
}

std::optional<std::pair<std::size_t, Nearest>> Landmarks::wallNear(const glm::dvec3& middle) const
{
    std::size_t area = 0;
    const auto isWall = [&](const Solid& solid, const Nearest& /*surface*/) {
        area = solid.isClimbable ? m_wallOfSolid[m_course.indexOf(solid)] : area;
        return solid.isClimbable;
    };
    const double reach = 2.0 * climbingReachOf(m_course.slime().capsule);
    const std::optional<Nearest> nearest = m_course.world().nearestSurface(middle, reach, isWall);
    return nearest ? std::optional(std::pair(area, *nearest)) : std::nullopt;
}

} // namespace slimewright::reach
