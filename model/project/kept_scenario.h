#pragma once

#include "model/field/description.h"
#include "model/field/former_names.h"
#include "model/field/unknown_key.h"

namespace slimewright {

/// A stretch of a replay, which the lab runs as a scenario.
struct KeptScenario {
    std::string replay;
    double from = 0.0; ///< s
    double to = 5.0;   ///< s
    std::string rules; ///< Each "KEY=VALUE", with spaces between.
    UnknownKeys unknownKeys;
    FormerNames formerNames;

    bool operator==(const KeptScenario&) const = default;
};

const Description<KeptScenario>& describe(const KeptScenario& scenario);

} // namespace slimewright
