#pragma once

#include "model/project/item_info.h"
#include "model/project/project.h"

#include <QIcon>
#include <QImage>

namespace slimewright {

/// Fitted into a square of that many pixels. It is null if the picture cannot be read.
QImage imageOf(const Picture& picture, int side);

/// The item's icon or, with none that can be read, a gem of its colour.
QImage imageOf(const ItemInfo& item, const Assets<Picture>& pictures, int side);

/// The same, given the bytes of its icon or null.
QImage imageOf(const ItemInfo& item, const std::shared_ptr<const std::string>& icon, int side);

/// The row must be of the items table.
QIcon iconOf(const Row& item, const Assets<Picture>& pictures);

} // namespace slimewright
