#include "physics/lab/swarm/swarm_scenario.h"

#include <algorithm>

namespace slimewright {
namespace {

class JumpScenario final : public SwarmScenario {
public:
    explicit JumpScenario(double charge)
        : m_charge(charge)
    {
    }

    std::optional<Input> direct(LevelSimulation& simulation) override
    {
        const Capsule& capsule = simulation.capsule();
        if (m_isReleased) {
            return capsule.isOnGround ? std::nullopt : std::optional(Input{});
        }
        m_isReleased = m_isPressed && capsule.charge >= m_charge - 1e-9;
        m_isPressed = true;
        if (m_isReleased) {
            simulation.setCharge(m_charge);
        }
        return Input{.jump = !m_isReleased};
    }

    void observe(const LevelSimulation& simulation, const SwarmMeasures& /*measures*/) override
    {
        m_apex = std::max(m_apex, simulation.capsule().foot.y);
        if (!simulation.capsule().isOnGround) {
            m_airTime += simulation.slime().world.tickSeconds();
        }
    }

    [[nodiscard]] std::vector<Metric> metrics(const LevelSimulation& /*simulation*/) const override
    {
        return {{"apex", m_apex}, {"airTime", m_airTime}};
    }

private:
    double m_charge;
    double m_apex = 0.0;
    double m_airTime = 0.0;
    bool m_isPressed = false;
    bool m_isReleased = false;
};

} // namespace

std::unique_ptr<SwarmScenario> makeSwarmJump(const TrialSetup& setup)
{
    return std::make_unique<JumpScenario>(setup.settings.jump.charge);
}

} // namespace slimewright
