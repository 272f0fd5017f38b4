#include "physics/lab/ring/ring_scenario.h"

namespace slimewright {

double startHeightOf(const RingShape& shape)
{
    constexpr double clearance = 0.02; // m
    return shape.radius + shape.segmentRadius + clearance;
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
