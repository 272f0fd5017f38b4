#include "physics/lab/swarm/swarm_scenario.h"

#include <algorithm>

namespace slimewright {

Level SwarmScenario::scene() const
{
    const Box floor{.size = {400.0, 1.0, 400.0}, .colour = {0xb7c2cf}};
    return {.objects = {{.id = "floor", .position = {0.0, -1.0, 0.0}, .shape = floor},
                        {.id = "start", .shape = Start{}}}};
}

void LeashCount::observe(std::span<const Sphere> spheres)
{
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
