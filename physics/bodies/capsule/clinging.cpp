#include "physics/bodies/capsule/clinging.h"

#include <algorithm>

namespace slimewright {
namespace {

/// The `margin` is for where the curve bows out of the bounds of its samples.
bool comesNear(const SplinePath& path, const glm::dvec3& point, double reach, double margin)
{
    return path.bounds().grownBy(reach + margin).overlaps(Bounds::around(point)) &&
           path.mayBeWithin(reach, point);
}

bool touches(const Hold& hold, const Capsule& capsule, const glm::dvec3& middle)
{
    if (hold.path && !comesNear(*hold.path, middle, hold.radius, 0.1)) {
        return false;
    }
    return (hold.path && hold.path->hasSampleWithin(0.5 * hold.radius, middle)) ||
           glm::distance(nearestPlaceOf(hold, capsule, middle), middle) <= hold.radius;
}

/// Where the capsule's foot would be on the hold, unless something solid is in the way.
std::optional<glm::dvec3> footOn(const Move& move, const Hold& hold)
{
    return move.mover.leap(move.capsule.foot,
                           move.footUnder(nearestPlaceOf(hold, move.capsule, move.middle())));
}

/// A hold that is behind something is not touched yet. Once touched, it is until it has been left.
std::set<std::string> holdsTouched(const Move& move)
{
    std::set<std::string> ids;
    IndexList near;
    move.world.findHolds(Bounds::around(move.middle()), near);
    for (const std::uint32_t index : near) {
        const Hold& hold = move.world.holds()[index];
        if (touches(hold, move.capsule, move.middle()) &&
            (move.capsule.touchedHolds.contains(hold.id) || footOn(move, hold))) {
            ids.insert(hold.id);
        }
    }
    return ids;
}

/// The normal of a wall beside the place, if there is one.
std::optional<glm::dvec3> wallBeside(const Move& move, const glm::dvec3& place)
{
    constexpr double reach = 0.7; // m
    const auto isWall = [](const Solid& /*solid*/, const Nearest& nearest) {
        return std::abs(nearest.normal.y) < 0.7;
    };
    const std::optional<Nearest> wall = move.world.nearestSurface(place, reach, isWall);
    return wall ? std::optional(wall->normal) : std::nullopt;
}

void takeHold(Move& move, const Hold& hold, const glm::dvec3& foot)
{
    const glm::dvec3 place = nearestPlaceOf(hold, move.capsule, move.middle());
    Grip grip{.hold = hold.id};
    switch (hold.kind) {
    case Hold::Kind::Point:
        grip.normal = wallBeside(move, place).value_or(worldUp);
        break;
    case Hold::Kind::Spline:
        grip.kind = Grip::Kind::Spline;
        grip.along = hold.path->distanceOf(hold.path->placeNearest(place));
        grip.normal = -move.capsule.heading;
        break;
    case Hold::Kind::Handle:
        grip.kind = Grip::Kind::Handle;
        grip.normal = hold.wallNormal;
        break;
    }
    move.takeGrip(grip);
    move.capsule.foot = foot;
    move.capsule.velocity = glm::dvec3(0.0);
}

/// Input leans the capsule out toward the next hold, and without it the capsule draws back.
void leanFromPoint(Move& move, const Grip& grip, const Hold& hold)
{
    const LeanSettings& settings = move.slime.lean;
    const double stride = settings.speed * move.seconds;
    const bool isLeaning =
        move.capsule.steering != glm::dvec3(0.0) && grip.seconds > settings.settleTime;
    const glm::dvec3 lean = isLeaning ? laidOnto(move.capsule.steering, grip.normal) * stride
                                      : limitLength(hold.position - move.middle(), stride);
    move.capsule.foot = move.mover.slide(move.capsule.foot, lean);
    const std::set<std::string> touched = holdsTouched(move);
    if (touched.empty()) {
        move.letGo();
    } else if (!touched.contains(hold.id)) {
        // It has leant out of this hold and is within another, which counts as new and takes over.
        move.capsule.touchedHolds.clear();
    }
}

void travelSpline(Move& move, Grip& grip, const Hold& hold)
{
    const SplinePath& path = *hold.path;
    if (move.takeNewSteering(grip)) {
        // Toward the wall is up. With no wall, so is the way that the slime came.
        const glm::dvec3 outward = wallBeside(move, move.middle()).value_or(grip.normal);
        const glm::dvec3 wanted =
            grip.heldSteering - worldUp * glm::dot(grip.heldSteering, outward);
        const double agreement = glm::dot(wanted, path.directionAt(grip.along));
        constexpr double leastAgreement = 0.25;
        grip.way = std::abs(agreement) < leastAgreement ? 0.0 : std::copysign(1.0, agreement);
    }
    const double speed = hold.speed * glm::length(move.capsule.steering);
    const double along = path.withinEnds(grip.along + grip.way * speed * move.seconds);
    // A wall across the spline stops the slime.
    if (const auto foot =
            move.mover.leap(move.capsule.foot, move.footUnder(path.positionAt(along)))) {
        grip.along = along;
        move.capsule.foot = *foot;
    }
}

void moveHandle(Move& move, const Grip& grip, const Hold& hold)
{
    Capsule& capsule = move.capsule;
    const glm::dvec3 velocity = laidOnto(capsule.steering, grip.normal) * hold.speed;
    const glm::dvec3 place = nearestPlaceOf(hold, capsule, {}) + velocity * move.seconds;
    if (velocity != glm::dvec3(0.0) && !hold.volume.contains(place)) {
        capsule.velocity = velocity;
        move.letGo();
        // Going off the top is a little jump, so that the slime can mantle onto the wall.
        capsule.isInJump = velocity.y > 0.0;
        return;
    }
    capsule.handleShifts[hold.id] = place - hold.position;
    capsule.foot = move.mover.slide(capsule.foot, move.footUnder(place) - capsule.foot);
    // Something solid in the volume stops the slime, and the handle with it.
    if (glm::distance(move.middle(), place) > 0.5 * hold.radius) {
        capsule.handleShifts[hold.id] -= velocity * move.seconds;
    }
}

} // namespace

glm::dvec3 nearestPlaceOf(const Hold& hold, const Capsule& capsule, const glm::dvec3& point)
{
    if (hold.path) {
        const SplinePath::Place place = hold.path->placeNearest(point);
        return hold.path->segments()[place.segment].at(place.parameter);
    }
    const auto shift = capsule.handleShifts.find(hold.id);
    return shift == capsule.handleShifts.end() ? hold.position : hold.position + shift->second;
}

void catchNewHold(Move& move)
{
    Capsule& capsule = move.capsule;
    std::set<std::string> touched = holdsTouched(move);
    // A fast fall can pass right through a small radius between two ticks.
    const glm::dvec3 to = move.middle();
    const glm::dvec3 from = to - capsule.velocity * move.seconds;
    const auto isPassed = [&](const Hold& hold) {
        if (hold.path && !comesNear(*hold.path, to, hold.radius + glm::distance(from, to), 0.0)) {
            return false;
        }
        return touches(
            hold, capsule,
            glm::mix(from, to, fractionNearest(from, to, nearestPlaceOf(hold, capsule, to))));
    };
    const Hold* newest = nullptr;
    glm::dvec3 foot(0.0);
    IndexList near;
    move.world.findHolds(Bounds::around(to).grownBy(glm::distance(from, to)), near);
    for (const std::uint32_t index : near) {
        const Hold& hold = move.world.holds()[index];
        if (!capsule.touchedHolds.contains(hold.id) &&
            (touched.contains(hold.id) || (!capsule.grip && isPassed(hold)))) {
            if (const std::optional<glm::dvec3> own = footOn(move, hold)) {
                newest = &hold;
                foot = *own;
            }
        }
    }
    if (newest != nullptr) {
        takeHold(move, *newest, foot);
        // What the move itself brings within reach is not new, or a row of points would be a zip.
        touched = holdsTouched(move);
    }
    capsule.touchedHolds = std::move(touched);
}

void moveOnHold(Move& move, Grip& grip)
{
    // The level may have been edited since the catch.
    const Hold* hold = move.world.findHold(grip.hold);
    if (hold == nullptr) {
        move.letGo();
    } else if (hold->kind == Hold::Kind::Point) {
        leanFromPoint(move, grip, *hold);
    } else if (hold->kind == Hold::Kind::Spline) {
        travelSpline(move, grip, *hold);
    } else {
        moveHandle(move, grip, *hold);
    }
}

void returnHandles(Move& move)
{
    Capsule& capsule = move.capsule;
    for (auto& [id, shift] : capsule.handleShifts) {
        const Hold* hold = move.world.findHold(id);
        // It waits while the slime is in the air, and may come down on it again.
        const bool isLeft = capsule.isOnGround || (capsule.grip && capsule.grip->hold != id);
        if (hold == nullptr) {
            shift = glm::dvec3(0.0);
        } else if (hold->returns && isLeft) {
            shift -= limitLength(shift, hold->speed * move.seconds);
        }
    }
    std::erase_if(capsule.handleShifts,
                  [](const auto& entry) { return entry.second == glm::dvec3(0.0); });
}

} // namespace slimewright
