#pragma once

#include "model/project/address.h"

namespace slimewright {

/// Something that a player, or a kept goal, would find different.
struct PlayChange {
    /// "goal" or "request" with "Lost", "Gained" or "InDoubt"; "tuningGoalMissed" or
    /// "tuningGoalMet"; or "replayBroken".
    std::string type;
    Address address;
    std::string before; ///< Such as "reachable".
    std::string after;
    std::string message;
};

/// It plays both versions, wherever they differ in something that could matter.
std::vector<PlayChange> changesInPlay(const Project& before, const Project& after);

} // namespace slimewright
