#pragma once

#include "model/edit/record_edits.h"
#include "physics/lab/scenario.h"
#include "physics/modes/level/level_simulation.h"

namespace slimewright {

/// A scenario that a project keeps, made ready to run. All its trials share it.
struct Stretch {
    /// What it was made from.
    struct Source {
        KeptScenario kept;
        Replay replay;
        Level level;
        Meshes meshes;
        SwarmSlime rules; ///< Only those values of the replay's slime that move the capsule.

        bool operator==(const Source&) const = default;
    };

    Source source;
    std::vector<Input> inputs;

    /// The replay, with no spheres, a little before the stretch. The spheres take up their motion
    /// in that lead-in.
    LevelSimulation start;
    double end = 0.0; ///< s into the replay
    glm::dvec3 heading{0.0};
};

/// It gives `known` again if that is of the same source.
Result<std::shared_ptr<const Stretch>> stretchNamed(const Project& project, const std::string& key,
                                                    const std::shared_ptr<const Stretch>& known);

/// Adds it to the project, with its slime's present rules, under a name that no other scenario has.
Result<Edit> keepScenario(const Project& project, const std::string& name, KeptScenario scenario);

/// What all such scenarios are.
const ScenarioKind& stretchScenario();

} // namespace slimewright
