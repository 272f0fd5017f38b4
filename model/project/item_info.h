#pragma once

#include "model/project/table.h"

#include <slimewright/items.h>

namespace slimewright {

/// A row of the items table as a game sees it, with every value in range.
ItemInfo infoOf(const Row& row);

/// Where an export has the PNGs that it makes for the item of that key.
std::string iconFileOf(const std::string& item);
std::string hintFileOf(const std::string& item);

} // namespace slimewright
