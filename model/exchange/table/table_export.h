#pragma once

#include "model/project/table.h"

namespace slimewright {

/// UTF-8 with a byte order mark, which Excel needs. Importing it gives the same rows.
std::string csvOf(const Table& table);

} // namespace slimewright
