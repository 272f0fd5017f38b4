#pragma once

#include "physics/lab/metric.h"
#include "physics/lab/trial_setup.h"
#include "physics/modes/level/level_simulation.h"

namespace slimewright {

/// A scenario of the swarm. A SwarmTrial lets the slime come to rest before the script begins, and
/// watches it settle afterward. The slime heads along -Z.
class SwarmScenario {
public:
    SwarmScenario() = default;
    virtual ~SwarmScenario() = default;
    SwarmScenario(const SwarmScenario&) = delete;
    SwarmScenario& operator=(const SwarmScenario&) = delete;

    /// A floor and a start at the origin, unless overridden.
    [[nodiscard]] virtual Level scene() const;

    /// Takes a slime that has rested on the bare floor to where the script begins.
    virtual void prepare(LevelSimulation& simulation) const;

    /// The level direction that the side view has running to the right.
    [[nodiscard]] virtual glm::dvec3 heading() const { return {0.0, 0.0, -1.0}; }

    /// Gives the next tick's input, or nothing once the script is over. It may also act on the
    /// slime.
    virtual std::optional<Input> direct(LevelSimulation& simulation) = 0;

    /// Sees each tick from the start of the script to the end of the trial.
    virtual void observe(const LevelSimulation& simulation, const SwarmMeasures& measures) = 0;

    [[nodiscard]] virtual std::vector<Metric> metrics(const LevelSimulation& simulation) const = 0;
};

/// Remembers which spheres have ever needed the leash.
class LeashCount {
public:
    void observe(const LevelSimulation& simulation, const SwarmMeasures& measures);
    [[nodiscard]] Metric metric() const;

private:
    std::vector<bool> m_wasLeashed;
};

std::unique_ptr<SwarmScenario> makeSwarmDrop(const TrialSetup& setup);
std::unique_ptr<SwarmScenario> makeSwarmFence(const TrialSetup& setup);
std::unique_ptr<SwarmScenario> makeSwarmJump(const TrialSetup& setup);
std::unique_ptr<SwarmScenario> makeSwarmSurge(const TrialSetup& setup);
std::unique_ptr<SwarmScenario> makeSwarmAttach(const TrialSetup& setup);

} // namespace slimewright
