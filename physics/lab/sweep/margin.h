#pragma once

#include "physics/lab/sweep/batch.h"
#include "physics/lab/sweep/sweep_plan.h"

namespace slimewright {

/// Where a tuning lies on a map, and how far it is from the edge of the stable region.
struct Margin {
    double x = 0.0;
    double y = 0.0;
    bool isStable = false;

    /// The change of that parameter alone which reaches the nearest edge, if there is one on its
    /// axis. It ends on the edge's stable side.
    std::optional<double> alongX;
    std::optional<double> alongY;
};

/// Whether the plan's base lies within its axes.
bool isOnMap(const SweepPlan& plan);

/// Runs the plan's base, and trials along the two lines through it. A map's own cells are only near
/// those lines, and can be on the other side of an edge. Nothing if it is off the map, or was
/// stopped.
std::optional<Margin> measureMargin(const SweepPlan& plan, RunOptions options);

/// Such as "Stable. The edge is 0.6 Hz lower in frequency, or 6 m/s higher in impact speed".
std::string wordsFor(const Margin& margin, const SweepPlan& plan);

} // namespace slimewright
