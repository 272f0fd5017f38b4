#include "physics/reach/tile_merging.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

constexpr double tolerance = 1e-4; // m

std::vector<ReachTile> mergedAlong(int axis, const std::vector<ReachTile>& tiles)
{
    const int across = 1 - axis;
    const auto rowOf = [&](const ReachTile& tile) {
        const auto rounded = [](double metres) { return std::llround(metres / tolerance); };
        return std::tuple(rounded(tile.centre.y), rounded(planOf(tile.centre)[across]),
                          rounded(tile.half[across]), tile.verdict);
    };
    std::vector<std::tuple<decltype(rowOf({})), double, const ReachTile*>> order;
    order.reserve(tiles.size());
    for (const ReachTile& tile : tiles) {
        order.emplace_back(rowOf(tile), planOf(tile.centre)[axis], &tile);
    }
    std::ranges::sort(order);

    std::vector<ReachTile> rows;
    for (const auto& [row, along, tile] : order) {
        ReachTile* last = rows.empty() ? nullptr : &rows.back();
        if (last == nullptr || rowOf(*last) != row || last->normal != worldUp ||
            tile->normal != worldUp ||
            std::abs(along - tile->half[axis] - planOf(last->centre)[axis] - last->half[axis]) >
                tolerance) {
            rows.push_back(*tile);
            continue;
        }
        last->centre[2 * axis] += tile->half[axis];
        last->half[axis] += tile->half[axis];
    }
    return rows;
}

} // namespace

std::vector<ReachTile> merged(const std::vector<ReachTile>& tiles)
{
    return mergedAlong(1, mergedAlong(0, tiles));
}

} // namespace slimewright::reach
