#pragma once

#include "physics/lab/swarm/swarm_script.h"

namespace slimewright {

/// One run of a swarm's scenario, with one seed.
class SwarmTrial {
public:
    static constexpr double restTime = SwarmScript::restTime;

    explicit SwarmTrial(const TrialSetup& setup)
        : m_script(setup)
        , m_simulation(m_script.levelSetup())
    {
    }

    void step()
    {
        m_simulation.step(m_script.direct(m_simulation));
        m_script.observe(m_simulation);
    }

    [[nodiscard]] bool isOver() const { return m_script.isOver(); }
    [[nodiscard]] const Level& scene() const { return m_script.levelSetup().level; }
    [[nodiscard]] const LevelSimulation& simulation() const { return m_simulation; }
    [[nodiscard]] std::span<const TraceSample> trace() const { return m_script.trace(); }

    /// The rest must be over.
    [[nodiscard]] double restHeight() const { return m_script.restHeight(); }

    /// The trial must be over.
    [[nodiscard]] TrialResult result() const { return m_script.result(m_simulation); }
    [[nodiscard]] double scriptTime() const { return m_script.scriptTime(); }

private:
    SwarmScript m_script;
    LevelSimulation m_simulation;
};

} // namespace slimewright
