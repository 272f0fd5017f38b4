#pragma once

#include "physics/reach/survey.h"

namespace slimewright::reach {

/// Fills in the report's requests, and whether they can all be finished. Its goals must be proved.
void proveRequests(Survey& survey, LevelReach& report);

/// They are all unknown.
std::vector<RequestReach> requestsOf(const Catalogue& catalogue);

} // namespace slimewright::reach
