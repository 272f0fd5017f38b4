#include "physics/modes/quests/quests.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {

// Discovering, tracking and turning in requests.

namespace {

using Type = PlayEvent::Type;

/// The request with the same key or, where the key was changed, the new one in the same place.
std::optional<std::size_t> successorOf(std::size_t old, std::span<const Catalogue::Request> before,
                                       std::span<const Catalogue::Request> now)
{
    if (const auto same = std::ranges::find(now, before[old].key, &Catalogue::Request::key);
        same != now.end()) {
        return static_cast<std::size_t>(same - now.begin());
    }
    const bool isRenamed = now.size() == before.size() &&
                           std::ranges::count(before, now[old].key, &Catalogue::Request::key) == 0;
    return isRenamed ? std::optional(old) : std::nullopt;
}

} // namespace

void Quests::meetRequesters(const QuestTick& tick)
{
    const Catalogue& catalogue = *m_state.catalogue;
    const auto isOngoing = [&](std::size_t request) {
        return std::ranges::find(m_state.ongoing, request) != m_state.ongoing.end();
    };
    std::optional<std::size_t> nearest;
    double nearestDistance = HUGE_VAL;
    for (std::size_t index = 0; index < catalogue.requesters.size(); ++index) {
        const Catalogue::Requester& requester = catalogue.requesters[index];
        const double distance = glm::distance(requester.position, tick.carrier.foot);
        if (distance > requester.radius) {
            continue;
        }
        for (const std::size_t request : requester.requests) {
            if (!m_isDiscovered[request]) {
                m_isDiscovered[request] = true;
                edit().ongoing.push_back(request);
                tick.events.push_back(
                    {.type = Type::RequestDiscovered, .subject = catalogue.requests[request].key});
                showPopUp(tick, {Type::RequestDiscovered, "New request",
                                 catalogue.requests[request].title});
            }
        }
        if (distance < nearestDistance && std::ranges::any_of(requester.requests, isOngoing)) {
            nearest = index;
            nearestDistance = distance;
        }
    }
    if (nearest != m_state.nearRequester) {
        edit().nearRequester = nearest;
    }
}

/// Near a requester, each press goes on: from its first request expanded, to that collapsed, to its
/// next. Anywhere else it folds or unfolds the tracker.
void Quests::track()
{
    QuestState& state = edit();
    const std::vector<std::size_t> requests = state.requestsAtHand();
    const auto own = std::ranges::find(requests, state.tracked);
    if (requests.empty() || (own != requests.end() && state.isTrackerExpanded)) {
        state.isTrackerExpanded = state.tracked && !state.isTrackerExpanded;
        return;
    }
    if (own == requests.end()) {
        state.tracked = state.offered();
    } else {
        state.tracked = own + 1 == requests.end() ? requests.front() : *(own + 1);
    }
    state.isTrackerExpanded = true;
}

void Quests::turnIn(const QuestTick& tick)
{
    const std::optional<std::size_t> offered = m_state.offered();
    if (!offered || !m_state.canTurnIn(*offered)) {
        return;
    }
    QuestState& state = edit();
    const Catalogue::Request& request = state.catalogue->requests[*offered];
    for (const auto& [type, count] : request.needs) {
        for (const std::size_t instance :
             state.inventory.takeOfType(type, static_cast<std::size_t>(count))) {
            giveFor(*offered, instance);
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
                           .amount = static_cast<double>(request.points),
                           .subject = request.key});
    showPopUp(tick,
              {Type::RequestCompleted,
               fmt::format("Done! +{} point{}", request.points, request.points == 1 ? "" : "s"),
               request.title});

    const std::size_t before = state.inventory.contents().size();
    award(request.points);
    if (const std::size_t slots = state.inventory.contents().size(); slots > before) {
        tick.events.push_back({.type = Type::CapacityRaised, .amount = static_cast<double>(slots)});
        showPopUp(tick, {Type::CapacityRaised, "Capacity up!",
                         fmt::format("You now have {} slots", slots)});
    }
}

void Quests::award(int points)
{
    QuestState& state = edit();
    state.progress = state.catalogue->ladder.awarded(state.progress, points);
    state.inventory.raiseCapacity(state.progress.capacity);
}

/// Capacity is earned again, by the tables as they now are.
Quests::Successors Quests::takeRequestsOf(const QuestState& earlier)
{
    Successors successors;
    QuestState& state = edit();
    const std::vector<Catalogue::Request>& requests = state.catalogue->requests;
    const auto carryOver = [&](const std::vector<std::size_t>& from, std::vector<std::size_t>& to) {
        for (const std::size_t old : from) {
            if (const std::optional<std::size_t> same =
                    successorOf(old, earlier.catalogue->requests, requests)) {
                to.push_back(*same);
                successors[old] = *same;
                m_isDiscovered[to.back()] = true;
                state.tracked = old == earlier.tracked ? to.back() : state.tracked;
            }
        }
    };
    carryOver(earlier.ongoing, state.ongoing);
    carryOver(earlier.completed, state.completed);
    state.isTrackerExpanded = state.tracked && earlier.isTrackerExpanded;
    for (const std::size_t request : state.completed) {
        award(requests[request].points);
    }
    return successors;
}

} // namespace slimewright
