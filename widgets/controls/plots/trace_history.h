#pragma once

#include "physics/lab/swarm/trace.h"

#include <vector>

namespace slimewright {

/// A stretch of time in one state.
struct StateBand {
    SlimeState state = SlimeState::Idle;
    double from = 0.0; ///< s
    double to = 0.0;   ///< s
};

/// The latest samples of a run, in order of time. It keeps ten minutes or more at 60 Hz.
class TraceHistory {
public:
    static constexpr std::size_t samplesKept = 36000;

    void append(const TraceSample& sample);

    [[nodiscard]] std::span<const TraceSample> samples() const { return m_samples; }

    /// Those within the times, and one on each side, so that a line runs to the edges.
    [[nodiscard]] std::span<const TraceSample> between(double from, double to) const;

    /// Null if there is none.
    [[nodiscard]] const TraceSample* nearest(double seconds) const;

    /// Both are 0 while it is empty.
    [[nodiscard]] double firstSeconds() const;
    [[nodiscard]] double lastSeconds() const;

private:
    std::vector<TraceSample> m_samples;
};

std::vector<StateBand> bandsOf(std::span<const TraceSample> samples);

} // namespace slimewright
