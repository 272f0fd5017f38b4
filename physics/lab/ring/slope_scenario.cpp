#include "physics/lab/ring/ring_scenario.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace slimewright {
namespace {

/// The slope falls to the right, to a foot at the origin. The script lasts until the ring has
/// met the wall beyond it, or has had time to.
class SlopeScenario final : public RingScenario {
public:
    explicit SlopeScenario(const TrialSetup& setup)
        : m_shape(setup.slime.ring().shape)
        , m_settings(setup.settings.slope)
    {
    }

    [[nodiscard]] RingState scene() const override
    {
        const double angle = glm::radians(m_settings.angle);
        const glm::dvec2 uphill(-std::cos(angle), std::sin(angle));
        const double clearance = startHeightOf(m_shape, rightOf(uphill));
        const glm::dvec2 start = uphill * m_settings.length + rightOf(uphill) * clearance;
        RingState state =
            ringOverFloor(m_shape, {start.x, std::max(start.y, startHeightOf(m_shape))});

        // Both reach into the floor, so that no disc can be driven along a seam.
        const double size =
            2.0 * std::max(startHeightOf(m_shape), startHeightOf(m_shape, {1.0, 0.0}));
        const glm::dvec2 top = uphill * (m_settings.length + 2.0 * size);
        const glm::dvec2 sunk = -uphill * size;
        if (top.y > 0.01) {
            state.obstacles.push_back(
                {{{top.x - size, -size}, {sunk.x, -size}, sunk, top, {top.x - size, top.y}}});
        }
        state.obstacles.push_back(
            {rectangleBetween({2.5 * size, -size}, {4.5 * size, 3.0 * size})});
        return state;
    }

    bool direct(RingSimulation& simulation) override
    {
        constexpr double longestRunOut = 3.0; // s
        const RingState& state = simulation.state();
        const double now = simulation.tick() * simulation.slime().world.tickSeconds();
        if (meanOf(state.outline()).x < 0.0) {
            m_rollTime = now;
            return now < metricKind("rollTime").limit;
        }
        return state.obstacles.back().load == 0.0 && now < m_rollTime + longestRunOut;
    }

    void observe(const RingSimulation& simulation) override
    {
        const std::span<const Disc> segments = simulation.state().segments();
        glm::dvec2 sum(0.0);
        for (const Disc& segment : segments) {
            sum += segment.velocity;
        }
        m_topSpeed = std::max(m_topSpeed, glm::length(sum) / static_cast<double>(segments.size()));
    }

    [[nodiscard]] std::vector<Metric> metrics() const override
    {
        return {waitedFor("rollTime", m_rollTime), {"topSpeed", m_topSpeed}};
    }

private:
    RingShape m_shape;
    SlopeSettings m_settings;
    double m_rollTime = 0.0;
    double m_topSpeed = 0.0;
};

} // namespace

std::unique_ptr<RingScenario> makeRingSlope(const TrialSetup& setup)
{
    return std::make_unique<SlopeScenario>(setup);
}

} // namespace slimewright
