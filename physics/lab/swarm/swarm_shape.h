#pragma once

#include "physics/lab/metric.h"
#include "physics/lab/swarm/trace.h"

// What a swarm's trace says of its shape. Each function is given one sample for each tick.

namespace slimewright {

using SwarmTrace = std::span<const TraceSample>;

/// A swarm that is at rest on a floor.
struct RestShape {
    double radius = 0.0; ///< m, of a sphere
    double height = 0.0; ///< m
    double depth = 0.0;  ///< m from its underside up to its centre

    /// From the trace's last second.
    static RestShape of(SwarmTrace trace, double sphereRadius);

    /// The fraction of its depth that it has lost. The top of a swarm is one sphere, which bobs by
    /// a twentieth of the height, so squash goes by the centre of them all.
    [[nodiscard]] double squashOf(const TraceSample& sample) const;
};

/// Whether the last second's two halves are alike in shape and speed, and it is within its bands.
bool hasComeToRest(SwarmTrace trace, double sphereRadius);

/// Squash, overshoot, settling time, rest height and rest speed, for a trace that begins with a
/// script and ends some time after it.
std::vector<Metric> shapeMetricsOf(SwarmTrace trace, double scriptEnd, const RestShape& rest);

} // namespace slimewright
