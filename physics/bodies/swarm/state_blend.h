#pragma once

#include "model/project/slimes/swarm_slime.h"

namespace slimewright {

/// A slime's forces in each state, which are too slow to work out on every tick.
struct StateForces {
    explicit StateForces(const SwarmSlime& slime);

    PerState<SwarmForces> byState;
    bool hasLeash = false;
    double shortestLeash = 0.0;
};

/// How much each state counts toward the forces while one gives way to another. The weights are
/// what is blended, and not the values, so an edit applies in full on the next tick.
class StateBlend {
public:
    explicit StateBlend(SlimeState state) { m_weights[state] = 1.0; }

    void advance(SlimeState state, double seconds, double blendTime);

    /// The blended forces. Their leash is the one in force: 0 if off, and never too short.
    [[nodiscard]] SwarmForces forcesOf(const StateForces& forces) const;

private:
    PerState<double> m_weights;
};

} // namespace slimewright
