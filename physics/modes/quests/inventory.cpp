#include "physics/modes/quests/inventory.h"

#include <algorithm>

namespace slimewright {

Inventory::Inventory(const CapacityRules& rules, std::int64_t capacity)
    : m_rules(rules)
    , m_slots(1)
{
    raiseCapacity(capacity);
}

void Inventory::raiseCapacity(std::int64_t capacity)
{
    m_slots.resize(static_cast<std::size_t>(
        std::clamp<std::int64_t>(capacity, std::ssize(m_slots), mostSlots)));
}

std::size_t Inventory::slotFor(std::size_t type) const
{
    auto slot = std::ranges::find_if(m_slots, [&](const Slot& one) {
        return !m_rules.isSlotForEach && !one.instances.empty() && one.type == type;
    });
    if (slot == m_slots.end()) {
        slot = std::ranges::find_if(m_slots, [](const Slot& one) { return one.instances.empty(); });
    }
    return static_cast<std::size_t>(slot - m_slots.begin());
}

Inventory::Refusal Inventory::refusalOf(std::size_t type) const
{
    const std::size_t slot = slotFor(type);
    if (slot == m_slots.size()) {
        return Refusal::NoFreeSlot;
    }
    const bool isFull =
        m_rules.stackLimit > 0 && std::ssize(m_slots[slot].instances) >= m_rules.stackLimit;
    return isFull ? Refusal::StackFull : Refusal::None;
}

void Inventory::add(std::size_t type, std::size_t instance)
{
    const std::size_t slot = slotFor(type);
    // Otherwise the carousel stays put, so that a pick-up never changes what a drop lets go of.
    if (m_slots[m_current].instances.empty()) {
        m_current = slot;
    }
    m_slots.at(slot).type = type;
    m_slots.at(slot).instances.push_back(instance);
}

std::vector<std::size_t> Inventory::takeFromSlot(std::size_t slot, std::size_t count)
{
    std::vector<std::size_t>& held = m_slots.at(slot).instances;
    std::vector<std::size_t> taken;
    while (taken.size() < count && !held.empty()) {
        taken.push_back(held.back());
        held.pop_back();
    }
    return taken;
}

std::vector<std::size_t> Inventory::takeOfType(std::size_t type, std::size_t count)
{
    std::vector<std::size_t> taken;
    for (std::size_t slot = m_slots.size(); slot-- > 0;) {
        if (m_slots[slot].type == type) {
            std::ranges::copy(takeFromSlot(slot, count - taken.size()), std::back_inserter(taken));
        }
    }
    return taken;
}

int Inventory::countOf(std::size_t type) const
{
    std::size_t count = 0;
    for (const Slot& slot : m_slots) {
        count += slot.type == type ? slot.instances.size() : 0;
    }
    return static_cast<int>(count);
}

void Inventory::makeCurrent(std::ptrdiff_t slot)
{
    const std::ptrdiff_t count = std::ssize(m_slots);
    m_current = static_cast<std::size_t>((slot % count + count) % count);
}

std::array<int, 5> carouselOf(int slotCount, int current)
{
    // Places are filled outward, the right before the left, for as long as there are slots.
    constexpr std::array offsets = {0, 1, -1, 2, -2};
    std::array<int, 5> places = {-1, -1, -1, -1, -1};
    for (const int offset :
         std::span(offsets).first(static_cast<std::size_t>(std::clamp(slotCount, 0, 5)))) {
        const int place = 2 + offset;
        places.at(static_cast<std::size_t>(place)) = (current + offset + slotCount) % slotCount;
    }
    return places;
}

} // namespace slimewright
