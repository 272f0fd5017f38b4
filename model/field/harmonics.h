#pragma once

#include <vector>

namespace slimewright {

/// A ripple round an outline.
struct Harmonic {
    static constexpr int highestFrequency = 16;

    int frequency = 3; ///< Crests in a whole turn.
    double amplitude = 0.03;
    double phase = 0.0; ///< Degrees of its own cycle, clockwise. At 0 a crest is at the top.

    bool operator==(const Harmonic&) const = default;
};

using Harmonics = std::vector<Harmonic>;

} // namespace slimewright
