#pragma once

#include "model/project/slimes/slime.h"
#include "physics/lab/scenario_settings.h"

#include <slimewright/result.h>

namespace slimewright {

struct Project;
struct Stretch;

enum class Engine { Bullet, Box2d };

inline constexpr std::array allEngines = {Engine::Bullet, Engine::Box2d};

/// As it is typed, such as "box2d".
std::string keyOf(Engine engine);

/// As it is written, such as "Box2D".
std::string labelOf(Engine engine);

Result<Engine> engineNamed(const std::string& key);

/// All that decides a trial. Its fields are the slime's, and then the scenarios'.
struct TrialSetup {
    Slime slime;
    std::string scenario = "drop";
    Engine engine = Engine::Bullet;
    ScenarioSettings settings;
    std::uint64_t seed = 1;                 ///< The first, where there are several.
    std::shared_ptr<const Stretch> stretch; ///< For a scenario that a project keeps.

    bool operator==(const TrialSetup&) const = default;
};

const Description<TrialSetup>& describe(const TrialSetup& setup);

/// The scenarios' default settings, resized as the slime has been.
ScenarioSettings usualSettingsFor(const Slime& slime);

/// The slime in one of its body's scenarios, or in one that the project keeps, with the usual
/// settings. A stretch that is `known` is used again if it is still the same.
Result<TrialSetup> setUpTrial(const Project& project, const Slime& slime,
                              const std::string& scenario, Engine engine,
                              const std::shared_ptr<const Stretch>& known = {});

/// The body's own, and then the project's.
std::vector<std::string> scenarioNamesFor(const Project& project, Body body);

/// What it runs on, such as "Box2D" or "particles".
std::string solverLabelOf(const TrialSetup& setup);

/// Whether they have one body and one scenario, and so the same metrics.
inline bool areOfOneKind(const TrialSetup& first, const TrialSetup& second)
{
    return first.slime.kind() == second.slime.kind() && first.scenario == second.scenario;
}

/// Succeeds if the slime's body has that scenario, and can run on that engine. Every function that
/// runs a setup takes this for granted.
Result<> requireRunnable(const TrialSetup& setup);

/// Applies each "KEY=VALUE", and refuses a key that would have no effect in this scenario.
Result<TrialSetup> adjusted(const TrialSetup& setup, std::span<const std::string> assignments);

/// The keys that are not the slime's, and that this trial uses.
std::vector<const Field*> settingsUsedBy(const TrialSetup& setup);

/// Refuses a key that is another scenario's or engine's own. Any other passes.
Result<> requireUsedBy(const TrialSetup& setup, const std::string& key);

} // namespace slimewright
