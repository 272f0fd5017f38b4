#include "physics/movement/climbing.h"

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
std::optional<Footing> settle(const Move& move, const glm::dvec3& middle)
{
    const double reach = climbingReachOf(move.slime.capsule);
    const std::optional<Nearest> hugged = nearestClimbable(move, middle, 1.5 * reach);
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
    return middleHeightOf(settings) + 0.002;
}

void catchSurface(Move& move)
{
    const Capsule& capsule = move.capsule;
    if (capsule.climbBarred > 0.0) {
        return;
    }
    const auto isWanted = [&](const Solid& solid, const Nearest& nearest) {
        const bool isSteeredAt = glm::dot(directionOr(capsule.steering, {}),
                                          directionOr(horizontal(nearest.normal), {})) < -0.4;
        const bool isRisenTo = nearest.normal.y < -0.7 && capsule.isInJump;
        return solid.isClimbable && !move.mover.isGround(nearest.normal) &&
               (isSteeredAt || isRisenTo);
    };
    const double reach = climbingReachOf(move.slime.capsule) + slack;
    const std::optional<Nearest> wall = move.world.nearestSurface(move.middle(), reach, isWanted);
    if (const auto footing = wall ? settle(move, move.middle()) : std::nullopt) {
        move.takeGrip({.kind = Grip::Kind::Surface, .normal = wall->normal});
        move.capsule.foot = move.footUnder(footing->middle);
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
    }

    const double distance = move.slime.climb.speed * glm::length(capsule.steering) * move.seconds;
    const int strides = static_cast<int>(std::ceil(distance / (0.15 * reach)));
    for (int stride = 0; stride < strides; ++stride) {
        const auto footing = settle(move, move.middle() + grip.direction * (distance / strides));
        if (!footing) {
            return;
        }
        const bool isGoingDown = grip.direction.y < -0.1;
        grip.direction = carried(grip.direction, grip.normal, footing->normal);
        grip.normal = footing->normal;
        capsule.foot = move.footUnder(footing->middle);

        const bool isOnTop = move.mover.isGround(grip.normal) && grip.direction.y > -0.1;
        if ((isOnTop || (isGoingDown && (footing->touchesGround || grip.normal.y > 0.99))) &&
            alight(move)) {
            return;
        }
    }
}

} // namespace slimewright
