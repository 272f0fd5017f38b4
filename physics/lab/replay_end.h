#pragma once

#include "model/project/project.h"
#include "physics/world/play_event.h"

namespace slimewright {

/// What a stored replay comes to.
struct ReplayEnd {
    std::map<PlayEvent::Type, int> feats; ///< Requests, exits, puzzles and bosses.
    std::optional<glm::dvec3> place;      ///< In a 3D level, from its start.
    std::ptrdiff_t itemsFound = 0;
};

Result<ReplayEnd> endOfReplay(const Project& project, const std::string& replay);

/// How one end falls short of an earlier one, or empty if it does not. A replay with no feats is
/// judged by what it finds and where it stops, so long as it has not been recorded again.
std::string shortfallOf(const Result<ReplayEnd>& end, const Result<ReplayEnd>& earlier,
                        bool hasSameInputs);

} // namespace slimewright
