#pragma once

#include "model/project/table.h"

#include <map>

namespace slimewright {

/// Makes the rows that a person adds to a table. An item with no icon is a gem of its colour, so
/// each new one takes the least used of a few colours. An import does not use this, since what a
/// file leaves out must mean the same wherever its row lands.
class NewRows {
public:
    explicit NewRows(const Table& table);

    Row make(std::string key);

private:
    const Table& m_table;
    std::map<std::uint32_t, int> m_usesOfColours;
};

} // namespace slimewright
