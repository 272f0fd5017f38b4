#include "physics/reach/tile_merging.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

constexpr double tolerance = 1e-4; // m

/// The indices of the tiles, row by row, and along the axis within each row.
std::vector<std::uint32_t> orderAlong(int axis, const std::vector<ReachTile>& tiles)
{
    const int across = 1 - axis;
    const auto rounded = [](double metres) { return std::floor(metres / tolerance + 0.5); };
    std::vector<std::pair<std::array<double, 4>, std::uint32_t>> keys;
    keys.reserve(tiles.size());
    for (const ReachTile& tile : tiles) {
        const glm::dvec2 place = planOf(tile.centre);
        keys.push_back({{rounded(tile.centre.y), rounded(place[across]), rounded(tile.half[across]),
                         place[axis]},
                        static_cast<std::uint32_t>(keys.size())});
    }
    std::ranges::sort(keys);
    std::vector<std::uint32_t> order(keys.size());
    std::ranges::transform(keys, order.begin(), [](const auto& key) { return key.second; });
    return order;
}

/// Lengthens the last of the rows by the tile, if it can, and otherwise begins another.
void addAlong(int axis, const ReachTile& tile, std::vector<ReachTile>& rows)
{
    if (!rows.empty()) {
        ReachTile& last = rows.back();
        const int across = 1 - axis;
        const glm::dvec2 offset = planOf(tile.centre - last.centre);
        const double misfit =
            std::max({std::abs(tile.centre.y - last.centre.y), std::abs(offset[across]),
                      std::abs(tile.half[across] - last.half[across]),
                      std::abs(offset[axis] - tile.half[axis] - last.half[axis])});
        if (misfit <= tolerance && last.verdict == tile.verdict && last.normal == worldUp &&
            tile.normal == worldUp) {
            last.centre[2 * axis] += tile.half[axis];
            last.half[axis] += tile.half[axis];
            return;
        }
    }
    rows.push_back(tile);
}

} // namespace

TileRows::TileRows(std::vector<ReachTile> tiles)
    : m_tiles(std::move(tiles))
    , m_order(orderAlong(0, m_tiles))
{
}

std::vector<ReachTile> TileRows::merged(const std::function<Verdict(std::size_t)>& verdictOf) const
{
    std::vector<ReachTile> rows;
    for (const std::uint32_t index : m_order) {
        ReachTile tile = m_tiles[index];
        tile.verdict = verdictOf(index);
        addAlong(0, tile, rows);
    }
    std::vector<ReachTile> blocks;
    for (const std::uint32_t index : orderAlong(1, rows)) {
        addAlong(1, rows[index], blocks);
    }
    return blocks;
}

} // namespace slimewright::reach
