#include "physics/errands/errands.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {

// Discovering, tracking and turning in requests.

using Type = PlayEvent::Type;

void Errands::meetAskers(const ErrandTick& tick)
{
    const Catalogue& catalogue = *m_state.catalogue;
    const auto isOngoing = [&](std::size_t errand) {
        return std::ranges::find(m_state.ongoing, errand) != m_state.ongoing.end();
    };
    std::optional<std::size_t> nearest;
    double nearestDistance = HUGE_VAL;
    for (std::size_t index = 0; index < catalogue.askers.size(); ++index) {
        const Catalogue::Asker& asker = catalogue.askers[index];
        const double distance = glm::distance(asker.position, tick.carrier.foot);
        if (distance > asker.radius) {
            continue;
        }
        for (const std::size_t errand : asker.errands) {
            if (!m_isDiscovered[errand]) {
                m_isDiscovered[errand] = true;
                edit().ongoing.push_back(errand);
                tick.events.push_back(
                    {.type = Type::RequestDiscovered, .subject = catalogue.errands[errand].key});
                showPopUp(tick, {Type::RequestDiscovered, "New request",
                                 catalogue.errands[errand].title});
            }
        }
        if (distance < nearestDistance && std::ranges::any_of(asker.errands, isOngoing)) {
            nearest = index;
            nearestDistance = distance;
        }
    }
    if (nearest != m_state.nearAsker) {
        edit().nearAsker = nearest;
    }
}

/// Near a requester, each press goes on: from its first request expanded, to that collapsed, to its
/// next. Anywhere else it folds or unfolds the tracker.
void Errands::track()
{
    ErrandState& state = edit();
    const std::vector<std::size_t> errands = state.errandsAtHand();
    const auto own = std::ranges::find(errands, state.tracked);
    if (errands.empty() || (own != errands.end() && state.isTrackerExpanded)) {
        state.isTrackerExpanded = state.tracked && !state.isTrackerExpanded;
        return;
    }
    if (own == errands.end()) {
        state.tracked = state.offered();
    } else {
        state.tracked = own + 1 == errands.end() ? errands.front() : *(own + 1);
    }
    state.isTrackerExpanded = true;
}

void Errands::turnIn(const ErrandTick& tick)
{
    const std::optional<std::size_t> offered = m_state.offered();
    if (!offered || !m_state.canTurnIn(*offered)) {
        return;
    }
    ErrandState& state = edit();
    const Catalogue::Errand& errand = state.catalogue->errands[*offered];
    for (const auto& [type, count] : errand.wants) {
        for (const std::size_t instance :
             state.inventory.takeOfType(type, static_cast<std::size_t>(count))) {
            state.items[instance].place = ItemState::Place::Given;
            m_balls.release(state.catalogue->types[type].size);
        }
    }
    std::erase(state.ongoing, *offered);
    state.completed.push_back(*offered);
    if (state.tracked == offered) {
        state.tracked.reset();
        state.isTrackerExpanded = false;
    }
    tick.events.push_back({.type = Type::RequestCompleted,
                           .amount = static_cast<double>(errand.points),
                           .subject = errand.key});
    showPopUp(tick, {Type::RequestCompleted,
                     fmt::format("Done! +{} point{}", errand.points, errand.points == 1 ? "" : "s"),
                     errand.title});

    const std::size_t before = state.inventory.contents().size();
    award(errand.points);
    if (const std::size_t slots = state.inventory.contents().size(); slots > before) {
        tick.events.push_back({.type = Type::CapacityRaised, .amount = static_cast<double>(slots)});
        showPopUp(tick, {Type::CapacityRaised, "Capacity up!",
                         fmt::format("You now have {} slots", slots)});
    }
}

void Errands::award(int points)
{
    ErrandState& state = edit();
    state.progress = state.catalogue->ladder.awarded(state.progress, points);
    state.inventory.raiseCapacity(state.progress.capacity);
}

/// Capacity is earned again, by the tables as they now are.
void Errands::takeRequestsOf(const ErrandState& earlier)
{
    ErrandState& state = edit();
    const std::vector<Catalogue::Errand>& errands = state.catalogue->errands;
    const auto carryOver = [&](const std::vector<std::size_t>& from, std::vector<std::size_t>& to) {
        for (const std::size_t old : from) {
            const auto same = std::ranges::find(errands, earlier.catalogue->errands[old].key,
                                                &Catalogue::Errand::key);
            if (same != errands.end()) {
                to.push_back(static_cast<std::size_t>(same - errands.begin()));
                m_isDiscovered[to.back()] = true;
                state.tracked = old == earlier.tracked ? to.back() : state.tracked;
            }
        }
    };
    carryOver(earlier.ongoing, state.ongoing);
    carryOver(earlier.completed, state.completed);
    state.isTrackerExpanded = state.tracked && earlier.isTrackerExpanded;
    for (const std::size_t errand : state.completed) {
        award(errands[errand].points);
    }
}

} // namespace slimewright
