#pragma once

#include "physics/lab/sweep/parameter.h"
#include "physics/lab/trial_result.h"
#include "physics/lab/trial_setup.h"

namespace slimewright {

/// What happened, such as "collapsed at 0.31 s".
std::string outcomeOf(const TrialResult& result);

/// The same with the likely cure, such as "collapsed at 0.31 s: switch on the area constraint or
/// raise the frequency".
std::string diagnosisOf(const TrialSetup& setup, const TrialResult& result);

/// What was tried, such as "a ring in “drop” on Bullet: frequency 2 Hz, damping ratio 0.2, impact
/// speed 8 m/s", less the parameters that were varied.
std::string subjectOf(const TrialSetup& setup, std::span<const Parameter> varied = {});

} // namespace slimewright
