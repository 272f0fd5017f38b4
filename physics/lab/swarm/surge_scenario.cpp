#include "physics/lab/swarm/swarm_scenario.h"

#include <algorithm>

namespace slimewright {
namespace {

class SurgeScenario final : public SwarmScenario {
public:
    explicit SurgeScenario(double time)
        : m_timeLeft(time)
    {
    }

    std::optional<Input> direct(LevelSimulation& simulation) override
    {
        // The floor has an end.
        constexpr double longestRun = 150.0; // m
        m_hasLetGo = m_timeLeft <= 0.0 || simulation.capsule().foot.z < -longestRun;
        m_timeLeft -= simulation.slime().world.tickSeconds();
        return m_hasLetGo ? std::nullopt : std::optional(Input{.moveZ = -1.0, .surge = true});
    }

    void observe(const LevelSimulation& simulation, const SwarmMeasures& measures) override
    {
        const double behind = measures.centre.z - simulation.capsule().foot.z;
        m_lag = std::max(m_lag, behind);
        if (m_hasLetGo) {
            m_slosh = std::max(m_slosh, -behind);
        }
        m_leashed.observe(simulation, measures);
    }

    [[nodiscard]] std::vector<Metric> metrics(const LevelSimulation& /*simulation*/) const override
    {
        return {{"lag", m_lag}, {"slosh", m_slosh}, m_leashed.metric()};
    }

private:
    double m_timeLeft;
    bool m_hasLetGo = false;
    double m_lag = 0.0;
    double m_slosh = 0.0;
    LeashCount m_leashed;
};

} // namespace

std::unique_ptr<SwarmScenario> makeSwarmSurge(const TrialSetup& setup)
{
    return std::make_unique<SurgeScenario>(setup.settings.surge.time);
}

} // namespace slimewright
