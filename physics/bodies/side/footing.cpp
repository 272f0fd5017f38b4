#include "physics/bodies/side/footing.h"

#include <algorithm>

namespace slimewright {

Footing::Outcome Footing::step(const Input& input, bool isOnGround, const SideMoves& moves,
                               double seconds)
{
    // A press just before a landing is kept for it.
    constexpr double pressKept = 0.1; // s
    m_sinceLeaving += seconds;
    const bool stands = isOnGround && !isLeaving();
    m_sinceGround = stands ? 0.0 : m_sinceGround + seconds;
    m_sincePress = input.jump && !m_last.jump ? 0.0 : m_sincePress + seconds;
    m_canFlip = m_canFlip || stands;

    Outcome outcome;
    outcome.flips = moves.flips && m_canFlip && input.flip && !m_last.flip;
    outcome.jumps = !outcome.flips && moves.jumpHeight > 0.0 && m_sincePress <= pressKept &&
                    m_sinceGround <= moves.coyoteTime;
    outcome.isLate = outcome.jumps && !stands;
    if (outcome.jumps || outcome.flips) {
        m_sinceGround = m_sincePress = longAgo;
        m_sinceLeaving = 0.0;
    }
    m_canFlip = m_canFlip && !outcome.flips;
    m_last = input;
    return outcome;
}

double steered(double speed, double wanted, double acceleration, double seconds)
{
    return speed + std::clamp(wanted - speed, -acceleration * seconds, acceleration * seconds);
}

} // namespace slimewright
