#pragma once

#include "model/project/address.h"
#include "model/project/project.h"
#include "model/rules/request_route.h"
#include "physics/reach/reach_analysis.h"

namespace slimewright::reach {

/// The swarm that a project's levels are judged by: the player's, or else the first. It is empty
/// if there is none.
std::string swarmForReach(const Project& project);

/// Whether the level, which must be `expanded`, has any item or requester.
bool hasGoals(const Level& level);

/// Where an object of the opened-out level is edited. For one that a prefab has put there, it is
/// the placed prefab.
Address addressInLevel(const std::string& level, const std::string& id);

/// Those of the goals at an object's address, or of the needs of the request at a row's.
std::vector<const Finding*> findingsAt(const LevelReach& reach, const Address& address);

/// There are none until the requests have been proved.
RequestRoutes routesOf(const LevelReach& reach);

} // namespace slimewright::reach
