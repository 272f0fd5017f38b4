#pragma once

#include "model/project/swarm_slime.h"

#include <slimewright/result.h>

namespace slimewright {

struct DropSettings {
    double speed = 8.0; ///< m/s
};

struct FenceSettings {
    double gap = 0.234;    ///< m; 1.3 diameters of the default sphere
    double barSize = 0.06; ///< m
    bool surge = false;
};

struct JumpTrialSettings {
    double charge = 1.0; ///< 0 to 1
};

/// All that a trial can vary: the slime, and each scenario's own keys.
struct TrialSetup {
    SwarmSlime slime;
    DropSettings drop;
    FenceSettings fence;
    JumpTrialSettings jump;
    std::uint64_t seed = 1;
};

const Description<TrialSetup>& describe(const TrialSetup& setup);

/// Refuses a key that is another scenario's own, and so would have no effect.
Result<> requireUsedBy(const std::string& scenario, const std::string& key);

} // namespace slimewright
