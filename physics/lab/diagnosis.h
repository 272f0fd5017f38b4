#pragma once

#include "physics/lab/trial_result.h"
#include "physics/lab/trial_setup.h"

namespace slimewright {

/// What happened, such as "collapsed at 0.31 s".
std::string outcomeOf(const TrialResult& result);

/// The same with the likely cure, such as "collapsed at 0.31 s: switch on the area constraint or
/// raise the frequency".
std::string diagnosisOf(const TrialSetup& setup, const TrialResult& result);

} // namespace slimewright
