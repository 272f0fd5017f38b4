#pragma once

#include "model/project/table.h"

#include <cstdint>

namespace slimewright {

/// How far a player has come up the capacity table.
struct Progress {
    std::int64_t capacity = 0; ///< slots
    std::int64_t points = 0;   ///< Those that are not yet spent on a step.
    std::size_t step = 0;      ///< The row that applies next.

    bool operator==(const Progress&) const = default;
};

/// The capacity table, with every value in range.
class CapacityLadder {
public:
    CapacityLadder() = default;
    explicit CapacityLadder(const Table& capacity);

    [[nodiscard]] const CapacityRules& rules() const { return m_rules; }
    [[nodiscard]] Progress start() const { return {.capacity = m_rules.startSlots}; }

    /// One award may cross several thresholds.
    [[nodiscard]] Progress awarded(Progress progress, std::int64_t points) const;

    /// Null once there is none.
    [[nodiscard]] const CapacityStep* nextStep(const Progress& progress) const;

    /// How many slots it takes to hold all of that at once.
    [[nodiscard]] std::int64_t slotsFor(const Needs& needs) const;

private:
    CapacityRules m_rules;
    std::vector<CapacityStep> m_steps;
};

} // namespace slimewright
