#pragma once

#include "model/project/slimes/slime.h"

namespace slimewright {

/// One of a slime's springs, as it is asked for.
struct SpringSpec {
    double frequency = 0.0; ///< Hz
    double dampingRatio = 0.0;
    double reducedMass = 0.0; ///< kg
    int tickRate = 0;         ///< Hz
    int springsOnABody = 1;

    /// A ring's springs, a contour slime's wobble, or a swarm's pull with no state's overrides.
    static SpringSpec of(const Slime& slime);

    [[nodiscard]] double omega() const;     ///< rad/s
    [[nodiscard]] double stiffness() const; ///< N/m
    [[nodiscard]] double damping() const;   ///< N·s/m
};

/// How a lone spring moves once it is let go.
struct SpringResponse {
    double frequency = 0.0; ///< Hz, as it would be with no damping
    double wobble = 0.0;    ///< Hz; 0 if it only creeps back
    double dampingRatio = 0.0;
};

/// That of an ideal spring.
SpringResponse askedOf(const SpringSpec& spring);

/// That of a spring that is stepped at its tick rate, which is slower and more damped.
SpringResponse gotFrom(const SpringSpec& spring);

} // namespace slimewright
