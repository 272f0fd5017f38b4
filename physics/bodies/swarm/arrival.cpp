#include "physics/bodies/swarm/arrival.h"

#include <algorithm>
#include <numeric>

namespace slimewright {

void Arrival::begin(std::span<const Sphere> spheres, const Capsule& before,
                    const glm::dvec3& newPlace, const AttachSettings& settings)
{
    std::vector<std::size_t> order(spheres.size());
    std::ranges::generate(order, [next = std::size_t{0}]() mutable { return next++; });
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        return glm::distance(spheres[index].position, newPlace);
    });

    const auto handful = static_cast<std::size_t>(settings.handful);
    const std::size_t lastHandful = std::max<std::size_t>((spheres.size() - 1) / handful, 1);
    m_releaseTimes.resize(spheres.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const std::size_t itsHandful = rank / handful;
        m_releaseTimes[order[rank]] = settings.arrivalTime * static_cast<double>(itsHandful) /
                                      static_cast<double>(lastHandful);
    }
    m_seconds = 0.0;
    m_waitingPlace = {.foot = before.foot};
}

void Arrival::advance(SphereBlocks& spheres, const Capsule& capsule, double leash, double seconds)
{
    if (m_releaseTimes.empty()) {
        return;
    }
    bool isAnyWaiting = false;
    for (std::size_t slot = 0; slot < spheres.count(); ++slot) {
        const std::size_t id = spheres.idInSlot(slot);
        const bool isWaiting =
            capsule.grip && id < m_releaseTimes.size() && m_seconds < m_releaseTimes[id];
        spheres.blocks[slot / blockSize].isWaiting[slot % blockSize] = isWaiting ? 1.0F : 0.0F;
        isAnyWaiting = isAnyWaiting || isWaiting;
    }
    if (!isAnyWaiting) {
        m_releaseTimes.clear();
    }
    m_seconds += seconds;

    // A slime that travels on at once tows the waiting spheres, sooner than lose them to the leash.
    if (leash > 0.0) {
        m_waitingPlace.foot =
            capsule.foot + limitLength(m_waitingPlace.foot - capsule.foot, 0.5 * leash);
    }
}

} // namespace slimewright
