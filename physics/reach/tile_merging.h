#pragma once

#include "physics/reach/level_reach.h"

#include <functional>

namespace slimewright::reach {

/// The surfaces of a level as tiles, sorted into rows before their verdicts are known.
class TileRows {
public:
    explicit TileRows(std::vector<ReachTile> tiles);

    /// The same surfaces in fewer tiles: level ones that are alike, and lie side by side, are one.
    /// `verdictOf` is given the index that a tile had in the constructor's list.
    [[nodiscard]] std::vector<ReachTile>
    merged(const std::function<Verdict(std::size_t)>& verdictOf) const;

private:
    std::vector<ReachTile> m_tiles;
    std::vector<std::uint32_t> m_order;
};

} // namespace slimewright::reach
