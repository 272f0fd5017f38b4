#include "physics/modes/level/level_frame.h"

namespace slimewright {

LevelFrame interpolate(const LevelFrame& before, const LevelFrame& after, double fraction)
{
    LevelFrame between = after;
    between.seconds = std::lerp(before.seconds, after.seconds, fraction);
    between.capsule.foot = glm::mix(before.capsule.foot, after.capsule.foot, fraction);
    for (std::size_t index = 0; index < std::min(before.spheres.size(), after.spheres.size());
         ++index) {
        Sphere& sphere = between.spheres[index];
        sphere.position = glm::mix(before.spheres[index].position, sphere.position, fraction);
        sphere.target = glm::mix(before.spheres[index].target, sphere.target, fraction);
    }
    for (BedSphere& bedSphere : between.bed) {
        bedSphere.position += between.capsule.foot - after.capsule.foot;
    }
    return between;
}

std::vector<glm::dvec3> positionsOf(std::span<const Sphere> spheres)
{
    std::vector<glm::dvec3> positions;
    positions.reserve(spheres.size());
    for (const Sphere& sphere : spheres) {
        positions.push_back(sphere.position);
    }
    return positions;
}

} // namespace slimewright
