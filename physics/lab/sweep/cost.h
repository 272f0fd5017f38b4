#pragma once

#include "physics/lab/trial_setup.h"

namespace slimewright {

/// The kernel's costs are those of a processor with this many lanes.
inline constexpr double usualLanes = 8.0;

/// Roughly how long the trial keeps one core busy, in s. It comes from a formula and never from a
/// clock, so that a search goes as far on every machine.
double costOf(const TrialSetup& setup, bool isExact);

/// The same for a trial that has none beside it to fill the kernel's other lanes.
double costAloneOf(const TrialSetup& setup);

/// How many cores so many threads can keep busy here, and how long they would take over that cost.
std::size_t coresFor(std::size_t threads);
double secondsOn(std::size_t threads, double cost);

/// Refuses work that is estimated to take too long.
Result<> requireWithin(double mostSeconds, double seconds, const std::string& cure);

/// Such as "40 s", "25 minutes" or "3 days".
std::string durationText(double seconds);

} // namespace slimewright
