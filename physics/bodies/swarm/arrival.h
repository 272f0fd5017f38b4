#pragma once

#include "physics/bodies/capsule/capsule.h"
#include "physics/bodies/swarm/sphere_blocks.h"

#include <span>

namespace slimewright {

/// After a catch the spheres wait where the slime was, and are released a handful at a time,
/// nearest first, so that it seems to haul itself over.
class Arrival {
public:
    void begin(std::span<const Sphere> spheres, const Capsule& before, const glm::dvec3& newPlace,
               const AttachSettings& settings);

    /// Marks the spheres that are still waiting. Letting go releases them all.
    void advance(SphereBlocks& spheres, const Capsule& capsule, double leash, double seconds);

    /// What the waiting spheres follow.
    [[nodiscard]] const Capsule& waitingPlace() const { return m_waitingPlace; }

private:
    std::vector<double> m_releaseTimes; ///< s, for each sphere
    double m_seconds = 0.0;
    Capsule m_waitingPlace;
};

} // namespace slimewright
