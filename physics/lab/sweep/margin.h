#pragma once

#include "physics/lab/sweep/sweep.h"

namespace slimewright {

/// Where a tuning lies on a map, and how far it is from the edge of the stable region.
struct Margin {
    double x = 0.0;
    double y = 0.0;
    bool isStable = false;
    /// It lies between cells that differ, so the map cannot say which it is.
    bool isOnEdge = false;

    /// The change of that parameter alone which reaches the nearest edge, if the map has one there.
    std::optional<double> alongX;
    std::optional<double> alongY;
};

/// Nothing if the tuning is off the map, or that part has not been run.
std::optional<Margin> marginOf(const Sweep& sweep, const TrialSetup& tuning);

/// Such as "Stable. The edge is 0.6 Hz lower in frequency, or 6 m/s higher in impact speed".
std::string wordsFor(const Margin& margin, const Sweep& sweep);

} // namespace slimewright
