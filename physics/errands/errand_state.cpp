#include "physics/errands/errand_state.h"

#include <algorithm>

namespace slimewright {

ErrandState::ErrandState(std::shared_ptr<const Catalogue> ofLevel)
    : catalogue(std::move(ofLevel))
    , progress(catalogue->ladder.start())
    , inventory(catalogue->ladder.rules(), progress.capacity)
{
    for (const Catalogue::Instance& instance : catalogue->instances) {
        items.push_back({.position = instance.position});
    }
}

bool ErrandState::canTurnIn(std::size_t errand) const
{
    return std::ranges::all_of(catalogue->errands[errand].wants, [&](const Catalogue::Want& want) {
        return inventory.countOf(want.type) >= want.count;
    });
}

std::vector<std::size_t> ErrandState::errandsAtHand() const
{
    std::vector<std::size_t> errands;
    if (nearAsker) {
        errands = catalogue->askers[*nearAsker].errands;
    }
    std::erase_if(errands, [&](std::size_t errand) {
        return std::ranges::find(ongoing, errand) == ongoing.end();
    });
    return errands;
}

std::optional<std::size_t> ErrandState::offered() const
{
    const std::vector<std::size_t> errands = errandsAtHand();
    if (errands.empty()) {
        return std::nullopt;
    }
    return std::ranges::max(errands, {}, [&](std::size_t errand) {
        return std::pair(canTurnIn(errand), errand == tracked);
    });
}

} // namespace slimewright
