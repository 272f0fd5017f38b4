#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace slimewright {

/// The index of the record whose `name` is that text. Edits to many records go through them in
/// order, so the search spreads from the last find.
template <class Record>
std::optional<std::size_t> indexWith(const std::vector<Record>& records, std::string Record::* name,
                                     const std::string& text)
{
    thread_local std::size_t lastFound = 0;
    const std::size_t from = std::min(lastFound, records.size());
    for (std::size_t step = 0; step <= records.size(); ++step) {
        // Below zero, the index wraps round to a number that is too large.
        for (const std::size_t index : {from + step, from - step}) {
            if (index < records.size() && records[index].*name == text) {
                lastFound = index;
                return index;
            }
        }
    }
    return std::nullopt;
}

} // namespace slimewright
