#include "physics/bodies/ring/ring_layout.h"

#include <algorithm>

namespace slimewright {

std::vector<RingSpring> springsBetween(std::size_t discs)
{
    // An odd number stand in a circle, and those on either side of one are paired off. That one
    // meets the disc that was left out of the circle, if there is one.
    const std::size_t circle = discs % 2 == 0 ? discs - 1 : discs;
    std::vector<RingSpring> springs;
    for (std::size_t round = 0; round < circle; ++round) {
        if (circle < discs) {
            springs.push_back({round, circle});
        }
        for (std::size_t reach = 1; reach <= circle / 2; ++reach) {
            const std::size_t ahead = (round + reach) % circle;
            const std::size_t behind = (round + circle - reach) % circle;
            springs.push_back({std::min(ahead, behind), std::max(ahead, behind)});
        }
    }
    return springs;
}

RingLayout layoutOf(const RingShape& shape)
{
    return {restOutlineOf(shape), springsBetween(static_cast<std::size_t>(shape.segments) + 1)};
}

} // namespace slimewright
