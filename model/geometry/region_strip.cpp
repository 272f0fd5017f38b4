#include "model/geometry/region_strip.h"

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

/// Drops each corner but the two ends that is nearly in line with its neighbours.
Polygon straightened(const Polygon& line, double tolerance)
{
    Polygon kept;
    for (const glm::dvec2& next : line) {
        while (kept.size() > 1) {
            const glm::dvec2 toLast = kept.back() - kept[kept.size() - 2];
            const glm::dvec2 toNext = next - kept[kept.size() - 2];
            // The longer side is the base, so that a spike is dropped too.
            const double base = std::max(glm::length(toLast), glm::length(toNext));
            if (std::abs(cross(toLast, toNext)) > tolerance * base) {
                break;
            }
            kept.pop_back();
        }
        kept.push_back(next);
    }
    return kept;
}

} // namespace

Region stripOf(const Region& region, double left, double right)
{
    constexpr double gridUnits = 1e4; // to a metre
    return united({}, RegionStrip(region, left, right, gridUnits).inside());
}

RegionStrip::RegionStrip(const Region& region, double left, double right, double gridUnits)
    : m_left(std::round(left * gridUnits) / gridUnits)
    , m_right(std::round(right * gridUnits) / gridUnits)
    , m_gridUnits(gridUnits)
{
    for (const Polygon& outline : region) {
        cut(outline);
    }
}

int RegionStrip::sideOf(const glm::dvec2& point) const
{
    return static_cast<int>(point.x >= m_right) - static_cast<int>(point.x <= m_left);
}

bool RegionStrip::holds(const Polygon& outline) const
{
    return std::ranges::all_of(outline,
                               [this](const glm::dvec2& corner) { return sideOf(corner) == 0; });
}

void RegionStrip::cut(const Polygon& outline)
{
    Polygon& inside = m_inside.emplace_back();
    std::vector<std::pair<Crossing, std::size_t>> entries;
    std::vector<std::pair<Crossing, std::size_t>> exits;
    m_cornersOutside += outline.size();
    std::size_t from = outline.size() - 1;
    int fromSide = sideOf(outline[from]);
    const bool beginsOutside = fromSide != 0;
    for (std::size_t to = 0; to < outline.size(); from = to++) {
        const int toSide = sideOf(outline[to]);
        if (toSide != 0 && toSide == fromSide) {
            continue;
        }
        const auto crossLine = [&](int side) {
            const double x = side < 0 ? m_left : m_right;
            const glm::dvec2 along = outline[to] - outline[from];
            const double y = outline[from].y + (x - outline[from].x) / along.x * along.y;
            inside.emplace_back(x, std::round(y * m_gridUnits) / m_gridUnits);
            return Crossing(x, inside.back().y);
        };
        if (fromSide != 0) {
            entries.emplace_back(crossLine(fromSide), from);
        }
        if (toSide != 0) {
            exits.emplace_back(crossLine(toSide), to);
        } else {
            inside.push_back(outline[to]);
            --m_cornersOutside;
        }
        fromSide = toSide;
    }
    if (inside.empty()) {
        m_inside.pop_back();
    }
    for (std::size_t index = 0; index < exits.size(); ++index) {
        const auto& [entry, last] = entries[(index + (beginsOutside ? 1 : 0)) % entries.size()];
        m_detours.emplace(exits[index].first, Detour{&outline, exits[index].second, last, entry});
    }
}

void RegionStrip::Detour::addCornersTo(Polygon& corners) const
{
    const std::span<const glm::dvec2> all = *outline;
    const bool wraps = last < first;
    for (const auto& part : {all.first(wraps ? all.size() : last + 1).subspan(first),
                             all.first(wraps ? last + 1 : 0)}) {
        corners.insert(corners.end(), part.begin(), part.end());
    }
}

RegionStrip::Visits RegionStrip::visitsOf(const Region& changed) const
{
    Visits visits;
    for (const Polygon& outline : changed) {
        for (std::size_t start = 0; start < outline.size(); ++start) {
            const int side = sideOf(outline[start]);
            if (side == 0 || side == sideOf(outline[(start + 1) % outline.size()])) {
                continue;
            }
            Polygon visit;
            while (visit.empty() || sideOf(visit.back()) == 0) {
                visit.push_back(outline[(start + 1 + visit.size()) % outline.size()]);
            }
            visits.emplace(Crossing(outline[start].x, outline[start].y), std::move(visit));
        }
    }
    return visits;
}

std::optional<Region> RegionStrip::rejoined(const Region& changed, double tolerance) const
{
    Visits visits = visitsOf(changed);
    if (visits.size() != m_detours.size()) {
        return std::nullopt;
    }

    Region region;
    std::multimap<Crossing, Detour> detours = m_detours;
    while (!detours.empty()) {
        Polygon& outline = region.emplace_back();
        const Crossing start = detours.begin()->first;
        outline.reserve(detours.begin()->second.outline->size() + changed.front().size());
        for (auto next = detours.begin(); next != detours.end();) {
            const Detour detour = detours.extract(next).mapped();
            detour.addCornersTo(outline);
            if (visits.count(detour.entry) != 1) {
                return std::nullopt;
            }
            auto visit = visits.extract(detour.entry);
            Polygon& line = visit.mapped();
            const Crossing exit(line.back().x, line.back().y);
            next = exit == start ? detours.end() : detours.find(exit);
            if (exit != start && next == detours.end()) {
                return std::nullopt;
            }
            // The corners that the cut made give way to the ends of the edges that it cut.
            line.back() =
                exit == start ? outline.front() : (*next->second.outline)[next->second.first];
            line.insert(line.begin(), outline.back());
            const Polygon kept = straightened(line, tolerance);
            outline.insert(outline.end(), kept.begin() + 1, kept.end() - 1);
        }
    }
    std::erase_if(region, [](const Polygon& outline) { return outline.size() < 3; });
    return region;
}

} // namespace slimewright
