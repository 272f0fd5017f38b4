#include "physics/bodies/capsule/climbing.h"

namespace slimewright {
namespace {

/// How far the ball may stand off the surface and still hold, in metres.
constexpr double slack = 0.01;

std::optional<Nearest> nearestClimbable(const Move& move, const glm::dvec3& point, double reach)
{
    return move.world.nearestSurface(
        point, reach, [](const Solid& solid, const Nearest&) { return solid.isClimbable; });
}

struct Footing {
    glm::dvec3 middle{0.0};
    glm::dvec3 normal{0.0};
    bool touchesGround = false;
};

/// The ball drawn onto the nearest climbable surface and clear of all else, if it can be both.
std::optional<Footing> settle(const Move& move, const Grip& grip, const glm::dvec3& middle)
{
    const double reach = climbingReachOf(move.slime.capsule);
    // The far side of a slot may be as near, but is only changed to by running into it.
    const auto isOnTheWay = [&](const Solid& solid, const Nearest& nearest) {
        return solid.isClimbable && (glm::dot(nearest.normal, grip.normal) > 0.0 ||
                                     glm::dot(nearest.normal, grip.direction) < 0.0);
    };
    const std::optional<Nearest> hugged =
        move.world.nearestSurface(middle, 1.5 * reach, isOnTheWay);
    if (!hugged) {
        return std::nullopt;
    }
    Footing footing{middle + hugged->normal * (reach - hugged->distance), hugged->normal};

    constexpr int mostPushes = 24;
    for (int push = 0; push < mostPushes; ++push) {
        const std::optional<Nearest> overlap =
            move.world.nearestSurface(footing.middle, reach - 1e-4);
        if (!overlap) {
            return nearestClimbable(move, footing.middle, reach + slack) ? std::optional(footing)
                                                                         : std::nullopt;
        }
        footing.middle += overlap->normal * (reach - overlap->distance);
        footing.touchesGround = footing.touchesGround || move.mover.isGround(overlap->normal);
    }
    return std::nullopt;
}

/// Carries the direction onto the next surface. On walls it keeps the slant that it set out with,
/// so that up stays up on round and leaning ones, where going straight on would drift.
void turnOnto(Grip& grip, const glm::dvec3& normal)
{
    grip.direction = carried(grip.direction, grip.normal, normal);
    grip.normal = normal;
    constexpr double wallLike = 0.6;
    if (std::abs(normal.y) < wallLike && grip.direction != glm::dvec3(0.0)) {
        const glm::dvec3 aside = glm::normalize(glm::cross(worldUp, normal));
        const double slant =
            grip.slant.value_or(std::clamp(glm::dot(grip.direction, aside), -1.0, 1.0));
        grip.slant = slant;
        grip.direction =
            aside * slant + glm::cross(normal, aside) *
                                std::copysign(std::sqrt(1.0 - slant * slant), grip.direction.y);
    }
}

/// At the back of a slot too narrow for the ball, it crosses to the other side and comes out again.
void turnInSlot(const Move& move, Grip& grip, const glm::dvec3& blockedMiddle)
{
    const auto isOtherSide = [&](const Solid& solid, const Nearest& nearest) {
        return solid.isClimbable && glm::dot(nearest.normal, grip.normal) < 0.0;
    };
    if (const auto other = move.world.nearestSurface(
            blockedMiddle, climbingReachOf(move.slime.capsule), isOtherSide)) {
        grip.normal = other->normal;
        grip.direction =
            -directionOr(grip.direction - grip.normal * glm::dot(grip.direction, grip.normal), {});
    }
}

/// Sets the capsule down if there is ground just under it.
bool alight(Move& move)
{
    const CapsuleMover::Outcome below =
        move.mover.rise(move.capsule.foot, -climbingReachOf(move.slime.capsule));
    if (!below.isOnGround) {
        return false;
    }
    move.letGo();
    move.capsule.foot = below.foot;
    move.capsule.wantedVelocity.y = 0.0;
    move.capsule.isOnGround = true;
    move.capsule.climbBarred = 0.0;
    return true;
}

} // namespace

double climbingReachOf(const CapsuleSettings& settings)
{
    return middleHeightOf(settings);
}

void catchSurface(Move& move)
{
    const Capsule& capsule = move.capsule;
    if (capsule.climbBarred > 0.0) {
        return;
    }
    const bool isStuck = capsule.isOnGround &&
                         glm::length(capsule.velocity) < 0.2 * glm::length(capsule.wantedVelocity);
    const auto isWanted = [&](const Solid& solid, const Nearest& nearest) {
        const bool isSteeredAt = glm::dot(directionOr(capsule.steering, {}),
                                          directionOr(horizontal(nearest.normal), {})) < -0.4;
        const bool isMetOverhead = nearest.normal.y < -0.7 && (capsule.isInJump || isStuck);
        return solid.isClimbable && !move.mover.isGround(nearest.normal) &&
               (isSteeredAt || isMetOverhead);
    };
    const double reach = climbingReachOf(move.slime.capsule) + slack;
    const std::optional<Nearest> wall = move.world.nearestSurface(move.middle(), reach, isWanted);
    if (!wall) {
        return;
    }
    Grip grip{.kind = Grip::Kind::Surface, .normal = wall->normal};
    // Walking in under an overhang, the way up is back out along its underside.
    if (capsule.isOnGround && wall->normal.y < -0.7) {
        grip.heldSteering = capsule.heading;
        grip.direction = -directionOr(
            capsule.heading - grip.normal * glm::dot(capsule.heading, grip.normal), {});
        grip.slant = 0.0;
    }
    // The capsule can walk further into a slot than the ball fits.
    for (const double back : {0.0, 0.25, 0.5, 1.0}) {
        if (const auto footing =
                settle(move, grip, move.middle() - capsule.heading * (back * reach))) {
            move.takeGrip(grip);
            move.capsule.foot = move.footUnder(footing->middle);
            return;
        }
    }
}

void climb(Move& move, Grip& grip)
{
    Capsule& capsule = move.capsule;
    const double reach = climbingReachOf(move.slime.capsule);
    // The level may have been edited since the last tick.
    if (!nearestClimbable(move, move.middle(), 1.5 * reach)) {
        move.letGo();
        return;
    }
    if (move.takeNewSteering(grip)) {
        grip.direction = laidOnto(grip.heldSteering, grip.normal);
        grip.slant.reset();
        turnOnto(grip, grip.normal);
    }

    const double distance = move.slime.climb.speed * glm::length(capsule.steering) * move.seconds;
    const int strides = static_cast<int>(std::ceil(distance / (0.15 * reach)));
    for (int stride = 0; stride < strides; ++stride) {
        const glm::dvec3 goal = move.middle() + grip.direction * (distance / strides);
        const std::optional<Footing> footing = settle(move, grip, goal);
        if (!footing) {
            turnInSlot(move, grip, goal);
            return;
        }
        const bool isGoingDown = grip.direction.y < -0.1;
        turnOnto(grip, footing->normal);
        capsule.foot = move.footUnder(footing->middle);

        const bool isOnTop = move.mover.isGround(grip.normal) && grip.direction.y > -0.1;
        if ((isOnTop || (isGoingDown && (footing->touchesGround || grip.normal.y > 0.99))) &&
            alight(move)) {
            return;
        }
    }
}

} // namespace slimewright
