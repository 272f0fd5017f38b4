#pragma once

#include "model/project/slimes/side_moves.h"

#include <slimewright/input.h>

namespace slimewright {

/// When a ring or a contour slime may jump, and when it may flip gravity.
class Footing {
public:
    struct Outcome {
        bool jumps = false;
        bool isLate = false; ///< The jump comes after the slime has gone off an edge.
        bool flips = false;
    };

    /// Call it once a tick.
    Outcome step(const Input& input, bool isOnGround, const SideMoves& moves, double seconds);

    /// Whether it has only just jumped or flipped, so that a touch is no landing.
    [[nodiscard]] bool isLeaving() const { return m_sinceLeaving < leavingTime; }

private:
    static constexpr double leavingTime = 0.15; ///< s
    static constexpr double longAgo = 1e6;      ///< s

    double m_sinceGround = longAgo;
    double m_sincePress = longAgo;
    double m_sinceLeaving = longAgo;
    bool m_canFlip = true;
    Input m_last;
};

/// The speed after a tick of steering toward the wanted one.
double steered(double speed, double wanted, double acceleration, double seconds);

} // namespace slimewright
