#include "physics/modes/quests/quests.h"

#include <algorithm>
#include <unordered_map>

namespace slimewright {

// Picking items up, and how they leave the slime again.

namespace {

using Type = PlayEvent::Type;

/// Items that are let go of together lie on a sunflower's spiral, within this, in m.
constexpr double widestHeap = 0.45;

glm::dvec3 heapOffsetOf(std::size_t index, double size)
{
    constexpr double goldenAngle = 2.399963;
    const auto turn = static_cast<double>(index);
    return directionOf(goldenAngle * turn) * std::min(widestHeap, 0.55 * size * std::sqrt(turn));
}

} // namespace

void Quests::pickUpWhatIsNear(const QuestTick& tick)
{
    const Catalogue& catalogue = *m_state.catalogue;
    const auto distanceOf = [&](std::size_t instance) {
        return distanceToItem(tick.carrier, m_state.items[instance].position,
                              catalogue.typeOf(instance).size);
    };
    std::erase_if(m_justDropped, [&](std::size_t instance) {
        return distanceOf(instance) > catalogue.rules.reach + widestHeap;
    });

    const std::set<std::size_t> refusedBefore = std::exchange(m_refusedTypes, {});
    for (const std::size_t instance :
         m_lying.near(tick.carrier.foot, catalogue.rules.reach + 0.5 * m_largestSize)) {
        const std::size_t type = catalogue.instances[instance].type;
        if (distanceOf(instance) > catalogue.rules.reach || m_justDropped.contains(instance) ||
            m_refusedTypes.contains(type)) {
            continue;
        }
        const ItemInfo& info = catalogue.types[type];
        const glm::dvec3 centre = m_state.items[instance].position + worldUp * (0.5 * info.size);
        if (!m_balls.take(tick.world, tick.carrier, info.size, centre)) {
            continue;
        }
        if (const Inventory::Refusal refusal = m_state.inventory.refusalOf(type);
            refusal != Inventory::Refusal::None) {
            m_balls.release(info.size);
            m_refusedTypes.insert(type);
            if (!refusedBefore.contains(type)) {
                refuse(tick, instance, refusal);
            }
        } else {
            hold(instance);
            tick.events.push_back({.type = Type::PickUp, .amount = 1.0, .subject = info.key});
        }
    }
}

void Quests::refuse(const QuestTick& tick, std::size_t instance, Inventory::Refusal refusal)
{
    const ItemInfo& info = m_state.catalogue->typeOf(instance);
    const bool isStack = refusal == Inventory::Refusal::StackFull;
    tick.events.push_back({.type = Type::InventoryFull, .subject = info.key});
    showPopUp(tick, {Type::InventoryFull, isStack ? "That slot is full" : "Inventory full",
                     "No room for " + info.name, info});
}

/// Its ball must be carried already.
void Quests::hold(std::size_t instance)
{
    ItemState& item = edit().items[instance];
    m_lying.remove(instance, item.position);
    item.place = ItemState::Place::Held;
    item.wasFound = true;
    edit().inventory.add(m_state.catalogue->instances[instance].type, instance);
}

void Quests::strip(const QuestTick& tick, double size)
{
    std::vector<std::size_t> stripped;
    for (const Inventory::Slot& slot : m_state.inventory.contents()) {
        if (slot.instances.empty() || m_state.catalogue->types[slot.type].size != size) {
            continue;
        }
        const ItemInfo& info = m_state.catalogue->types[slot.type];
        const std::vector<std::size_t> taken =
            edit().inventory.takeOfType(slot.type, m_state.items.size());
        stripped.insert(stripped.end(), taken.begin(), taken.end());
        tick.events.push_back({.type = Type::ItemStripped,
                               .amount = static_cast<double>(taken.size()),
                               .subject = info.key});
        showPopUp(tick, {Type::ItemStripped, "Too big for the gap", info.name + " was left behind",
                         info});
    }
    layDown(tick, stripped);
}

void Quests::drop(const QuestTick& tick, std::size_t count)
{
    const std::vector<std::size_t> taken =
        edit().inventory.takeFromSlot(m_state.inventory.current(), count);
    if (!taken.empty()) {
        tick.events.push_back({.type = Type::Drop,
                               .amount = static_cast<double>(taken.size()),
                               .subject = m_state.catalogue->typeOf(taken.front()).key});
        layDown(tick, taken);
        m_justDropped.insert(taken.begin(), taken.end());
    }
}

/// Each falls straight down from its ball. With nothing under it, it goes to where the slime last
/// stood, so that none is ever lost.
void Quests::layDown(const QuestTick& tick, std::span<const std::size_t> instances)
{
    const glm::dvec3 fall = worldUp * -100.0;
    std::size_t index = m_justDropped.size();
    for (const std::size_t instance : instances) {
        const double size = m_state.catalogue->typeOf(instance).size;
        const glm::dvec3 ball = m_balls.release(size);
        const glm::dvec3 above =
            haulBall(tick.world, ball, ball + heapOffsetOf(index++, size), ballRadiusOf(size));
        const double radius = fallingRadiusOf(size);
        const std::optional<SweepHit> hit = tick.world.sweepBall(above, fall, radius);
        edit().items[instance].place = ItemState::Place::Lying;
        moveItem(instance, hit ? above + fall * hit->fraction - worldUp * radius
                               : m_lastGround.value_or(tick.carrier.foot));
    }
}

void Quests::moveItem(std::size_t instance, const glm::dvec3& position)
{
    ItemState& item = edit().items[instance];
    m_lying.remove(instance, item.position);
    item.position = position;
    m_lying.add(instance, position);
}

void Quests::giveFor(std::size_t request, std::size_t instance)
{
    ItemState& item = edit().items[instance];
    m_lying.remove(instance, item.position);
    item.place = ItemState::Place::Given;
    item.request = request;
}

/// An instance is known by its id. One for which there is no longer a slot is dropped, and one that
/// was given for a request that has gone is back where it began.
void Quests::takeItemsOf(const Quests& earlier, const Successors& requests, const QuestTick& tick)
{
    const Catalogue& before = *earlier.m_state.catalogue;
    const Catalogue& now = *m_state.catalogue;
    std::unordered_map<std::string_view, std::size_t> byId;
    for (std::size_t instance = 0; instance < now.instances.size(); ++instance) {
        byId[now.instances[instance].id] = instance;
    }
    const auto successorOf = [&](std::size_t old) {
        const auto found = byId.find(before.instances[old].id);
        return found != byId.end() ? std::optional(found->second) : std::nullopt;
    };

    for (std::size_t old = 0; old < before.instances.size(); ++old) {
        const ItemState& was = earlier.m_state.items[old];
        const std::optional<std::size_t> instance = successorOf(old);
        const bool wasGiven = was.place == ItemState::Place::Given;
        if (!instance || !was.wasFound || (wasGiven && !requests.contains(was.request))) {
            continue;
        }
        edit().items[*instance].wasFound = true;
        if (wasGiven) {
            giveFor(requests.at(was.request), *instance);
        } else if (was.place == ItemState::Place::Held || earlier.m_justDropped.contains(old)) {
            moveItem(*instance, was.place == ItemState::Place::Held
                                    ? m_lastGround.value_or(tick.carrier.foot)
                                    : was.position);
            m_justDropped.insert(*instance);
        } else if (now.instances[*instance].position == before.instances[old].position) {
            moveItem(*instance, was.position);
        }
    }
    for (const Inventory::Slot& slot : earlier.m_state.inventory.contents()) {
        for (const std::size_t old : slot.instances) {
            const std::optional<std::size_t> instance = successorOf(old);
            if (instance && m_state.inventory.refusalOf(now.instances[*instance].type) ==
                                Inventory::Refusal::None) {
                m_justDropped.erase(*instance);
                m_balls.put(tick.world, tick.carrier, now.typeOf(*instance).size);
                hold(*instance);
            }
        }
    }
    edit().inventory.makeCurrent(static_cast<std::ptrdiff_t>(earlier.m_state.inventory.current()));
}

} // namespace slimewright
