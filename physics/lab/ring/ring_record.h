#pragma once

#include "physics/bodies/ring/ring_layout.h"
#include "physics/bodies/ring/ring_state.h"
#include "physics/lab/trial_result.h"

#include <optional>

namespace slimewright {

/// The ring at one moment, in a few numbers. Only the segments' centres count.
struct RingMeasures {
    double height = 1.0;     ///< fraction of that at rest
    double area = 1.0;       ///< fraction of that at rest; negative if it is inside out
    double size = 1.0;       ///< the root mean square distance from their mean, in ring radii
    double shapeSpeed = 0.0; ///< m/s; the root mean square, less the ring's travel and turning
};

RingMeasures measureRing(const RingState& state, const Polygon& rest);

/// In its motion and in its springs, in J.
double energyOf(const RingState& state, const RingSlime& slime, const RingLayout& layout);

/// What is remembered of a trial in order to judge it. The real engines and the kernel both fill
/// one in, so that they are judged by the same code.
struct RingRecord {
    /// A ring whose shape changes more slowly than this, in m/s times its scale, has settled.
    static constexpr double stillSpeed = 0.05;

    /// One with less than this fraction of its area has collapsed.
    static constexpr double wholeArea = 0.5;

    /// One of more than this many times its size has exploded.
    static constexpr double explodedSize = 4.0;

    double lowestHeight = 1.0;
    double reboundHeight = 0.0; ///< The greatest since the lowest.
    double leastArea = 1.0;
    int leastAreaTick = 0;
    int lastWholeTick = 0;
    int lastMovingTick = 0;
    int explodedTick = 0; ///< 0 if it did not. Nothing is noted from that tick on.
    int scriptTicks = 0;
    std::optional<int> firstLeakTick;
    Polygon lastOutline;
    glm::dvec2 lastCentre{0.0};

    void note(int tick, const RingMeasures& measures, const RingState& state, double scale);

    /// The ring's own metrics, after the scenario's.
    [[nodiscard]] TrialResult judged(const RingSlime& slime,
                                     std::vector<Metric> metrics = {}) const;
};

} // namespace slimewright
