#pragma once

#include "physics/play/simulation.h"
#include "physics/swarm/swarm_measures.h"

namespace slimewright {

/// What the graphs show of one tick.
struct TraceSample {
    double seconds = 0.0;
    SlimeState state = SlimeState::Idle;
    glm::dvec3 foot{0.0}; ///< Of the capsule.
    SwarmMeasures measures;
};

TraceSample sampleOf(const Frame& frame, const SwarmSpheres& settings);

/// A header, then a row for each sample.
std::string csvOf(std::span<const TraceSample> samples);

} // namespace slimewright
