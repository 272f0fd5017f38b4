#include "physics/lab/swarm/swarm_rest.h"

#include <algorithm>
#include <deque>
#include <mutex>

namespace slimewright {
namespace {

/// All that a slime feels while it stands still.
SwarmSlime restingPartOf(const SwarmSlime& slime)
{
    SwarmSlime part{.world = slime.world,
                    .spheres = slime.spheres,
                    .forces = slime.forcesIn(SlimeState::Idle),
                    .response = slime.response,
                    .underPlatform = slime.underPlatform,
                    .capsule = slime.capsule};
    part.forces.lead = 0.0;
    part.forces.follow = 0.0;
    part.forces.leash = slime.forces.leash > 0.0 ? part.forces.leash : 0.0;
    part.response.blendTime = 0.0;
    return part;
}

class RestMemory {
public:
    std::shared_ptr<const RestedSwarm> find(const SwarmSlime& slime, std::uint64_t seed)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
            return entry.seed == seed && entry.forces == slime.forces &&
                   entry.rested->simulation.slime() == slime;
        });
        return found != m_entries.end() ? found->rested : nullptr;
    }

    void add(std::uint64_t seed, const std::shared_ptr<const RestedSwarm>& rested)
    {
        constexpr int mostSpheres = 32'768;
        const std::scoped_lock lock(m_mutex);
        m_entries.push_front({seed, rested->simulation.slime().forces, rested});
        m_spheres += rested->simulation.slime().spheres.count;
        for (; m_spheres > mostSpheres; m_entries.pop_back()) {
            m_spheres -= m_entries.back().rested->simulation.slime().spheres.count;
        }
    }

private:
    struct Entry {
        std::uint64_t seed = 0;
        SwarmForces forces; ///< What most often differs, where it is quick to compare.
        std::shared_ptr<const RestedSwarm> rested;
    };

    std::mutex m_mutex;
    std::deque<Entry> m_entries;
    int m_spheres = 0;
};

SwarmRest letRest(LevelSimulation& simulation, const std::stop_token& stop)
{
    SwarmRest rest;
    while (!rest.shape() && !stop.stop_requested()) {
        simulation.step({});
        rest.observe(simulation);
    }
    return rest;
}

} // namespace

Level bareFloor()
{
    const Box floor{.size = {400.0, 1.0, 400.0}, .colour = {0xb7c2cf}};
    return {.objects = {{.id = "floor", .position = {0.0, -1.0, 0.0}, .shape = floor},
                        {.id = "start", .shape = Start{}}}};
}

void SwarmRest::observe(const LevelSimulation& simulation)
{
    constexpr double shortest = 1.5; // s
    constexpr double longest = 10.0; // s
    const double radius = simulation.slime().spheres.radius;
    m_trace.reserve(2 * static_cast<std::size_t>(simulation.slime().world.tickRate));
    m_trace.push_back(sampleOf(simulation));
    if (simulation.seconds() > shortest - 1e-6 && isTimeToLook(simulation) &&
        (simulation.seconds() > longest || m_trace.back().measures.hasBlownUp ||
         hasComeToRest(m_trace, radius))) {
        m_shape = RestShape::of(m_trace, radius);
    }
}

std::shared_ptr<const RestedSwarm> restedSwarm(const SwarmSlime& slime, std::uint64_t seed,
                                               const std::stop_token& stop)
{
    static RestMemory memory;
    const SwarmSlime part = restingPartOf(slime);
    if (std::shared_ptr<const RestedSwarm> known = memory.find(part, seed)) {
        return known;
    }
    const auto rested =
        std::make_shared<RestedSwarm>(RestedSwarm{LevelSimulation({bareFloor(), part, seed})});
    const std::optional<RestShape> shape = letRest(rested->simulation, stop).shape();
    if (!shape) {
        return nullptr;
    }
    rested->shape = *shape;
    memory.add(seed, rested);
    return rested;
}

std::vector<TraceSample> traceOfRest(const SwarmSlime& slime, std::uint64_t seed)
{
    LevelSimulation simulation({bareFloor(), slime, seed});
    const SwarmRest rest = letRest(simulation, {});
    return {rest.trace().begin(), rest.trace().end()};
}

bool isTimeToLook(const LevelSimulation& simulation)
{
    return simulation.tick() % std::max(1, simulation.slime().world.tickRate / 6) == 0;
}

} // namespace slimewright
