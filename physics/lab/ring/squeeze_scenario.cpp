#include "physics/lab/ring/ring_scenario.h"

#include <algorithm>

namespace slimewright {
namespace {

class SqueezeScenario final : public RingScenario {
public:
    explicit SqueezeScenario(const TrialSetup& setup)
        : m_shape(setup.slime.ring().shape)
        , m_settings(setup.settings.squeeze)
        , m_top(startHeightOf(m_shape) + startHeightOf(m_shape, {0.0, -1.0}))
        , m_bottom((1.0 - m_settings.depth) * heightOf(restOutlineOf(m_shape)) +
                   2.0 * m_shape.segmentRadius)
    {
    }

    [[nodiscard]] RingState scene() const override
    {
        const double halfWidth = 1.5 * std::max(m_top, 2.0 * startHeightOf(m_shape, {1.0, 0.0}));
        RingState state = ringOverFloor(m_shape, {0.0, startHeightOf(m_shape)});
        state.obstacles.push_back(
            {rectangleBetween({-halfWidth, m_top}, {halfWidth, 1.5 * m_top})});
        return state;
    }

    bool direct(RingSimulation& simulation) override
    {
        constexpr double nearEnough = 1e-9; // m
        const double seconds = simulation.slime().world.tickSeconds();
        Obstacle& plate = simulation.state().obstacles.back();
        const double height = plate.corners.front().y;
        plate.velocity = glm::dvec2(0.0);

        if (m_isReleased) {
            return false;
        }
        if (height > m_bottom + nearEnough) {
            plate.velocity.y = -std::min(m_settings.speed, (height - m_bottom) / seconds);
        } else if (m_heldTime < m_settings.holdTime) {
            m_heldTime += seconds;
        } else {
            // It goes well clear, so that the rebound is the ring's own.
            m_force = plate.load;
            m_isReleased = true;
            for (glm::dvec2& corner : plate.corners) {
                corner.y += 1.6 * m_top - height;
            }
        }
        return !m_isReleased;
    }

    [[nodiscard]] std::vector<Metric> metrics() const override { return {{"plateForce", m_force}}; }

private:
    RingShape m_shape;
    SqueezeSettings m_settings;
    double m_top;    ///< m from the floor to the plate, at first
    double m_bottom; ///< The same, at its lowest.
    double m_heldTime = 0.0;
    double m_force = 0.0;
    bool m_isReleased = false;
};

} // namespace

std::unique_ptr<RingScenario> makeRingSqueeze(const TrialSetup& setup)
{
    return std::make_unique<SqueezeScenario>(setup);
}

} // namespace slimewright
