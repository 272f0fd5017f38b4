#include "physics/lab/swarm/swarm_scenario.h"

#include <algorithm>

namespace slimewright {
namespace {

class DropScenario final : public SwarmScenario {
public:
    explicit DropScenario(double speed)
        : m_speed(speed)
    {
    }

    std::optional<Input> direct(LevelSimulation& simulation) override
    {
        if (!m_isLaunched) {
            launch(simulation);
        }
        return simulation.capsule().isOnGround ? std::nullopt : std::optional(Input{});
    }

    void observe(const LevelSimulation& simulation, const SwarmMeasures& /*measures*/) override
    {
        for (const PlayEvent& event : simulation.events()) {
            if (event.type == PlayEvent::Type::Land) {
                m_impactSpeed = event.amount;
            }
        }
    }

    [[nodiscard]] std::vector<Metric> metrics(const LevelSimulation& /*simulation*/) const override
    {
        return {{"impactSpeed", m_impactSpeed}};
    }

private:
    /// Starts it on the last stretch of the fall that ends at the speed asked for.
    void launch(LevelSimulation& simulation)
    {
        constexpr double longestFall = 0.3; // s
        const double gravity = simulation.slime().capsuleGravity();
        // It always lands in the middle of a tick, since the squash depends on where in a tick it
        // does.
        const double tick = simulation.slime().world.tickSeconds();
        const double whole = std::min(longestFall, m_speed / gravity);
        const double fall =
            whole < 0.5 * tick ? whole : (std::floor(whole / tick - 0.5) + 0.5) * tick;
        const double startSpeed = m_speed - gravity * fall;
        simulation.launch(worldUp * (0.5 * (startSpeed + m_speed) * fall), -worldUp * startSpeed);
        m_isLaunched = true;
    }

    double m_speed;
    double m_impactSpeed = noValue;
    bool m_isLaunched = false;
};

} // namespace

std::unique_ptr<SwarmScenario> makeSwarmDrop(const TrialSetup& setup)
{
    return std::make_unique<DropScenario>(setup.settings.drop.speed);
}

} // namespace slimewright
