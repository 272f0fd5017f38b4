#pragma once

#include "physics/lab/swarm/swarm_script.h"

namespace slimewright {

/// One run of a swarm's scenario, with one seed, from the end of its rest.
class SwarmTrial {
public:
    /// The setup's values must be in range.
    SwarmTrial(const TrialSetup& setup, const RestedSwarm& rested)
        : m_simulation(rested.simulation)
        , m_script(setup, rested.shape, m_simulation)
    {
    }

    void step()
    {
        m_simulation.step(m_script.direct(m_simulation));
        m_script.observe(m_simulation);
    }

    [[nodiscard]] bool isOver() const { return m_script.isOver(); }
    [[nodiscard]] const LevelSimulation& simulation() const { return m_simulation; }
    [[nodiscard]] const SwarmScript& script() const { return m_script; }

    /// The trial must be over.
    [[nodiscard]] TrialResult result() const { return m_script.result(m_simulation); }
    [[nodiscard]] double scriptTime() const { return m_script.scriptTime(); }

private:
    LevelSimulation m_simulation;
    SwarmScript m_script;
};

} // namespace slimewright
