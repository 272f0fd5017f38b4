#pragma once

#include "model/geometry/vectors.h"
#include "physics/bodies/swarm/sphere.h"

#include <span>
#include <string_view>

namespace slimewright {

class SphereBlocks;
struct SwarmSpheres;

/// The state of the whole swarm in a few numbers.
struct SwarmMeasures {
    double spread = 0.0; ///< m; the root mean square distance of the spheres from their centre
    double height = 0.0; ///< m from the bottom of the lowest sphere to the top of the highest
    double speed = 0.0;  ///< m/s; the mean of the spheres
    double kineticEnergy = 0.0; ///< J; the sum
    double pullForce = 0.0;     ///< N; the mean
    double leashed = 0.0;       ///< a count

    glm::dvec3 centre{0.0};
    Bounds bounds;              ///< Of the spheres' centres.
    double relativeSpeed = 0.0; ///< m/s; the mean, relative to the capsule
    bool hasBlownUp =
        false; ///< A sphere has reached the speed limit, or a place that is not finite.
};

/// One of those numbers, as graphs and traces name it.
struct Measure {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    std::string_view help;
    double SwarmMeasures::* member = nullptr;
};

std::span<const Measure> allMeasures();

glm::dvec3 centreOf(std::span<const Sphere> spheres);

SwarmMeasures measureSwarm(const SphereBlocks& spheres, const SwarmSpheres& settings,
                           const glm::dvec3& capsuleVelocity);

} // namespace slimewright
