#pragma once

#include "physics/lab/sweep/axis.h"

namespace slimewright {

/// One of so many equal parts of a sweep, which together have every cell once.
struct Shard {
    std::size_t index = 0;
    std::size_t count = 1;

    bool operator==(const Shard&) const = default;
};

/// A grid of trials. Its cells are numbered along X, a row at a time. A shard numbers only its own.
struct SweepPlan {
    /// With more, the results would not fit in memory.
    static constexpr std::size_t mostCells = 1'000'000;

    TrialSetup base; ///< With every value in range.
    Axis x;
    std::optional<Axis> y;
    bool isExact = false;
    Shard shard;

    [[nodiscard]] std::size_t rows() const { return y ? y->count : 1; }
    [[nodiscard]] std::size_t cellCount() const;

    /// The column and the row.
    [[nodiscard]] std::pair<std::size_t, std::size_t> placeOf(std::size_t cell) const;

    [[nodiscard]] TrialSetup setupAt(std::size_t column, std::size_t row) const;
    [[nodiscard]] TrialSetup setupOf(std::size_t cell) const;

    /// A map is made all by the kernel, or all by the real engine.
    [[nodiscard]] bool usesKernel() const;

    /// Whether the two have the same trials, though their bases may differ along the axes.
    [[nodiscard]] bool hasTrialsOf(const SweepPlan& other) const;

    /// How many of the kernel's cells are run again on the real engine.
    [[nodiscard]] std::size_t auditedCells() const;

    /// Roughly how long it keeps one core busy, in s.
    [[nodiscard]] double cost() const;

    /// Refuses one key on both axes, and a sweep that is too large or would take longer than that.
    [[nodiscard]] Result<> requireFeasible(std::size_t threads, double mostSeconds) const;
};

/// The most steps along each axis, from 8 to 64, with which the plan takes no longer than that
/// here.
std::size_t stepsWithin(double seconds,
                        const std::function<SweepPlan(std::size_t steps)>& planWith);

} // namespace slimewright
