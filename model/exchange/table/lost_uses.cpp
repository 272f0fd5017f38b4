#include "model/exchange/table/lost_uses.h"

#include "model/edit/references.h"
#include "model/edit/table_edits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <set>

namespace slimewright {

std::vector<std::string> usesLostBy(const Project& project, const Table& after,
                                    std::size_t mostNamed)
{
    const std::vector<Row>& before = project.table(after.kind()).rows;
    std::set<std::string> lost;
    std::ranges::transform(before, std::inserter(lost, lost.end()), &Row::key);
    for (const Row& row : after.rows) {
        lost.erase(row.key);
    }
    std::set<std::string> used;
    for (const SetField& use : referencesTo(project, rowNounOf(after.kind()), lost)) {
        if (const auto* needs = std::get_if<Needs>(&use.value)) {
            std::ranges::transform(*needs, std::inserter(used, used.end()), &Need::item);
        } else {
            used.insert(std::get<std::string>(use.value));
        }
    }

    std::vector<std::string> uses;
    for (std::size_t index = 0; index < before.size() && uses.size() < mostNamed; ++index) {
        if (const std::string& key = before[index].key; used.contains(key) && lost.contains(key)) {
            uses.push_back(fmt::format(
                "\"{}\" ({})", key, fmt::join(usesOfRows(project, after.kind(), {index}), ", ")));
        }
    }
    return uses;
}

} // namespace slimewright
