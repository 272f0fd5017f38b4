#pragma once

#include "model/project/slimes/swarm_slime.h"

#include <vector>

namespace slimewright::reach {

/// The greatest height, relative to where a flight began, that the foot can have at each moment or
/// later. It never rises.
class FlightCurve {
public:
    FlightCurve() = default;

    /// From the heights at each tick, of which the last two must be falling.
    FlightCurve(std::vector<double> heights, double tickSeconds);

    [[nodiscard]] double apex() const { return m_heights.front(); }
    [[nodiscard]] double heightAfter(double seconds) const;

    /// The last moment at which it is that high, or 0 if it never is.
    [[nodiscard]] double secondsAbove(double height) const;

private:
    std::vector<double> m_heights{0.0, -1.0};
    double m_tickSeconds = 1.0;
};

/// What a slime can do at best, measured by running its capsule.
struct Abilities {
    static Abilities of(const SwarmSlime& slime);

    /// How far it gets, level, to a ledge that much higher. Its last part may be a mantle.
    [[nodiscard]] double rangeTo(double rise) const;
    [[nodiscard]] double highestLedge() const { return jump.apex() + mantleRise; }

    FlightCurve jump; ///< From the moment of leaving the ground, with the best use of coyote time.
    FlightCurve fall;
    double launchSpeed = 0.0; ///< m/s upward
    double topSpeed = 0.0;    ///< m/s
    double runUp = 0.0;       ///< m to get to that speed
    int coyoteTicks = 0;
    double mantleRise = 0.0;  ///< m above the foot; 0 if it cannot mantle
    double mantleReach = 0.0; ///< m from the capsule's axis
};

} // namespace slimewright::reach
