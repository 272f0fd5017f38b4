#include "physics/lab/ring/ring_scenario.h"

namespace slimewright {
namespace {

/// The kernel has this scene too, and a test holds the two together.
class DropScenario final : public RingScenario {
public:
    explicit DropScenario(const TrialSetup& setup)
        : m_shape(setup.slime.ring().shape)
        , m_speed(setup.settings.drop.speed)
    {
    }

    [[nodiscard]] RingState scene() const override
    {
        return ringOverFloor(m_shape, {0.0, startHeightOf(m_shape)}, m_speed);
    }

private:
    RingShape m_shape;
    double m_speed;
};

} // namespace

std::unique_ptr<RingScenario> makeRingDrop(const TrialSetup& setup)
{
    return std::make_unique<DropScenario>(setup);
}

} // namespace slimewright
