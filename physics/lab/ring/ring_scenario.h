#pragma once

#include "physics/bodies/ring/ring_simulation.h"
#include "physics/lab/trial_result.h"
#include "physics/lab/trial_setup.h"

namespace slimewright {

/// A scenario of the ring. A RingTrial runs its script from the first tick, and watches the ring
/// settle afterward.
class RingScenario {
public:
    RingScenario() = default;
    virtual ~RingScenario() = default;
    RingScenario(const RingScenario&) = delete;
    RingScenario& operator=(const RingScenario&) = delete;

    [[nodiscard]] virtual RingState scene() const = 0;

    /// Acts before a tick, and says whether the script goes on. There is none, unless overridden.
    virtual bool direct(RingSimulation& /*simulation*/) { return false; }

    /// Sees each tick of the trial.
    virtual void observe(const RingSimulation& /*simulation*/) {}

    [[nodiscard]] virtual std::vector<Metric> metrics() const { return {}; }

    /// The tick at which something first got inside the ring.
    [[nodiscard]] std::optional<int> firstLeak() const { return m_firstLeak; }

protected:
    void noteLeak(const RingSimulation& simulation)
    {
        m_firstLeak = m_firstLeak.value_or(simulation.tick());
    }

private:
    std::optional<int> m_firstLeak;
};

/// From the ground to the centre of a ring that is about to land.
double startHeightOf(const RingShape& shape, const glm::dvec2& up = {0.0, 1.0});

/// A wide floor with its top at 0, and the ring with its centre there, falling at that speed.
RingState ringOverFloor(const RingShape& shape, const glm::dvec2& centre, double speed = 0.0);

std::unique_ptr<RingScenario> makeRingDrop(const TrialSetup& setup);
std::unique_ptr<RingScenario> makeRingSqueeze(const TrialSetup& setup);
std::unique_ptr<RingScenario> makeRingSlope(const TrialSetup& setup);
std::unique_ptr<RingScenario> makeRingPebbles(const TrialSetup& setup);
std::unique_ptr<RingScenario> makeRingSpike(const TrialSetup& setup);

} // namespace slimewright
