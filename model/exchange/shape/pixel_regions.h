#pragma once

#include "model/geometry/polygon.h"

#include <QImage>
#include <optional>
#include <utility>

namespace slimewright {

/// A picture cut into connected regions.
class PixelRegions {
public:
    struct Region {
        QPoint first; ///< The leftmost pixel of its top row.
        int pixels = 0;
        int onBorder = 0; ///< How many of them are on the picture's edge.
    };

    /// `counts(pixel)` says whether a pixel is in any region, and `areJoined(pixel, pixel)` whether
    /// two that touch, if only at a corner, are in the same one. Pixels are numbered row by row.
    template <class Counts, class AreJoined>
    PixelRegions(const QSize& size, const Counts& counts, const AreJoined& areJoined)
        : m_size(size)
        , m_labels(static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height()),
                   none)
    {
        std::vector<QPoint> waiting;
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                if (m_labels[indexOf({x, y})] == none && counts(indexOf({x, y}))) {
                    m_labels[indexOf({x, y})] = static_cast<int>(m_regions.size());
                    m_regions.push_back({.first = {x, y}});
                    waiting.emplace_back(x, y);
                    spread(waiting, counts, areJoined);
                }
            }
        }
    }

    [[nodiscard]] const std::vector<Region>& regions() const { return m_regions; }

    [[nodiscard]] bool isIn(std::size_t pixel, std::size_t region) const
    {
        return std::cmp_equal(m_labels[pixel], region);
    }

    [[nodiscard]] std::optional<std::size_t> regionOf(std::size_t pixel) const
    {
        return m_labels[pixel] == none ? std::nullopt : std::optional<std::size_t>(m_labels[pixel]);
    }

    /// Along the outer edges of its pixels.
    [[nodiscard]] Polygon outlineOf(std::size_t region) const;

    /// The indices of the largest few, from the largest.
    [[nodiscard]] std::vector<std::size_t> largest(std::size_t most) const;

private:
    static constexpr int none = -1;

    [[nodiscard]] bool has(const QPoint& place) const
    {
        return place.x() >= 0 && place.y() >= 0 && place.x() < m_size.width() &&
               place.y() < m_size.height();
    }

    [[nodiscard]] std::size_t indexOf(const QPoint& place) const
    {
        return static_cast<std::size_t>(place.y()) * static_cast<std::size_t>(m_size.width()) +
               static_cast<std::size_t>(place.x());
    }

    template <class Counts, class AreJoined>
    void spread(std::vector<QPoint>& waiting, const Counts& counts, const AreJoined& areJoined)
    {
        Region& region = m_regions.back();
        while (!waiting.empty()) {
            const QPoint place = waiting.back();
            waiting.pop_back();
            ++region.pixels;
            region.onBorder += has(place - QPoint(1, 1)) && has(place + QPoint(1, 1)) ? 0 : 1;
            for (const QPoint& step :
                 {QPoint(0, 1), {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {-1, 0}, {1, 0}}) {
                const QPoint next = place + step;
                if (has(next) && m_labels[indexOf(next)] == none && counts(indexOf(next)) &&
                    areJoined(indexOf(place), indexOf(next))) {
                    m_labels[indexOf(next)] = m_labels[indexOf(place)];
                    waiting.push_back(next);
                }
            }
        }
    }

    QSize m_size;
    std::vector<int> m_labels;
    std::vector<Region> m_regions;
};

} // namespace slimewright
