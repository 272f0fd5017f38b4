#pragma once

#include "physics/lab/swarm/swarm_rest.h"
#include "physics/lab/swarm/swarm_scenario.h"
#include "physics/lab/trial_result.h"

namespace slimewright {

/// Steers a swarm that has rested through a scenario, watches it settle, and judges it. Whoever
/// owns the simulation calls `direct` before each step, and `observe` after it.
class SwarmScript {
public:
    /// It takes the simulation to where the script begins. The setup's values must be in range.
    SwarmScript(const TrialSetup& setup, const RestShape& rest, LevelSimulation& simulation);

    /// The input for the next tick. The script may also move the slime itself.
    Input direct(LevelSimulation& simulation);
    void observe(const LevelSimulation& simulation);

    [[nodiscard]] bool isOver() const { return m_isOver; }
    [[nodiscard]] const SwarmScenario& scenario() const { return *m_scenario; }
    [[nodiscard]] const RestShape& rest() const { return m_rest; }
    [[nodiscard]] SwarmTrace trace() const { return m_trace; }

    /// The trial must be over.
    [[nodiscard]] TrialResult result(const LevelSimulation& simulation) const;
    [[nodiscard]] double scriptTime() const { return m_scriptEnd - m_start; }

private:
    std::unique_ptr<SwarmScenario> m_scenario;
    RestShape m_rest;
    std::vector<TraceSample> m_trace;
    double m_start = 0.0; ///< s, by the simulation's clock, as are those below
    double m_scriptEnd = 0.0;
    std::optional<double> m_blowUpTime;
    bool m_isScriptOver = false;
    bool m_isOver = false;
};

/// The setup's values must be in range.
std::unique_ptr<SwarmScenario> makeSwarmScenario(const TrialSetup& setup);

} // namespace slimewright
