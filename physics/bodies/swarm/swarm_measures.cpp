#include "physics/bodies/swarm/swarm_measures.h"

#include "model/project/slimes/swarm_slime.h"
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

SwarmMeasures measureSwarm(std::span<const Sphere> spheres, const SwarmSpheres& settings)
{
    SwarmMeasures measures;
    if (spheres.empty()) {
        return measures;
    }
    const glm::dvec3 centre = centreOf(spheres);
    const auto count = static_cast<double>(spheres.size());
    Bounds bounds = Bounds::around(centre);
    double meanSquaredDistance = 0.0;
    for (const Sphere& sphere : spheres) {
        const glm::dvec3 offset = sphere.position - centre;
        const double speed = glm::length(sphere.velocity);
        bounds.include(sphere.position);
        meanSquaredDistance += glm::dot(offset, offset) / count;
        measures.speed += speed / count;
        measures.kineticEnergy += 0.5 * settings.mass * speed * speed;
        measures.pullForce += settings.mass * glm::length(sphere.pull) / count;
        measures.leashed += sphere.isLeashed ? 1.0 : 0.0;
    }
    measures.spread = std::sqrt(meanSquaredDistance);
    measures.height = bounds.size().y + 2.0 * settings.radius;
    return measures;
}

bool hasBlownUp(std::span<const Sphere> spheres)
{
    return std::ranges::any_of(spheres, [](const Sphere& sphere) {
        const bool isAtLimit =
            !sphere.isLeashed && glm::length(sphere.velocity) >= 0.999 * Swarm::speedLimit;
        return isAtLimit || !std::isfinite(glm::length(sphere.position));
    });
}

} // namespace slimewright
