#pragma once

#include "model/geometry/region.h"

namespace slimewright {

/// The tightest place on the widest way between two parts of a stage.
struct Bottleneck {
    double width = 0.0; ///< m; 0 if there is no way at all.
    glm::dvec2 place{0.0};
};

/// Where a disc can go among some solid ground, if it could fly.
class Passage {
public:
    /// The room must hold all that is asked about.
    Passage(const Region& solid, const Extent& room, double diameter, const Extent& start);

    /// What keeps the disc from getting from the start to touch the goal. Nothing if it can.
    [[nodiscard]] std::optional<Bottleneck> obstacleTo(const Extent& goal) const;

private:
    /// Where the centre of a disc of that radius can get to.
    [[nodiscard]] Region reachFor(double radius) const;
    [[nodiscard]] Region connectedToStart(const Region& region) const;
    [[nodiscard]] glm::dvec2 placeOfPinch(double radius, const Extent& goal) const;

    Region m_open;
    double m_radius;
    Extent m_start;
    Region m_reach;
};

} // namespace slimewright
