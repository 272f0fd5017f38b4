#pragma once

#include "physics/lab/swarm/swarm_scenario.h"
#include "physics/lab/swarm/trace.h"
#include "physics/lab/trial_result.h"

namespace slimewright {

/// Steers a swarm through a scenario and judges it: rest, then the script, then time to settle.
/// Whoever owns the simulation calls `direct` before each step, and `observe` after it.
class SwarmScript {
public:
    /// Before the script, in s.
    static constexpr double restTime = 2.0;

    explicit SwarmScript(const TrialSetup& setup);

    /// What the simulation must be made from.
    [[nodiscard]] const LevelSetup& levelSetup() const { return m_levelSetup; }

    /// The input for the next tick. The script may also move the slime itself.
    Input direct(LevelSimulation& simulation);
    void observe(const LevelSimulation& simulation);

    [[nodiscard]] bool isOver() const;
    [[nodiscard]] std::span<const TraceSample> trace() const { return m_trace; }

    /// The rest must be over.
    [[nodiscard]] double restHeight() const;

    /// The trial must be over.
    [[nodiscard]] TrialResult result(const LevelSimulation& simulation) const;
    [[nodiscard]] double scriptTime() const { return m_scriptEnd - restTime; }

private:
    [[nodiscard]] std::span<const TraceSample> traceBetween(double from, double to) const;
    [[nodiscard]] double settleTime() const;
    [[nodiscard]] Verdict verdict(const LevelSimulation& simulation) const;

    std::unique_ptr<SwarmScenario> m_scenario;
    LevelSetup m_levelSetup;
    std::vector<TraceSample> m_trace;
    double m_seconds = 0.0;   ///< The simulation's time at the last tick that was observed.
    double m_scriptEnd = 0.0; ///< s
    bool m_isScriptOver = false;
    std::optional<double> m_blowUpTime; ///< s
};

} // namespace slimewright
