#pragma once

#include "physics/lab/swarm/swarm_scenario.h"
#include "physics/lab/swarm/trace.h"
#include "physics/lab/trial_result.h"

namespace slimewright {

/// One run of a swarm's scenario, with one seed: rest, then the script, then time to settle.
class SwarmTrial {
public:
    /// Before the script, in s.
    static constexpr double restTime = 2.0;

    explicit SwarmTrial(const TrialSetup& setup);

    void step();

    [[nodiscard]] bool isOver() const;
    [[nodiscard]] Level scene() const { return m_scenario->scene(); }
    [[nodiscard]] LevelSimulation& simulation() { return m_simulation; }
    [[nodiscard]] const LevelSimulation& simulation() const { return m_simulation; }
    [[nodiscard]] std::span<const TraceSample> trace() const { return m_trace; }

    /// The rest must be over.
    [[nodiscard]] double restHeight() const;

    /// The trial must be over.
    [[nodiscard]] TrialResult result() const;
    [[nodiscard]] double scriptTime() const { return m_scriptEnd - restTime; }

private:
    [[nodiscard]] std::span<const TraceSample> traceBetween(double from, double to) const;
    [[nodiscard]] double settleTime() const;
    [[nodiscard]] Verdict verdict() const;

    std::unique_ptr<SwarmScenario> m_scenario;
    LevelSimulation m_simulation;
    std::vector<TraceSample> m_trace;
    double m_scriptEnd = 0.0; ///< s
    bool m_isScriptOver = false;
    std::optional<double> m_blowUpTime; ///< s
};

} // namespace slimewright
