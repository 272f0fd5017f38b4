#pragma once

#include "model/dungeon/dungeon_graph.h"

namespace slimewright {

/// The door to name when a dungeon has no route.
struct BlockingDoor {
    std::size_t door = 0;
    bool isSoleCause = false;   ///< With it open there is a route.
    std::vector<int> sizesAtIt; ///< The slime can come to it at no other size.
};

/// The layout must have no route, though it would with all its doors open. Of the doors that could
/// be blamed, it prefers one that differs from that in `generated`.
std::optional<BlockingDoor> findBlockingDoor(const DungeonLayout& layout, const SlimeSizes& sizes,
                                             const DungeonLayout& generated);

/// Such as "size 3", "sizes 2 to 4" or "any size".
std::string wordingOfSizes(const DungeonDoor& door, const SlimeSizes& sizes);

} // namespace slimewright
