#include "physics/bodies/swarm/state_blend.h"

#include <algorithm>

namespace slimewright {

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

SwarmForces StateBlend::forcesOf(const SwarmSlime& slime) const
{
    const Description<SwarmForces>& description = describe(slime.forces);
    std::vector<double> sums(description.fields().size(), 0.0);
    bool isLeashOff = slime.forces.leash == 0.0;
    for (const SlimeState state : allSlimeStates) {
        if (m_weights[state] > 0.0) {
            const SwarmForces forces = slime.forcesIn(state);
            isLeashOff = isLeashOff || forces.leash == 0.0;
            for (std::size_t index = 0; index < sums.size(); ++index) {
                sums[index] += m_weights[state] * std::get<double>(description.read(forces, index));
            }
        }
    }

    SwarmForces blended;
    for (std::size_t index = 0; index < sums.size(); ++index) {
        description.write(blended, index, sums[index]);
    }
    blended.leash = isLeashOff ? 0.0 : std::max(blended.leash, slime.shortestLeash());
    return blended;
}

} // namespace slimewright
