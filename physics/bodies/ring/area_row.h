#pragma once

#include "physics/bodies/ring/ring_state.h"
#include "physics/bodies/ring/soft_spring.h"

namespace slimewright {

/// The area constraint for one tick: a critically damped spring on the area of the outline, as one
/// soft row over all the segments. They have equal masses, so it works in velocities.
class AreaRow {
public:
    /// Keeps a ring that has shrunk to a point from dividing by zero.
    static constexpr double leastWeight = 1e-9; // m²

    static SoftSpring springOf(double frequency, double tickSeconds)
    {
        return {frequency, 1.0, tickSeconds};
    }

    AreaRow(const Polygon& outline, double restArea, const SoftSpring& spring);

    /// One pass of the solver, on the segments' velocities.
    void solve(std::span<glm::dvec2> velocities);

private:
    SoftSpring m_spring;
    std::vector<glm::dvec2> m_gradient; ///< How the area grows as each segment moves.
    double m_weight = leastWeight;
    double m_bias;
    double m_impulse = 0.0;
};

} // namespace slimewright
