#include "model/dungeon/blame.h"

#include "model/dungeon/size_search.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

bool hasRoute(const DungeonLayout& layout, const SlimeSizes& sizes)
{
    constexpr std::size_t effort = 2000;
    const DungeonGraph graph(layout, sizes);
    return SizeSearch(graph).planWholeTour(effort).verdict == Solvability::Solvable;
}

void open(DungeonDoor& door)
{
    door.minSize = 1;
    door.maxSize = largestSize;
}

/// Those that stop some size and can be come to, from the likeliest.
std::vector<BlockingDoor> suspectsOf(const DungeonLayout& layout, const SlimeSizes& sizes,
                                     const DungeonLayout& generated)
{
    const DungeonGraph graph(layout, sizes);
    const auto hoped = SizeSearch(graph).hopedSizes();
    std::vector<BlockingDoor> suspects;
    for (std::size_t index = 0; index < layout.doors.size(); ++index) {
        const DungeonDoor& door = layout.doors[index];
        const std::optional<std::size_t> near = layout.roomAt(door.place);
        const std::optional<std::size_t> far = layout.roomAt(door.beyond());
        if (!near || !far || (door.passes(1) && door.passes(sizes.largest))) {
            continue;
        }
        BlockingDoor& suspect = suspects.emplace_back(BlockingDoor{index});
        for (int size = 1; size <= sizes.largest; ++size) {
            if ((hoped[*near] | hoped[*far])[static_cast<std::size_t>(size)]) {
                suspect.sizesAtIt.push_back(size);
            }
        }
    }
    std::ranges::stable_sort(suspects, {}, [&](const BlockingDoor& suspect) {
        const DungeonDoor& door = layout.doors[suspect.door];
        const bool isAsGenerated = std::ranges::count(generated.doors, door) > 0;
        const bool mayPass =
            std::ranges::any_of(suspect.sizesAtIt, [&](int size) { return door.passes(size); });
        return std::tuple(suspect.sizesAtIt.empty(), isAsGenerated, mayPass);
    });
    return suspects;
}

} // namespace

std::optional<BlockingDoor> findBlockingDoor(const DungeonLayout& layout, const SlimeSizes& sizes,
                                             const DungeonLayout& generated)
{
    std::vector<BlockingDoor> suspects = suspectsOf(layout, sizes, generated);
    for (BlockingDoor& suspect : suspects) {
        DungeonLayout mended = layout;
        open(mended.doors[suspect.door]);
        if (hasRoute(mended, sizes)) {
            suspect.isSoleCause = true;
            return suspect;
        }
    }

    // Several are at fault. The one that completes the cure is surely among them.
    DungeonLayout mended = layout;
    for (const BlockingDoor& suspect : suspects) {
        open(mended.doors[suspect.door]);
        if (hasRoute(mended, sizes)) {
            return suspect;
        }
    }
    return std::nullopt;
}

std::string wordingOfSizes(const DungeonDoor& door, const SlimeSizes& sizes)
{
    const int most = std::min(door.maxSize, sizes.largest);
    if (door.minSize > most) {
        return "no size";
    }
    if (door.minSize <= 1 && most == sizes.largest) {
        return "any size";
    }
    return door.minSize == most ? fmt::format("size {}", most)
                                : fmt::format("sizes {} to {}", door.minSize, most);
}

} // namespace slimewright
