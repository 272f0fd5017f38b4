#include "physics/lab/swarm/swarm_scenario.h"

#include "physics/lab/swarm/swarm_rest.h"

#include <algorithm>

namespace slimewright {

Level SwarmScenario::scene() const
{
    return bareFloor();
}

void SwarmScenario::prepare(LevelSimulation& simulation) const
{
    if (const Level level = scene(); level != bareFloor()) {
        simulation.setLevel(level);
    }
}

void LeashCount::observe(const LevelSimulation& simulation, const SwarmMeasures& measures)
{
    if (measures.leashed == 0.0) {
        return;
    }
    const std::span<const Sphere> spheres = simulation.spheres();
    m_wasLeashed.resize(spheres.size());
    for (std::size_t index = 0; index < spheres.size(); ++index) {
        m_wasLeashed[index] = m_wasLeashed[index] || spheres[index].isLeashed;
    }
}

Metric LeashCount::metric() const
{
    const auto leashed =
        static_cast<double>(std::count(m_wasLeashed.begin(), m_wasLeashed.end(), true));
    return {"leashed", leashed / std::max(1.0, static_cast<double>(m_wasLeashed.size()))};
}

} // namespace slimewright
