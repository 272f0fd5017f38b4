#include "model/project/item_info.h"

#include <slimewright/file_name.h>

namespace slimewright {

ItemInfo infoOf(const Row& row)
{
    const ItemType type = clampedToRanges(Row{.contents = row.contents}).item();
    return {row.key,
            row.title(),
            type.icon.empty() ? "" : fileOf(AssetKind::Picture, type.icon),
            type.colour.rgb,
            type.size,
            type.isUnique,
            iconFileOf(row.key),
            type.isUnique ? hintFileOf(row.key) : ""};
}

std::shared_ptr<const std::string> pictureAt(const Assets<Picture>& pictures,
                                             const std::string& path)
{
    const auto picture = pictures.find(path.substr(path.find('/') + 1));
    return picture != pictures.end() ? picture->second.bytes : nullptr;
}

std::string iconFileOf(const std::string& item)
{
    return "icons/" + fileNameFor(item) + ".png";
}

std::string hintFileOf(const std::string& item)
{
    return "hints/" + fileNameFor(item) + ".png";
}

} // namespace slimewright
