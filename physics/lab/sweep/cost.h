#pragma once

#include "physics/lab/trial_setup.h"

namespace slimewright {

/// Roughly how long the trial keeps one core busy, in s. It comes from a formula and never from a
/// clock, so that what is refused, and how long a search goes on, are the same everywhere.
double costOf(const TrialSetup& setup, bool isExact);

/// The same for a trial that has none beside it to fill the kernel's other lanes.
double costAloneOf(const TrialSetup& setup);

/// Such as "40 s", "25 minutes" or "3 days".
std::string durationText(double seconds);

} // namespace slimewright
