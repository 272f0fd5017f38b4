#pragma once

#include "model/project/table.h"

#include <span>

namespace slimewright {

/// What the slime holds, by the indices of types and instances. It is the one record of that, so a
/// slot is free as soon as its last instance leaves, for whatever reason.
class Inventory {
public:
    /// However far the capacity table goes, there are no more slots than this.
    static constexpr std::int64_t mostSlots = 1000;

    struct Slot {
        std::size_t type = 0;
        std::vector<std::size_t> instances; ///< From the first that was picked up.
    };

    enum class Refusal { None, NoFreeSlot, StackFull };

    Inventory(const CapacityRules& rules, std::int64_t capacity);

    /// Capacity only rises.
    void raiseCapacity(std::int64_t capacity);

    [[nodiscard]] Refusal refusalOf(std::size_t type) const;

    /// It must not be refused.
    void add(std::size_t type, std::size_t instance);

    /// These give the instances, the last that was picked up first. There may be fewer.
    std::vector<std::size_t> takeFromSlot(std::size_t slot, std::size_t count);
    std::vector<std::size_t> takeOfType(std::size_t type, std::size_t count);

    [[nodiscard]] int countOf(std::size_t type) const;
    [[nodiscard]] std::span<const Slot> contents() const { return m_slots; }

    [[nodiscard]] std::size_t current() const { return m_current; }

    /// It wraps round, in both directions.
    void makeCurrent(std::ptrdiff_t slot);

private:
    /// The slot that one more of the type would go in, or the number of slots if there is none.
    [[nodiscard]] std::size_t slotFor(std::size_t type) const;

    CapacityRules m_rules;
    std::vector<Slot> m_slots;
    std::size_t m_current = 0;
};

/// The slots on show from left to right, or -1. None is shown twice.
std::array<int, 5> carouselOf(int slotCount, int current);

} // namespace slimewright
