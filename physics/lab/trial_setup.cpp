#include "physics/lab/trial_setup.h"

#include "model/field/assignment.h"
#include "model/project/slimes/per_body.h"
#include "model/text/spelling.h"
#include "physics/lab/body_lab.h"
#include "physics/lab/scenario.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {
namespace {

Description<TrialSetup> describeWithBody(Body body)
{
    const TrialSetup defaults{.slime = Slime::of(body)};
    Description<TrialSetup> description(defaults);
    description.addDescribed(&TrialSetup::slime, describe(defaults.slime));
    description.addDescribed(&TrialSetup::settings, describe(defaults.settings));
    return description;
}

bool usesSetting(const TrialSetup& setup, const std::string& key)
{
    if (key.starts_with("trial.")) {
        return labOf(setup.slime.kind()).usesSeeds;
    }
    return key.starts_with(setup.scenario + ".") || key.starts_with(keyOf(setup.engine) + ".");
}

} // namespace

std::string keyOf(Engine engine)
{
    return lowerCase(labelOf(engine));
}

std::string labelOf(Engine engine)
{
    return engine == Engine::Bullet ? "Bullet" : "Box2D";
}

Result<Engine> engineNamed(const std::string& key)
{
    std::vector<std::string> keys;
    for (const Engine engine : allEngines) {
        if (keyOf(engine) == key) {
            return engine;
        }
        keys.push_back(keyOf(engine));
    }
    return Error{.cause = fmt::format("There is no engine \"{}\".", key),
                 .cure = suggestChoice(key, keys)};
}

const Description<TrialSetup>& describe(const TrialSetup& setup)
{
    static const PerBody<Description<TrialSetup>> descriptions(describeWithBody);
    return descriptions[setup.slime.kind()];
}

Result<> requireRunnable(const TrialSetup& setup)
{
    const Body body = setup.slime.kind();
    if (const BodyLab& lab = labOf(body); !lab.runsOn(setup.engine)) {
        return Error{.cause = fmt::format("A {} slime cannot run on \"{}\".", keyOf(body),
                                          keyOf(setup.engine)),
                     .cure = fmt::format("Use {}.", keyOf(lab.engines.front()))};
    }
    std::vector<std::string> keys;
    for (const ScenarioKind& kind : scenariosOf(body)) {
        if (kind.key == setup.scenario) {
            return {};
        }
        keys.push_back(kind.key);
    }
    return Error{.cause = fmt::format("There is no scenario \"{}\" for a {} slime.", setup.scenario,
                                      keyOf(body)),
                 .cure = suggestChoice(setup.scenario, keys)};
}

Result<TrialSetup> adjusted(const TrialSetup& setup, std::span<const std::string> assignments)
{
    for (const std::string& assignment : assignments) {
        if (const Result<> applies =
                requireUsedBy(setup, assignment.substr(0, assignment.find('=')));
            !applies) {
            return applies.error();
        }
    }
    return withAssignments(setup, assignments);
}

std::vector<const Field*> settingsUsedBy(const TrialSetup& setup)
{
    std::vector<const Field*> used;
    for (const Field& field : describe(setup.settings).fields()) {
        if (usesSetting(setup, field.key)) {
            used.push_back(&field);
        }
    }
    return used;
}

Result<> requireUsedBy(const TrialSetup& setup, const std::string& key)
{
    if (indexOfKey(describe(setup.settings).fields(), key) && !usesSetting(setup, key)) {
        return Error{
            .place = key,
            .cause = fmt::format("The scenario \"{}\" does not use it, for a {} on {}.",
                                 setup.scenario, keyOf(setup.slime.kind()), labelOf(setup.engine)),
            .cure = "Leave it out, or choose the scenario or engine that it is named for."};
    }
    return {};
}

} // namespace slimewright
