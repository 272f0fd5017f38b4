#pragma once

#include "model/geometry/vectors.h"

#include <array>
#include <map>
#include <vector>

namespace slimewright::reach {

using GridCell = std::array<int, 3>;

inline GridCell cellOf(const glm::dvec3& point, double size)
{
    const glm::ivec3 cell(glm::floor(point / size));
    return {cell.x, cell.y, cell.z};
}

/// Indices by where they are on the level's plan.
class PointGrid {
public:
    void add(const glm::dvec3& point, std::size_t index)
    {
        m_cells[cellOf(horizontal(point), cellSize)].push_back(index);
    }

    /// All within that distance, at any height, and some beyond it.
    [[nodiscard]] std::vector<std::size_t> near(const glm::dvec3& point, double distance) const
    {
        const GridCell low = cellOf(point - distance, cellSize);
        const GridCell high = cellOf(point + distance, cellSize);
        std::vector<std::size_t> found;
        for (int x = low[0]; x <= high[0]; ++x) {
            const auto end = m_cells.upper_bound({x, 0, high[2]});
            for (auto cell = m_cells.lower_bound({x, 0, low[2]}); cell != end; ++cell) {
                found.insert(found.end(), cell->second.begin(), cell->second.end());
            }
        }
        return found;
    }

private:
    static constexpr double cellSize = 3.0; // m

    std::map<GridCell, std::vector<std::size_t>> m_cells;
};

} // namespace slimewright::reach
