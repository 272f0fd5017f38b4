#pragma once

#include "model/check/problem.h"
#include "physics/reach/level_reach.h"

namespace slimewright::reach {

/// What is unreachable is an error. What is still unknown after the proofs is a warning.
std::vector<Problem> problemsOf(const LevelReach& reach, const Project& project,
                                const std::string& level);

/// Those of every level that can be played.
std::vector<Problem> checkReach(const Project& project);

/// Whether it is of a kind that these report.
bool isOfReach(const Problem& problem);

} // namespace slimewright::reach
