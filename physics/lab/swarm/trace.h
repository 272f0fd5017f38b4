#pragma once

#include "model/project/slimes/slime.h"
#include "model/project/slimes/slime_state.h"
#include "physics/bodies/swarm/swarm_measures.h"
#include "physics/modes/stage/stage_frame.h"

#include <functional>

namespace slimewright {

class LevelSimulation;
class Session;

/// What the graphs show of one tick.
struct TraceSample {
    double seconds = 0.0;
    SlimeState state = SlimeState::Idle;
    glm::dvec3 foot{0.0}; ///< Of the capsule, or in a stage the slime's centre.
    SwarmMeasures measures;
    SideMeasures side; ///< In their place, for a ring or a contour slime.
};

/// One graph.
struct TraceColumn {
    using Reader = std::function<double(const TraceSample&)>;

    std::string_view key;
    std::string_view label;
    std::string_view unit;
    Reader read;
};

/// Every body has as many.
std::span<const TraceColumn> traceColumnsOf(Body body);

/// Reads the size of one of a stage's measures, times the scale.
TraceColumn::Reader sideReaderOf(double SideMeasures::* member, double scale);

/// The columns that the bodies of stages share, and then one of the body's own.
std::vector<TraceColumn> sideColumnsWith(TraceColumn last);

TraceSample sampleOf(const LevelSimulation& level);
TraceSample sampleOf(const StageFrame& frame);

/// Nothing for a dungeon, whose slime has no body to measure.
std::optional<TraceSample> latestSampleOf(const Session& session);

/// A header, then a row for each sample.
std::string csvOf(std::span<const TraceSample> samples, Body body = Body::Swarm);

} // namespace slimewright
