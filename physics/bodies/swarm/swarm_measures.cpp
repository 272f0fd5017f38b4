#include "physics/bodies/swarm/swarm_measures.h"

#include "model/project/slimes/swarm_slime.h"
#include "physics/bodies/swarm/lanes/swarm_lanes.h"
#include "physics/bodies/swarm/swarm.h"

#include <algorithm>

namespace slimewright {

std::span<const Measure> allMeasures()
{
    static constexpr std::array measures = {
        Measure{"spread", "Spread", "m",
                "The root mean square distance of the spheres from their centre.",
                &SwarmMeasures::spread},
        Measure{"height", "Height", "m",
                "From the bottom of the lowest sphere to the top of the highest.",
                &SwarmMeasures::height},
        Measure{"speed", "Speed", "m/s", "The mean speed of the spheres.", &SwarmMeasures::speed},
        Measure{"kineticEnergy", "Kinetic energy", "J", "The sum over all the spheres.",
                &SwarmMeasures::kineticEnergy},
        Measure{"pullForce", "Pull force", "N", "The mean pull on a sphere.",
                &SwarmMeasures::pullForce},
        Measure{"leashed", "Leashed", "spheres", "How many spheres are being reeled in.",
                &SwarmMeasures::leashed},
    };
    return measures;
}

glm::dvec3 centreOf(std::span<const Sphere> spheres)
{
    glm::dvec3 sum(0.0);
    for (const Sphere& sphere : spheres) {
        sum += sphere.position;
    }
    return spheres.empty() ? sum : sum / static_cast<double>(spheres.size());
}

SwarmMeasures measureSwarm(const SphereBlocks& spheres, const SwarmSpheres& settings,
                           const glm::dvec3& capsuleVelocity)
{
    const SphereSums sums = swarmLanes().sum(spheres, capsuleVelocity);
    const auto count = static_cast<double>(spheres.count());
    const double spread = std::sqrt(sums.squaredDistance / count);
    return {.spread = spread,
            .height = sums.bounds.high.y - sums.bounds.low.y + 2.0 * settings.radius,
            .speed = sums.speed / count,
            .kineticEnergy = 0.5 * settings.mass * sums.squaredSpeed,
            .pullForce = settings.mass * sums.pull / count,
            .leashed = count - sums.free,
            .centre = spheres.origin + glm::dvec3(sums.position) / count,
            .bounds = {spheres.origin + glm::dvec3(sums.bounds.low),
                       spheres.origin + glm::dvec3(sums.bounds.high)},
            .relativeSpeed = sums.relativeSpeed / count,
            .hasBlownUp = sums.fastest >= 0.999 * Swarm::speedLimit || !std::isfinite(spread)};
}

} // namespace slimewright
