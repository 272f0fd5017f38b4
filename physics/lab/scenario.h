#pragma once

#include "physics/lab/trial_setup.h"
#include "physics/play/simulation.h"

namespace slimewright {

struct Metric {
    std::string key;
    double value = 0.0;
    std::string unit;
};

/// A scene, a script and its own metrics. The same one is the editor's live demo, the command
/// line's trial, a test and a benchmark. A Trial lets the slime come to rest before the script
/// begins, and watches it settle afterward.
class Scenario {
public:
    Scenario() = default;
    virtual ~Scenario() = default;
    Scenario(const Scenario&) = delete;
    Scenario& operator=(const Scenario&) = delete;

    /// A floor and a start at the origin, unless overridden.
    [[nodiscard]] virtual Level scene() const;

    /// Gives the next tick's input, or nothing once the script is over. It may also act on the
    /// slime.
    virtual std::optional<Input> direct(Simulation& simulation) = 0;

    /// Sees each tick from the start of the script to the end of the trial.
    virtual void observe(const Simulation& simulation) = 0;

    [[nodiscard]] virtual std::vector<Metric> metrics() const = 0;
};

struct ScenarioKind {
    std::string key;
    std::string help;
    std::unique_ptr<Scenario> (*make)(const TrialSetup& setup);
};

std::span<const ScenarioKind> scenarioKinds();

} // namespace slimewright
