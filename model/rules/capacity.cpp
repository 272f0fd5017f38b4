#include "model/rules/capacity.h"

namespace slimewright {

CapacityLadder::CapacityLadder(const Table& capacity)
    : m_rules(std::get<CapacityRules>(clampedToRanges(Table{.rules = capacity.rules}).rules))
{
    for (const Row& row : capacity.rows) {
        m_steps.push_back(clampedToRanges(Row{.contents = row.contents}).step());
    }
}

Progress CapacityLadder::awarded(Progress progress, std::int64_t points) const
{
    progress.points += points;
    for (const CapacityStep* step = nextStep(progress);
         step != nullptr && progress.points >= step->threshold; step = nextStep(progress)) {
        const bool repeats = m_rules.repeatsLastRow && step == &m_steps.back();
        const std::int64_t times = repeats ? progress.points / step->threshold : 1;
        progress.capacity += times * step->gain;
        progress.points -= times * step->threshold;
        progress.step += repeats ? 0 : 1;
    }
    return progress;
}

const CapacityStep* CapacityLadder::nextStep(const Progress& progress) const
{
    return progress.step < m_steps.size() ? &m_steps[progress.step] : nullptr;
}

std::int64_t CapacityLadder::slotsFor(const Needs& needs) const
{
    std::int64_t slots = 0;
    for (const Need& need : tallied(needs)) {
        slots += m_rules.isSlotForEach ? need.count : 1;
    }
    return slots;
}

} // namespace slimewright
