#pragma once

#include "physics/lab/scenario.h"
#include "physics/lab/trace.h"

#include <slimewright/result.h>

namespace slimewright {

enum class Verdict {
    Stable,
    Unsettled, ///< Its shape was still changing in the last second.
    Scattered, ///< Some spheres ended far from the rest.
    Exploded   ///< A sphere reached the speed limit.
};

std::string_view nameOf(Verdict verdict);

struct TrialResult {
    std::vector<Metric> metrics;
    Verdict verdict = Verdict::Stable;
    std::string hash;

    /// The key must be one of the scenario's.
    [[nodiscard]] double metric(std::string_view key) const;
};

/// One run of a scenario on the real engine: rest, then the script, then time to settle.
class Trial {
public:
    static Result<Trial> start(const std::string& scenario, const TrialSetup& setup);

    void step();
    void runToEnd();

    [[nodiscard]] bool isOver() const;
    [[nodiscard]] Level scene() const { return m_scenario->scene(); }
    [[nodiscard]] Simulation& simulation() { return m_simulation; }
    [[nodiscard]] const Simulation& simulation() const { return m_simulation; }
    [[nodiscard]] std::span<const TraceSample> trace() const { return m_trace; }

    /// The trial must be over.
    [[nodiscard]] TrialResult result() const;

private:
    Trial(std::unique_ptr<Scenario> scenario, const TrialSetup& setup);

    [[nodiscard]] std::span<const TraceSample> traceBetween(double from, double to) const;
    [[nodiscard]] double settleTime() const;
    [[nodiscard]] Verdict verdict() const;

    std::unique_ptr<Scenario> m_scenario;
    Simulation m_simulation;
    std::vector<TraceSample> m_trace;
    double m_scriptEnd = 0.0; ///< s
    bool m_isScriptOver = false;
    bool m_hasBlownUp = false;
};

} // namespace slimewright
