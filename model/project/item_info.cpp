#include "model/project/item_info.h"

#include "model/project/project.h"

namespace slimewright {

ItemInfo infoOf(const Row& row)
{
    const ItemType type = clampedToRanges(Row{.contents = row.contents}).item();
    return {row.key,
            row.title(),
            type.icon.empty() ? "" : fileOf(AssetKind::Picture, type.icon),
            type.colour.rgb,
            type.size,
            type.isUnique};
}

} // namespace slimewright
