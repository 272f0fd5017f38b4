#include "model/exchange/versions/repinning.h"

#include "model/dungeon/public_map.h"
#include "model/format/asset_text.h"

#include <algorithm>

namespace slimewright {
namespace {

/// How many are in one list and not, just as they are, in the other.
template <class Part>
std::ptrdiff_t unsharedBy(const std::vector<Part>& one, const std::vector<Part>& other)
{
    const std::ptrdiff_t shared = std::ranges::count_if(
        one, [&](const Part& part) { return std::ranges::count(other, part) > 0; });
    return std::ssize(one) + std::ssize(other) - 2 * shared;
}

std::ptrdiff_t distanceBetween(const DungeonLayout& one, const DungeonLayout& other)
{
    return unsharedBy(one.rooms, other.rooms) + unsharedBy(one.doors, other.doors);
}

} // namespace

bool wasPinnedAgain(const MergeJson& base, const MergeJson& side)
{
    const Result<Dungeon> before = parseAsset<Dungeon>(base.dump());
    const Result<Dungeon> after = parseAsset<Dungeon>(side.dump());
    if (!before || !after || !before->isPinned() || !after->isPinned()) {
        return false;
    }
    const DungeonLayout& layout = after->pinned;
    if (layout.seed != before->pinned.seed) {
        return true;
    }

    // One seed gives another layout under other settings, and a file does not say which settings
    // made its pin. A new pin may have been edited since, so it need only be nearer to what the
    // side's settings give than to the old pin.
    Project project;
    project.dungeons["side"] = *after;
    const Result<Dungeon> settings = usableDungeon(project, "side", false);
    if (!settings) {
        return false;
    }
    const ProvedDungeon fresh = generateDungeon(*settings, static_cast<std::uint64_t>(layout.seed));
    return distanceBetween(layout, fresh.layout) < distanceBetween(layout, before->pinned);
}

} // namespace slimewright
