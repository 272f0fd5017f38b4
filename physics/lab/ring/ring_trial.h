#pragma once

#include "physics/lab/ring/ring_record.h"
#include "physics/lab/ring/ring_scenario.h"

namespace slimewright {

/// What puts a ring on the setup's engine.
RingEngineMaker engineMakerOf(const TrialSetup& setup);

/// One run of a ring's scenario on the real engine: the script, then time to settle. An explosion
/// ends it at once.
class RingTrial {
public:
    explicit RingTrial(const TrialSetup& setup);

    void step();

    [[nodiscard]] bool isOver() const;
    [[nodiscard]] const RingSimulation& simulation() const { return m_simulation; }
    [[nodiscard]] const RingMeasures& measures() const { return m_measures; }

    /// The trial must be over.
    [[nodiscard]] TrialResult result() const;
    [[nodiscard]] double scriptTime() const
    {
        return m_record.scriptTicks * m_simulation.slime().world.tickSeconds();
    }

private:
    std::unique_ptr<RingScenario> m_scenario;
    RingSimulation m_simulation;
    RingMeasures m_measures;
    RingRecord m_record;
    bool m_isScriptOver = false;
};

} // namespace slimewright
