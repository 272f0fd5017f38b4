#include "physics/lab/swarm/swarm_scenario.h"

#include <algorithm>

namespace slimewright {
namespace {

/// The slime heads along -Z, through a fence too long to go round and too high to go over, and
/// keeps going until it is well beyond it.
class FenceScenario final : public SwarmScenario {
public:
    explicit FenceScenario(const TrialSetup& setup)
        : m_settings(setup.settings.fence)
        , m_heapRadius(setup.slime.swarm().spheres.heapRadius())
        , m_fenceZ(-(2.0 * setup.slime.world().scale + m_heapRadius))
    {
    }

    [[nodiscard]] Level scene() const override
    {
        // An odd number of gaps puts one straight ahead.
        const double pitch = m_settings.gap + m_settings.barSize;
        const double gaps = 2.0 * std::ceil(std::min(12.0 * m_heapRadius, 80.0) / pitch) + 1.0;
        const Fence fence{.length = gaps * pitch + m_settings.barSize,
                          .height = 6.0 * m_heapRadius,
                          .barSize = m_settings.barSize,
                          .gap = m_settings.gap};
        Level level = SwarmScenario::scene();
        level.objects.push_back({.id = "fence", .position = {0.0, 0.0, m_fenceZ}, .shape = fence});
        return level;
    }

    std::optional<Input> direct(LevelSimulation& simulation) override
    {
        const double runOut = 3.0 * simulation.slime().world.scale; // m
        const glm::dvec3 foot = simulation.capsule().foot;
        if (foot.z < m_fenceZ - runOut - m_heapRadius) {
            return std::nullopt;
        }
        // This is a trial of the spheres, so a capsule that doesn't fit is put across.
        const double radius = simulation.slime().capsule.radius;
        const double clearance = radius + 0.5 * m_settings.barSize + 0.01;
        if (m_settings.gap < 2.0 * radius + 0.001 && foot.z > m_fenceZ &&
            foot.z < m_fenceZ + clearance) {
            simulation.moveCapsuleTo({foot.x, foot.y, m_fenceZ - clearance});
        }
        return Input{.moveZ = -1.0, .surge = m_settings.surge};
    }

    void observe(const LevelSimulation& simulation, const SwarmMeasures& measures) override
    {
        m_leashed.observe(simulation, measures);
        if (measures.bounds.low.z < m_fenceZ && measures.bounds.high.z >= m_fenceZ) {
            m_crossingTime += simulation.slime().world.tickSeconds();
        }
    }

    [[nodiscard]] std::vector<Metric> metrics(const LevelSimulation& simulation) const override
    {
        const std::span<const Sphere> spheres = simulation.spheres();
        const auto through = std::ranges::count_if(
            spheres, [&](const Sphere& sphere) { return sphere.position.z < m_fenceZ; });
        // One that the leash drags through the bars has not crossed, however quickly it arrives.
        const bool hasCrossed =
            through == std::ssize(spheres) && m_leashed.metric().value <= mostLeashed;
        return {{"passed", static_cast<double>(through) / static_cast<double>(spheres.size())},
                m_leashed.metric(),
                {"crossingTime", hasCrossed ? m_crossingTime : noValue}};
    }

private:
    FenceSettings m_settings;
    double m_heapRadius;
    double m_fenceZ;
    LeashCount m_leashed;

    double m_crossingTime = 0.0;
};

} // namespace

std::unique_ptr<SwarmScenario> makeSwarmFence(const TrialSetup& setup)
{
    return std::make_unique<FenceScenario>(setup);
}

} // namespace slimewright
