#pragma once

#include "model/geometry/polygon.h"
#include "model/project/slimes/ring_outline.h"

namespace slimewright {

/// Between two discs, of which `first` has the lower index.
struct RingSpring {
    std::size_t first = 0;
    std::size_t second = 0;
};

/// The ring at rest.
struct RingLayout {
    Polygon outline; ///< The segments, about the centre. The centre is the disc after the last.
    std::vector<RingSpring> springs;

    [[nodiscard]] glm::dvec2 placeOf(std::size_t disc) const
    {
        return disc < outline.size() ? outline[disc] : glm::dvec2(0.0);
    }

    [[nodiscard]] double restLength(const RingSpring& spring) const
    {
        return glm::distance(placeOf(spring.first), placeOf(spring.second));
    }
};

/// Every pair of so many discs, in the rounds of a tournament. No two springs of a round share a
/// disc, so a solver favours no side of the ring, and a processor can overlap their work.
std::vector<RingSpring> springsBetween(std::size_t discs);

RingLayout layoutOf(const RingShape& shape);

} // namespace slimewright
