#include "physics/bodies/swarm/swarm_forces.h"

#include <algorithm>
#include <numbers>

namespace slimewright {
namespace {

constexpr double fullTurn = 2.0 * std::numbers::pi;

/// A damped spring on a unit mass, by implicit Euler, which is stable at any frequency and tick
/// rate. With stiffness k = ω² and damping c = 2ζω, the force at the end of a tick of length h is
/// (k·x − (c + h·k)·v) / (1 + h·c + h²·k). As h goes to 0 that is the textbook k·x − c·v.
glm::dvec3 springPull(const glm::dvec3& toTarget, const glm::dvec3& relativeVelocity,
                      double stiffnessScale, const SwarmForces& forces, double seconds)
{
    const double omega = fullTurn * forces.frequency;
    const double stiffness = omega * omega * stiffnessScale;
    const double damping = 2.0 * forces.dampingRatio * omega + seconds * stiffness;
    return (stiffness * toTarget - damping * relativeVelocity) / (1.0 + seconds * damping);
}

glm::dvec3 targetFor(const Sphere& sphere, const Capsule& capsule, const JumpSettings& jump,
                     const SwarmForces& forces)
{
    glm::dvec3 target = swarmTarget(capsule, forces);
    if (sphere.position.y - capsule.foot.y > jump.flattenAbove) {
        // The root makes even a short press show a crouch.
        target.y -= jump.flattenDepth * std::sqrt(capsule.charge);
    }
    return target;
}

bool canComeOffLeash(const Sphere& sphere, const glm::dvec3& middle, double reach,
                     const StaticWorld& world)
{
    // The capsule is never inside anything, so nor is whatever it can see.
    const glm::dvec3 offset = sphere.position - middle;
    return glm::length(offset) <= reach && !world.sweepBall(middle, offset, 0.0);
}

} // namespace

glm::dvec3 swarmTarget(const Capsule& capsule, const SwarmForces& forces)
{
    return capsule.foot + worldUp * forces.targetHeight + capsule.steering * forces.lead;
}

double pullAtRest(const SwarmForces& forces, const Curve& curve, double distance)
{
    const double omega = fullTurn * forces.frequency;
    return std::min(omega * omega * curve.at(distance) * distance, forces.maxPull);
}

void pushSphere(Sphere& sphere, const Capsule& capsule, const SwarmSlime& slime,
                const SwarmForces& forces)
{
    const double seconds = slime.world.tickSeconds();
    sphere.target = targetFor(sphere, capsule, slime.jump, forces);
    const glm::dvec3 toTarget = sphere.target - sphere.position;
    const glm::dvec3 relativeVelocity = sphere.velocity - capsule.velocity * forces.follow;
    const double scale = slime.response.pullCurve.at(glm::length(toTarget));
    sphere.pull =
        limitLength(springPull(toTarget, relativeVelocity, scale, forces, seconds), forces.maxPull);

    const glm::dvec3 around = directionOr(glm::cross(toTarget, worldUp), glm::dvec3(0.0));
    sphere.velocity +=
        (sphere.pull + around * forces.swirl - worldUp * slime.world.gravity) * seconds;
}

void limitInAir(Sphere& sphere, const Capsule& capsule, const SwarmSlime& slime)
{
    // The capsule has made this tick's move, and the sphere has not.
    const double seconds = slime.world.tickSeconds();
    const glm::dvec3 offset =
        sphere.position - (middleOf(capsule, slime.capsule) - capsule.velocity * seconds);
    const double farthest = std::max(slime.air.maxOffset, 1.25 * slime.spheres.heapRadius());

    const glm::dvec3 nextOffset =
        limitLength(offset + (sphere.velocity - capsule.velocity) * seconds, farthest);
    sphere.velocity =
        capsule.velocity + limitLength((nextOffset - offset) / seconds, slime.air.maxSpeed);
}

void updateLeash(Sphere& sphere, const Capsule& capsule, const SwarmSlime& slime, double leash,
                 const StaticWorld& world)
{
    const glm::dvec3 middle = middleOf(capsule, slime.capsule);
    const glm::dvec3 toMiddle = middle - sphere.position;
    if (!sphere.isLeashed) {
        sphere.isLeashed = leash > 0.0 && glm::dot(toMiddle, toMiddle) > leash * leash;
    } else if (canComeOffLeash(sphere, middle,
                               std::max(leash, slime.shortestLeash()) * slime.response.leashReturn,
                               world)) {
        sphere.isLeashed = false;
        sphere.velocity = 0.5 * (sphere.velocity + capsule.velocity);
    }

    if (sphere.isLeashed) {
        const double fastest = slime.response.reelSpeed + glm::length(capsule.velocity);
        sphere.velocity = limitLength(toMiddle / slime.world.tickSeconds(), fastest);
        sphere.target = middle;
        sphere.pull = glm::dvec3(0.0);
    }
}

std::vector<BedSphere> layBed(const Capsule& capsule, const UnderPlatform& platform)
{
    std::vector<BedSphere> bed;
    if (!platform.enabled || !platform.activeIn[capsule.state]) {
        return bed;
    }
    // Rings of 1, 6, 12 and 18 that overlap by half, so that nothing slips between them.
    constexpr int rings = 3;
    const double spacing = platform.radius / rings;
    for (int ring = 0; ring <= rings; ++ring) {
        const double outward = static_cast<double>(ring) / rings;
        const double top = platform.height + platform.dish * outward * outward;
        const int count = std::max(1, 6 * ring);
        for (int index = 0; index < count; ++index) {
            const glm::dvec3 aside = directionOf(fullTurn * index / count) * (ring * spacing);
            bed.push_back({capsule.foot + aside + worldUp * (top - spacing), spacing});
        }
    }
    return bed;
}

} // namespace slimewright
