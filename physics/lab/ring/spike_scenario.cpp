#include "physics/lab/ring/ring_scenario.h"

#include <algorithm>

namespace slimewright {
namespace {

class SpikeScenario final : public RingScenario {
public:
    explicit SpikeScenario(const TrialSetup& setup)
        : m_shape(setup.slime.ring().shape)
        , m_settings(setup.settings.spike)
    {
    }

    [[nodiscard]] RingState scene() const override
    {
        // The tip is under the middle of the lowest edge, where the ring is most open.
        const Polygon outline = restOutlineOf(m_shape);
        glm::dvec2 lowest(0.0);
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const glm::dvec2 middle =
                0.5 * (outline[index] + outline[(index + 1) % outline.size()]);
            lowest = middle.y < lowest.y ? middle : lowest;
        }
        const glm::dvec2 centre(-lowest.x, m_settings.height + startHeightOf(m_shape));
        RingState state = ringOverFloor(m_shape, centre, m_settings.speed);
        const double halfWidth = 0.5 * m_settings.width;
        state.obstacles.push_back({{{-halfWidth, 0.0}, {halfWidth, 0.0}, tip()}});
        return state;
    }

    /// A ring that is not pierced may balance on the tip, and is given time to topple off.
    bool direct(RingSimulation& simulation) override
    {
        constexpr double longestBalance = 6.0; // s
        const bool isOnFloor = simulation.state().obstacles.front().load > 0.0;
        return !isOnFloor && simulation.tick() < longestBalance * simulation.slime().world.tickRate;
    }

    void observe(const RingSimulation& simulation) override
    {
        const double depth = -nearestEdge(simulation.state().outline(), tip()).distance;
        if (depth > 0.0) {
            m_depth = std::max(m_depth, depth);
            noteLeak(simulation);
        }
    }

    [[nodiscard]] std::vector<Metric> metrics() const override
    {
        return {{"leaks", firstLeak() ? 1.0 : 0.0}, {"pierceDepth", m_depth}};
    }

private:
    [[nodiscard]] glm::dvec2 tip() const { return {0.0, m_settings.height}; }

    RingShape m_shape;
    SpikeSettings m_settings;
    double m_depth = 0.0;
};

} // namespace

std::unique_ptr<RingScenario> makeRingSpike(const TrialSetup& setup)
{
    return std::make_unique<SpikeScenario>(setup);
}

} // namespace slimewright
