#include "model/project/saved_game.h"
#include "physics/modes/quests/quests.h"

#include <algorithm>
#include <unordered_map>

namespace slimewright {

// To and from a saved game.

void Quests::saveInto(SavedGame& saved) const
{
    const Catalogue& catalogue = *m_state.catalogue;
    saved.position = m_lastGround.value_or(saved.position);
    for (std::size_t instance = 0; instance < m_state.items.size(); ++instance) {
        const ItemState& item = m_state.items[instance];
        if (item.place == ItemState::Place::Given) {
            saved.given[catalogue.instances[instance].id] = catalogue.requests[item.request].key;
        } else if (item.place == ItemState::Place::Lying && item.wasFound) {
            saved.dropped[catalogue.instances[instance].id] = item.position;
        }
    }
    const std::span<const Inventory::Slot> contents = m_state.inventory.contents();
    for (std::size_t slot = 0; slot < contents.size(); ++slot) {
        for (const std::size_t instance : contents[slot].instances) {
            saved.held.push_back(catalogue.instances[instance].id);
            saved.current = slot == m_state.inventory.current() ? saved.held.back() : saved.current;
        }
    }

    const auto keyOfRequest = [&](std::size_t request) { return catalogue.requests[request].key; };
    std::ranges::transform(m_state.ongoing, std::back_inserter(saved.ongoing), keyOfRequest);
    std::ranges::transform(m_state.completed, std::back_inserter(saved.completed), keyOfRequest);
    saved.tracked = m_state.tracked ? keyOfRequest(*m_state.tracked) : "";
    saved.isTrackerExpanded = m_state.isTrackerExpanded;
}

void Quests::restore(const SavedGame& saved, const QuestTick& tick)
{
    // The requests earn the slots that the items need.
    restoreRequests(saved);
    restoreItems(saved, tick);
}

void Quests::restoreRequests(const SavedGame& saved)
{
    QuestState& state = edit();
    const std::vector<Catalogue::Request>& requests = state.catalogue->requests;
    const auto discover = [&](const std::vector<std::string>& keys,
                              std::vector<std::size_t>& list) {
        for (const std::string& key : keys) {
            const auto request = static_cast<std::size_t>(
                std::ranges::find(requests, key, &Catalogue::Request::key) - requests.begin());
            if (request < requests.size() && !m_isDiscovered[request]) {
                m_isDiscovered[request] = true;
                list.push_back(request);
            }
        }
    };
    discover(saved.completed, state.completed);
    discover(saved.ongoing, state.ongoing);
    for (const std::size_t request : state.completed) {
        award(requests[request].points);
    }
    for (const std::size_t request : state.ongoing) {
        state.tracked = requests[request].key == saved.tracked ? request : state.tracked;
    }
    state.isTrackerExpanded = state.tracked && saved.isTrackerExpanded;
}

void Quests::restoreItems(const SavedGame& saved, const QuestTick& tick)
{
    QuestState& state = edit();
    const Catalogue& catalogue = *state.catalogue;
    std::unordered_map<std::string_view, std::size_t> unclaimed;
    for (std::size_t instance = 0; instance < catalogue.instances.size(); ++instance) {
        unclaimed[catalogue.instances[instance].id] = instance;
    }
    // An instance is in just one place, however often a damaged text names it.
    const auto claim = [&](const std::string& id, const auto& place) {
        if (const auto entry = unclaimed.extract(id)) {
            state.items[entry.mapped()].wasFound = true;
            place(entry.mapped());
        }
    };
    const auto layAt = [&](std::size_t instance, const glm::dvec3& position) {
        moveItem(instance, position);
        m_justDropped.insert(instance);
    };

    // What was given for a request that has gone stays in the level, where another may need it.
    for (const std::size_t request : state.completed) {
        for (const auto& [id, key] : saved.given) {
            if (key == catalogue.requests[request].key) {
                claim(id, [&](std::size_t instance) { giveFor(request, instance); });
            }
        }
    }
    for (const auto& entry : saved.dropped) {
        claim(entry.first, [&](std::size_t instance) { layAt(instance, entry.second); });
    }
    for (const std::string& id : saved.held) {
        claim(id, [&](std::size_t instance) {
            if (state.inventory.refusalOf(catalogue.instances[instance].type) !=
                Inventory::Refusal::None) {
                layAt(instance, tick.carrier.foot);
                return;
            }
            m_balls.put(tick.world, tick.carrier, catalogue.typeOf(instance).size);
            hold(instance);
        });
    }
    const auto current =
        std::ranges::find_if(state.inventory.contents(), [&](const Inventory::Slot& slot) {
            return !slot.instances.empty() &&
                   catalogue.instances[slot.instances.back()].id == saved.current;
        });
    // Where there is no such slot, this wraps round to the first.
    state.inventory.makeCurrent(current - state.inventory.contents().begin());
}

} // namespace slimewright
