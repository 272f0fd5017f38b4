#include "physics/modes/quests/quest_state.h"

#include <algorithm>

namespace slimewright {

QuestState::QuestState(std::shared_ptr<const Catalogue> ofLevel)
    : catalogue(std::move(ofLevel))
    , progress(catalogue->ladder.start())
    , inventory(catalogue->ladder.rules(), progress.capacity)
{
    for (const Catalogue::Instance& instance : catalogue->instances) {
        items.push_back({.position = instance.position});
    }
}

bool QuestState::canTurnIn(std::size_t request) const
{
    return std::ranges::all_of(
        catalogue->requests[request].needs,
        [&](const Catalogue::Need& need) { return inventory.countOf(need.type) >= need.count; });
}

std::vector<std::size_t> QuestState::requestsAtHand() const
{
    std::vector<std::size_t> requests;
    if (nearRequester) {
        requests = catalogue->requesters[*nearRequester].requests;
    }
    std::erase_if(requests, [&](std::size_t request) {
        return std::ranges::find(ongoing, request) == ongoing.end();
    });
    return requests;
}

std::optional<std::size_t> QuestState::offered() const
{
    const std::vector<std::size_t> requests = requestsAtHand();
    if (requests.empty()) {
        return std::nullopt;
    }
    return std::ranges::max(requests, {}, [&](std::size_t request) {
        return std::pair(canTurnIn(request), request == tracked);
    });
}

} // namespace slimewright
