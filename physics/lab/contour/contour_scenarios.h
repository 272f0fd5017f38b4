#pragma once

#include "physics/lab/trial_setup.h"
#include "physics/modes/stage/stage_simulation.h"

#include <functional>

namespace slimewright {

/// Some ground for a contour slime, which begins at the origin and walks to the right.
struct ContourScenario {
    Polygon surface;   ///< From left to right.
    double goal = 0.0; ///< The X at which it stops.

    /// It changes the ground for that moment, in s, and gives whether it has more to do.
    std::function<bool(Ground& ground, double seconds)> changeGround;

    [[nodiscard]] Level stage() const;
};

// The setup's values must be in range.
ContourScenario makeContourSlope(const TrialSetup& setup);
ContourScenario makeContourStep(const TrialSetup& setup);
ContourScenario makeContourCrest(const TrialSetup& setup);
ContourScenario makeContourTrench(const TrialSetup& setup);
ContourScenario makeContourLedge(const TrialSetup& setup);
ContourScenario makeContourUnderfoot(const TrialSetup& setup);

} // namespace slimewright
