#pragma once

#include "model/project/table.h"

#include <slimewright/items.h>

namespace slimewright {

/// A row of the items table as a game sees it, with every value in range.
ItemInfo infoOf(const Row& row);

} // namespace slimewright
