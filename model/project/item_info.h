#pragma once

#include "model/project/project.h"

#include <slimewright/items.h>

namespace slimewright {

/// A row of the items table as a game sees it, with every value in range.
ItemInfo infoOf(const Row& row);

/// The bytes of the picture that an ItemInfo::icon names, or null.
std::shared_ptr<const std::string> pictureAt(const Assets<Picture>& pictures,
                                             const std::string& path);

/// Where an export has the PNGs that it makes for the item of that key.
std::string iconFileOf(const std::string& item);
std::string hintFileOf(const std::string& item);

} // namespace slimewright
