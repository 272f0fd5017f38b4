#include "physics/lab/scenarios/swarm_scenarios.h"

#include <algorithm>

namespace slimewright {
namespace {

/// The slime heads along -Z, through a fence too long to go round and too high to go over, and
/// keeps going until it is well beyond it.
class FenceScenario final : public Scenario {
public:
    explicit FenceScenario(const TrialSetup& setup)
        : m_settings(setup.fence)
        , m_heapRadius(setup.slime.spheres.heapRadius())
        , m_fenceZ(-(2.0 + m_heapRadius))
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
        Level level = Scenario::scene();
        level.objects.push_back({.id = "fence", .position = {0.0, 0.0, m_fenceZ}, .shape = fence});
        return level;
    }

    std::optional<Input> direct(Simulation& simulation) override
    {
        constexpr double runOut = 3.0; // m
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

    void observe(const Simulation& simulation) override
    {
        const std::span<const Sphere> spheres = simulation.spheres();
        m_wasLeashed.resize(spheres.size());
        std::size_t through = 0;
        for (std::size_t index = 0; index < spheres.size(); ++index) {
            through += spheres[index].position.z < m_fenceZ ? 1U : 0U;
            m_wasLeashed[index] = m_wasLeashed[index] || spheres[index].isLeashed;
        }
        m_passed = shareOf(through);
        if (through > 0 && through < spheres.size()) {
            m_crossingTime += simulation.slime().world.tickSeconds();
        }
    }

    [[nodiscard]] std::vector<Metric> metrics() const override
    {
        const auto leashed =
            static_cast<std::size_t>(std::count(m_wasLeashed.begin(), m_wasLeashed.end(), true));
        return {{"passed", m_passed},
                {"leashed", shareOf(leashed)},
                {"crossingTime", m_crossingTime, "s"}};
    }

private:
    [[nodiscard]] double shareOf(std::size_t spheres) const
    {
        return static_cast<double>(spheres) /
               static_cast<double>(std::max<std::size_t>(1, m_wasLeashed.size()));
    }

    FenceSettings m_settings;
    double m_heapRadius;
    double m_fenceZ;
    std::vector<bool> m_wasLeashed;
    double m_passed = 0.0;
    double m_crossingTime = 0.0;
};

} // namespace

std::unique_ptr<Scenario> makeFenceScenario(const TrialSetup& setup)
{
    return std::make_unique<FenceScenario>(setup);
}

} // namespace slimewright
