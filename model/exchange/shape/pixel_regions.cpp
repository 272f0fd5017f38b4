#include "model/exchange/shape/pixel_regions.h"

#include <algorithm>
#include <numeric>

namespace slimewright {

/// It walks from corner to corner of the pixels, with the region on its right.
Polygon PixelRegions::outlineOf(std::size_t region) const
{
    const QPoint start = m_regions[region].first;
    Polygon outline = {{start.x(), start.y()}};
    QPoint way(1, 0);
    for (QPoint corner = start + way; corner != start; corner += way) {
        const QPoint right(-way.y(), way.x());
        const auto isAhead = [&](const QPoint& side) {
            const QPoint toward = way + side;
            const QPoint pixel = corner + QPoint(std::min(toward.x(), 0), std::min(toward.y(), 0));
            return has(pixel) && isIn(indexOf(pixel), region);
        };
        const QPoint unlessLeft = isAhead(right) ? way : right;
        if (const QPoint next = isAhead(-right) ? -right : unlessLeft; next != way) {
            outline.emplace_back(corner.x(), corner.y());
            way = next;
        }
    }
    return outline;
}

std::vector<std::size_t> PixelRegions::largest(std::size_t most) const
{
    std::vector<std::size_t> order(m_regions.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return m_regions[index].pixels; });
    order.resize(std::min(most, order.size()));
    return order;
}

} // namespace slimewright
