#pragma once

#include "model/project/slimes/swarm_slime.h"
#include "physics/bodies/capsule/capsule.h"
#include "physics/bodies/swarm/sphere.h"
#include "physics/world/static_world.h"

namespace slimewright {

/// Where the spheres gather: above the capsule, and ahead of it by the input.
glm::dvec3 swarmTarget(const Capsule& capsule, const SwarmForces& forces);

/// The pull, in m/s², on a sphere that is held still at that distance from its target.
double pullAtRest(const SwarmForces& forces, const Curve& curve, double distance);

/// Applies one tick of pull, swirl and gravity to the sphere's velocity.
void pushSphere(Sphere& sphere, const Capsule& capsule, const SwarmSlime& slime,
                const SwarmForces& forces);

/// Holds the sphere's speed and offset, relative to an airborne capsule, within their limits.
void limitInAir(Sphere& sphere, const Capsule& capsule, const SwarmSlime& slime);

/// Leashes a sphere that has strayed, frees one that is back, and steers one that is leashed.
void updateLeash(Sphere& sphere, const Capsule& capsule, const SwarmSlime& slime, double leash,
                 const StaticWorld& world);

/// The spheres of the under-platform. There are none in a state that does not use it.
std::vector<BedSphere> layBed(const Capsule& capsule, const UnderPlatform& platform);

} // namespace slimewright
