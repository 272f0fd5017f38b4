#include "physics/bodies/swarm/state_blend.h"

#include <algorithm>
#include <bit>

namespace slimewright {

StateForces::StateForces(const SwarmSlime& slime)
    : hasLeash(slime.forces.leash != 0.0)
    , shortestLeash(slime.shortestLeash())
{
    for (const SlimeState state : allSlimeStates) {
        byState[state] = slime.forcesIn(state);
    }
}

void StateBlend::advance(SlimeState state, double seconds, double blendTime)
{
    const double othersBefore = 1.0 - m_weights[state];
    const double othersAfter =
        blendTime > 0.0 ? std::max(0.0, othersBefore - seconds / blendTime) : 0.0;
    for (double& weight : m_weights.values) {
        weight = othersAfter > 0.0 ? weight * othersAfter / othersBefore : 0.0;
    }
    m_weights[state] = 1.0 - othersAfter;
}

SwarmForces StateBlend::forcesOf(const StateForces& forces) const
{
    using Numbers = std::array<double, sizeof(SwarmForces) / sizeof(double)>;
    Numbers sums{};
    bool hasLeash = forces.hasLeash;
    for (const SlimeState state : allSlimeStates) {
        if (m_weights[state] > 0.0) {
            const auto own = std::bit_cast<Numbers>(forces.byState[state]);
            hasLeash = hasLeash && forces.byState[state].leash != 0.0;
            for (std::size_t index = 0; index < sums.size(); ++index) {
                sums[index] += m_weights[state] * own[index];
            }
        }
    }
    auto blended = std::bit_cast<SwarmForces>(sums);
    blended.leash = hasLeash ? std::max(blended.leash, forces.shortestLeash) : 0.0;
    return blended;
}

} // namespace slimewright
