#include "model/rules/request_points.h"

namespace slimewright {

RequestPoints::RequestPoints(const Tables& tables)
    : m_rules(std::get<RequestRules>(
          clampedToRanges(Table{.rules = tableOf(tables, TableKind::Requests).rules}).rules))
{
    for (const Row& row : tableOf(tables, TableKind::Items).rows) {
        if (row.item().isUnique) {
            m_uniqueItems.insert(row.key);
        }
    }
}

int RequestPoints::of(const Request& request) const
{
    int points = m_rules.points;
    for (const Need& need : tallied(request.needs)) {
        points += m_uniqueItems.contains(need.item) ? m_rules.pointsForUnique : 0;
    }
    return points;
}

} // namespace slimewright
