#include "physics/modes/level/follow_camera.h"

#include <algorithm>

namespace slimewright {
namespace {

constexpr double lowestPitch = glm::radians(-5.0);
constexpr double highestPitch = glm::radians(85.0);
constexpr double wallClearance = 0.12; // m
constexpr double recoveryTime = 0.35;  // s

/// The fraction of `boom` that is free. One can see round bars and posts, so they never pull it in.
double clearFractionOf(const StaticWorld& world, const glm::dvec3& target, const glm::dvec3& boom)
{
    Bounds path = Bounds::around(target);
    path.include(target + boom);
    SolidList walls;
    world.findSolids(path.grownBy(wallClearance), walls);
    std::erase_if(walls, [](const Solid* solid) {
        constexpr double thinnestWall = 0.3; // m, half
        const glm::bvec3 isThin = glm::lessThan(solid->halfSize, glm::dvec3(thinnestWall));
        return int{isThin.x} + int{isThin.y} + int{isThin.z} >= 2;
    });
    const auto hit = sweepBall(walls, target, boom, wallClearance);
    return hit ? hit->fraction : 1.0;
}

} // namespace

void FollowCamera::cutTo(const Capsule& capsule)
{
    m_followedFoot = capsule.foot;
    m_yaw = yawOf(capsule.heading);
    m_jumpFraction = 0.0;
    m_clearFraction = 1.0;
    m_lift = 0.0;
}

void FollowCamera::turn(double yaw, double pitch)
{
    m_yaw += yaw;
    m_extraPitch += pitch;
}

void FollowCamera::zoom(double factor)
{
    m_zoom = std::clamp(m_zoom * factor, 0.3, 6.0);
}

void FollowCamera::update(const Capsule& capsule, const SwarmSlime& slime, const StaticWorld& world,
                          double seconds)
{
    const CameraSettings& settings = slime.camera;
    m_followedFoot = glm::mix(m_followedFoot, capsule.foot, easeFraction(seconds, settings.lag));
    m_jumpFraction = std::lerp(m_jumpFraction, capsule.isInJump ? 1.0 : 0.0,
                               easeFraction(seconds, settings.jumpEase));

    // The point looked at lags the capsule, and so may be behind a corner or above a low ceiling.
    const glm::dvec3 inCapsule = capsule.foot + worldUp * slime.capsule.radius;
    const glm::dvec3 toTarget =
        m_followedFoot + worldUp * (1.1 * slime.spheres.heapRadius()) - inCapsule;
    const auto blocked = world.sweepBall(inCapsule, toTarget, 0.5 * slime.capsule.radius);
    const glm::dvec3 target = inCapsule + toTarget * (blocked ? blocked->fraction : 1.0);

    const double restPitch = glm::radians(settings.pitch);
    m_extraPitch = std::clamp(m_extraPitch, lowestPitch - restPitch, highestPitch - restPitch);
    const auto boomWith = [&](double lift) {
        const double pitch = std::min(restPitch + m_extraPitch + lift, highestPitch);
        const glm::dvec3 forJump =
            worldUp * settings.jumpUp - directionOf(m_yaw) * settings.jumpBack;
        return -directionOf(m_yaw, pitch) * (settings.distance * m_zoom) + forJump * m_jumpFraction;
    };

    const auto leastLiftFor = [&](int mostSteps, const auto& isGood) -> std::optional<double> {
        constexpr double liftStep = glm::radians(8.0);
        for (int step = 0; step <= mostSteps; ++step) {
            if (isGood(boomWith(step * liftStep))) {
                return step * liftStep;
            }
        }
        return std::nullopt;
    };
    // With its back to a wall the camera rises, sooner than end up inside the slime.
    const std::optional<double> liftForRoom = leastLiftFor(
        10, [&](const glm::dvec3& boom) { return clearFractionOf(world, target, boom) >= 0.5; });
    // At rest it also rises a little to see over a fence. In motion that would only be a jolt.
    const std::optional<double> liftForView = leastLiftFor(4, [&](const glm::dvec3& boom) {
        return capsule.state == SlimeState::Idle &&
               !world.sweepBall(target + 0.2 * boom, 0.8 * boom, slime.spheres.heapRadius());
    });
    const double wantedLift = liftForView.value_or(liftForRoom.value_or(0.0));
    m_lift = std::lerp(m_lift, wantedLift, easeFraction(seconds, 0.5 * recoveryTime));

    // It comes in at once and goes back out gently. It would sooner be in a wall, whose inside is
    // not drawn, than in the slime.
    const glm::dvec3 boom = boomWith(m_lift);
    const double recovered = std::lerp(m_clearFraction, 1.0, easeFraction(seconds, recoveryTime));
    const double leastDistance = (capsule.grip ? 5.5 : 2.5) * slime.spheres.heapRadius();
    const double leastFraction = std::min(1.0, leastDistance / glm::length(boom));
    m_clearFraction = std::clamp(clearFractionOf(world, target, boom), leastFraction,
                                 std::max(recovered, leastFraction));
    m_pose = {target + boom * m_clearFraction, target, settings.fieldOfView};
}

} // namespace slimewright
