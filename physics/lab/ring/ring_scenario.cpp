#include "physics/lab/ring/ring_scenario.h"

#include <algorithm>

namespace slimewright {

double startHeightOf(const RingShape& shape, const glm::dvec2& up)
{
    constexpr double clearance = 0.02; // m
    double depth = shape.radius;
    if (!shape.outline.empty()) {
        const auto below = [&](const glm::dvec2& place) { return -glm::dot(place, up); };
        depth = below(std::ranges::max(restOutlineOf(shape), {}, below));
    }
    return depth + shape.segmentRadius + clearance;
}

RingState ringOverFloor(const RingShape& shape, const glm::dvec2& centre, double speed)
{
    RingState state = RingSimulation::restingAt(shape, centre);
    for (Disc& disc : state.discs) {
        disc.velocity.y = -speed;
    }
    state.obstacles.push_back({rectangleBetween({-2000.0, -100.0}, {2000.0, 0.0})});
    return state;
}

} // namespace slimewright
