#pragma once

#include "physics/lab/sweep/batch.h"
#include "physics/lab/sweep/parameter.h"

namespace slimewright {

/// What a trial gives with one parameter a tenth lower, and a tenth higher. One that is 0 moves by
/// a tenth of its usual range, a whole number by at least 1, and a switch to its other side.
struct Nudge {
    Parameter parameter;
    std::array<double, 2> values{};
    std::array<TrialResult, 2> results;
};

struct Sensitivity {
    TrialSetup setup;
    TrialResult result;
    std::vector<Nudge> nudges;

    /// How far the metric moves from its value in `result`, on the lower and on the higher side.
    [[nodiscard]] std::array<double, 2> effectOf(const Nudge& nudge, std::string_view metric) const;

    /// Half the width of each of those changes' 95% intervals. It is 0 without seeds.
    [[nodiscard]] std::array<double, 2> intervalOf(const Nudge& nudge,
                                                   std::string_view metric) const;

    /// From the one that moves it most to the one that moves it least.
    [[nodiscard]] std::vector<const Nudge*> rankedBy(std::string_view metric) const;

    /// A swarm's mean wanders by this much from chance alone: two standard errors of a difference.
    [[nodiscard]] double noiseOf(std::string_view metric) const;
};

/// Roughly how long it keeps one core busy, in s.
double costOfSensitivity(const TrialSetup& setup);

/// Nudges each parameter that could matter, with up to 100 seeds. One that leaves a swarm's first
/// run the same, bit for bit, is left out. `onProgress` is told the fraction that is done. Nothing
/// if it was stopped.
std::optional<Sensitivity> measureSensitivity(const TrialSetup& setup, const RunOptions& options,
                                              const std::function<void(double)>& onProgress = {});

/// A row for each parameter, in the order of `rankedBy`.
std::string csvOf(const Sensitivity& sensitivity, std::string_view metric);

} // namespace slimewright
