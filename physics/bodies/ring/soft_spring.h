#pragma once

#include <numbers>

namespace slimewright {

/// A damped spring as a soft constraint, which is implicit Euler and so is stable at any frequency
/// and tick rate. With reduced mass μ, the stiffness is k = μω² and the damping c = 2μζω.
///
/// On a tick of length h, each pass of the solver adds the impulse
///
///     −massScale · μ · (speed + biasRate · stretch) − impulseScale · (impulse so far).
///
/// The mass drops out of all three. As the frequency grows they tend to 1, 1/h and 0, a rigid rod.
struct SoftSpring {
    SoftSpring(double frequency, double dampingRatio, double tickSeconds)
    {
        const double omega = 2.0 * std::numbers::pi * frequency;
        const double drag = 2.0 * dampingRatio + tickSeconds * omega;
        impulseScale = 1.0 / (1.0 + tickSeconds * omega * drag);
        massScale = 1.0 - impulseScale;
        biasRate = drag > 0.0 ? omega / drag : 0.0;
    }

    double massScale;
    double biasRate; ///< 1/s
    double impulseScale;
};

} // namespace slimewright
