#include "model/rules/progression.h"

#include "model/rules/request_points.h"

#include <algorithm>
#include <queue>

namespace slimewright {

Progression::Progression(const Tables& tables)
    : m_ladder(tableOf(tables, TableKind::Capacity))
{
    const RequestPoints points(tables);
    for (const Row& row : tableOf(tables, TableKind::Requests).rows) {
        m_bySlots.push_back(m_jobs.size());
        m_jobs.push_back({m_ladder.slotsFor(row.request().needs), points.of(row.request())});
    }
    std::ranges::stable_sort(m_bySlots, {},
                             [&](std::size_t request) { return m_jobs[request].slotsNeeded; });
}

Playthrough Progression::inTableOrder() const
{
    return play([](std::size_t /*request*/) { return 0.0; });
}

Playthrough Progression::best() const
{
    return play([&](std::size_t request) { return -pointsOf(request); });
}

Playthrough Progression::worst() const
{
    return play([&](std::size_t request) { return pointsOf(request); });
}

Playthrough Progression::anyOrder(Random& random) const
{
    return play([&](std::size_t /*request*/) { return random.between(0.0, 1.0); });
}

Playthrough Progression::play(const std::function<double(std::size_t)>& rankOf) const
{
    using Ranked = std::pair<double, std::size_t>;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> open;
    Playthrough way{.steps = {m_ladder.start()}};
    for (auto waiting = m_bySlots.begin();;) {
        for (; waiting != m_bySlots.end() &&
               m_jobs[*waiting].slotsNeeded <= way.steps.back().capacity;
             ++waiting) {
            open.emplace(rankOf(*waiting), *waiting);
        }
        if (open.empty()) {
            return way;
        }
        way.requests.push_back(open.top().second);
        open.pop();
        way.steps.push_back(m_ladder.awarded(way.steps.back(), pointsOf(way.requests.back())));
    }
}

} // namespace slimewright
