#pragma once

#include "model/field/description.h"
#include "model/field/former_names.h"
#include "model/field/unknown_key.h"

namespace slimewright {

/// Something that a slime must go on doing in a scenario. It is only words here: the lab reads
/// them and runs the trials.
struct KeptGoal {
    std::string slime;
    std::string scenario = "drop";
    std::string engine = "bullet";
    std::string goal = "verdict=stable";
    UnknownKeys unknownKeys;
    FormerNames formerNames;

    bool operator==(const KeptGoal&) const = default;
};

const Description<KeptGoal>& describe(const KeptGoal& goal);

} // namespace slimewright
