#pragma once

#include "physics/lab/tune/goal.h"

namespace slimewright {

/// The condition that the scenario's lead setting has that value.
Axis conditionAt(const TrialSetup& setup, double value);

/// The same, with the value that it has in the setup.
Axis conditionAsSet(const TrialSetup& setup);

/// The condition that it has any value up to that one. Failure does not grow steadily with speed,
/// so values on the way are tried too: more of them where trials are cheap.
Axis conditionUpTo(const TrialSetup& setup, double value);

/// Goals to begin from, which show what can be said.
std::vector<Goal> firstGoalsFor(const TrialSetup& setup);

} // namespace slimewright
