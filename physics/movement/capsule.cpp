#include "physics/movement/capsule.h"

#include "physics/movement/capsule_mover.h"

#include <algorithm>

namespace slimewright {
namespace {

constexpr double fastestFall = 80.0;  // m/s
constexpr double groundReach = 0.001; // m

glm::dvec3 steeringOf(const Input& input)
{
    // A game's input code may hand in anything.
    const auto usable = [](double axis) {
        return std::isfinite(axis) ? std::clamp(axis, -1e6, 1e6) : 0.0;
    };
    return limitLength({usable(input.moveX), 0.0, usable(input.moveZ)}, 1.0);
}

double topSpeed(const Capsule& capsule, const MoveSettings& move, const Input& input)
{
    if (input.surge) {
        return move.surgeSpeed;
    }
    return capsule.charge > 0.0 ? move.chargingSpeed : move.walkSpeed;
}

void steer(Capsule& capsule, const SwarmSlime& slime, const Input& input)
{
    capsule.steering = steeringOf(input);
    capsule.heading = directionOr(capsule.steering, capsule.heading);

    const glm::dvec3 goal = capsule.steering * topSpeed(capsule, slime.move, input);
    const double grip = capsule.isOnGround ? 1.0 : slime.move.airControl;
    const double mostChange = slime.move.acceleration * grip * slime.world.tickSeconds();
    capsule.wantedVelocity += limitLength(goal - horizontal(capsule.wantedVelocity), mostChange);
}

/// Gives the height of the jump, if the button was let go.
std::optional<double> chargeOrJump(Capsule& capsule, const SwarmSlime& slime, bool isHeld)
{
    const JumpSettings& jump = slime.jump;
    if (!capsule.isOnGround) {
        capsule.charge = 0.0;
        return std::nullopt;
    }
    if (isHeld) {
        capsule.charge =
            std::min(1.0, capsule.charge + slime.world.tickSeconds() / jump.chargeTime);
        return std::nullopt;
    }
    if (capsule.charge == 0.0) {
        return std::nullopt;
    }

    const double height = jump.heightAt(capsule.charge);
    capsule.wantedVelocity.y = std::sqrt(2.0 * slime.capsuleGravity() * height);
    capsule.charge = 0.0;
    capsule.isOnGround = false;
    capsule.isInJump = true;
    return height;
}

/// Keeps a walking capsule on a slope or a stair that falls away under it.
void followGround(Capsule& capsule, const CapsuleMover& mover, const CapsuleSettings& settings,
                  double distanceWalked)
{
    const double slopeDrop = distanceWalked * std::tan(glm::radians(settings.maxSlope));
    const double reach = std::max(settings.stepHeight, slopeDrop) + groundReach;
    const CapsuleMover::Outcome below = mover.rise(capsule.foot, -reach);
    capsule.isOnGround = below.isOnGround;
    if (below.isOnGround) {
        capsule.foot = below.foot;
    }
}

/// Gives the speed of the landing, if there is one.
std::optional<double> fly(Capsule& capsule, const CapsuleMover& mover, const SwarmSlime& slime)
{
    // The mean of the two speeds traces the exact parabola, so no tick rate changes a jump's
    // height.
    const double seconds = slime.world.tickSeconds();
    const double before = capsule.wantedVelocity.y;
    const double after = std::max(before - slime.capsuleGravity() * seconds, -fastestFall);
    const CapsuleMover::Outcome outcome =
        mover.rise(capsule.foot, 0.5 * (before + after) * seconds);

    const double drop = capsule.foot.y - outcome.foot.y;
    capsule.foot = outcome.foot;
    capsule.wantedVelocity.y = outcome.isOnGround || outcome.hitCeiling ? 0.0 : after;
    if (!outcome.isOnGround) {
        return std::nullopt;
    }
    capsule.isOnGround = true;
    capsule.isInJump = false;
    return std::min(std::sqrt(std::max(0.0, before * before + 2.0 * slime.capsuleGravity() * drop)),
                    fastestFall);
}

SlimeState stateOf(const Capsule& capsule, const Input& input)
{
    if (!capsule.isOnGround) {
        return SlimeState::Airborne;
    }
    if (capsule.charge > 0.0) {
        return SlimeState::Charging;
    }
    if (capsule.steering == glm::dvec3(0.0)) {
        return SlimeState::Idle;
    }
    return input.surge ? SlimeState::Surging : SlimeState::Moving;
}

} // namespace

Capsule placeCapsule(const StaticWorld& world, const SwarmSlime& slime, const glm::dvec3& foot,
                     const glm::dvec3& heading)
{
    const CapsuleMover mover(world, slime.capsule);
    Capsule capsule{.foot = mover.nearestRoom(foot), .heading = heading};
    capsule.isOnGround = mover.rise(capsule.foot, -groundReach).isOnGround;
    capsule.state = stateOf(capsule, {});
    return capsule;
}

CapsuleEvents stepCapsule(Capsule& capsule, const StaticWorld& world, const SwarmSlime& slime,
                          const Input& input)
{
    const CapsuleMover mover(world, slime.capsule);
    const double seconds = slime.world.tickSeconds();

    // The level, or the capsule's size, may have been edited since the last tick.
    const glm::dvec3 from = mover.nearestRoom(capsule.foot);

    CapsuleEvents events;
    events.jumpHeight = chargeOrJump(capsule, slime, input.jump);
    steer(capsule, slime, input);

    const glm::dvec3 movement = horizontal(capsule.wantedVelocity) * seconds;
    capsule.foot = mover.walk(from, movement, capsule.isOnGround);
    if (capsule.isOnGround) {
        followGround(capsule, mover, slime.capsule, glm::length(movement));
    } else {
        events.landingSpeed = fly(capsule, mover, slime);
    }

    capsule.velocity = (capsule.foot - from) / seconds;
    if (capsule.isOnGround) {
        // A kerb is taken in one tick, and that is no speed for the spheres to match.
        const double steepest = glm::length(movement) / seconds;
        capsule.velocity.y = std::clamp(capsule.velocity.y, -steepest, steepest);
    }
    capsule.state = stateOf(capsule, input);
    return events;
}

} // namespace slimewright
