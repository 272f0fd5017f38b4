#include "model/geometry/shared_region.h"

#include <algorithm>
#include <limits>
#include <unordered_set>

namespace slimewright {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

} // namespace

/// Parts the line evenly, so that repeated changes leave no crumbs.
void SharedRegion::addParts(std::span<const glm::dvec2> line, std::vector<Part>& parts)
{
    const std::size_t edges = line.size() - 1;
    const std::size_t count = (edges + Stretch::mostEdges - 1) / Stretch::mostEdges;
    for (std::size_t part = 0; part < count; ++part) {
        const std::size_t first = edges * part / count;
        const auto own = line.subspan(first, edges * (part + 1) / count + 1 - first);
        Stretch stretch{.corners = {own.begin(), own.end()}};
        Extent extent{own.front(), own.front()};
        for (std::size_t start = 0; start + 1 < own.size(); start += Stretch::edgesToARun) {
            stretch.runs.push_back(extentOf(
                own.subspan(start, std::min(Stretch::edgesToARun + 1, own.size() - start))));
            extent = extent.with(stretch.runs.back());
        }
        parts.push_back({extent, std::make_shared<const Stretch>(std::move(stretch))});
    }
}

/// Each short cut among the corners becomes the stretch that it passed over. Those must be sorted
/// by where they begin along X.
SharedRegion::Outline SharedRegion::outlineOf(Polygon corners, Parts passedOver)
{
    corners.push_back(corners.front());
    const std::span<const glm::dvec2> line = corners;
    std::vector<Part> parts;
    std::size_t start = 0;
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        const auto candidates =
            std::ranges::equal_range(passedOver, line[index].x, {}, [](const Part& part) {
                return part.shared->corners.front().x;
            });
        const auto found = std::ranges::find_if(candidates, [&](const Part& part) {
            return part.shared->corners.front() == line[index] &&
                   part.shared->corners.back() == line[index + 1];
        });
        if (found != candidates.end()) {
            addParts(line.subspan(start, index + 1 - start), parts);
            parts.push_back(*found);
            start = index + 1;
        }
    }
    addParts(line.subspan(start), parts);
    Extent extent = parts.front().extent;
    for (const Part& part : parts) {
        extent = extent.with(part.extent);
    }
    return {extent, std::make_shared<const std::vector<Part>>(std::move(parts))};
}

/// A stretch that lies wholly beyond either place along X is passed over by one edge.
Polygon SharedRegion::cornersOf(const Outline& outline, double left, double right,
                                std::vector<Part>* passedOver)
{
    Polygon corners;
    for (const Part& part : *outline.shared) {
        const Polygon& own = part.shared->corners;
        const bool isPassed = part.extent.high.x < left || part.extent.low.x > right;
        corners.insert(corners.end(), own.begin(), isPassed ? own.begin() + 1 : own.end() - 1);
        if (isPassed && passedOver != nullptr) {
            passedOver->push_back(part);
        }
    }
    return corners;
}

/// The outlines come in the order that `united` and `subtracted` give, on which a replay depends.
bool SharedRegion::combine(Combination how, const Region& region, std::optional<double> leastLoss)
{
    if (region.empty()) {
        return false;
    }
    const Extent reach = extentOf(region);
    const auto isNear = [&](const Outline& outline) { return outline.extent.overlaps(reach); };
    const auto nearby = [&](double margin, std::vector<Part>* passedOver) {
        Region outlines;
        for (const Outline& outline : m_outlines) {
            if (isNear(outline)) {
                outlines.push_back(
                    cornersOf(outline, reach.low.x - margin, reach.high.x + margin, passedOver));
            }
        }
        return outlines;
    };
    std::vector<Part> passedOver;
    Region before = nearby(2.0 * stripMargin, &passedOver);
    std::size_t cornersPassed = 0;
    for (const Part& part : passedOver) {
        cornersPassed += part.shared->corners.size() - 2;
    }
    std::optional<Region> after = combinedInStrip(how, before, region, cornersPassed);
    if (!after) {
        passedOver.clear();
        before = nearby(endless, nullptr);
        after = combinedWhole(how, before, region);
    }
    if (leastLoss && areaOf(*after) >= areaOf(before) - *leastLoss) {
        return false;
    }
    std::ranges::stable_sort(passedOver, {},
                             [](const Part& part) { return part.shared->corners.front().x; });
    std::erase_if(m_outlines, isNear);
    for (Polygon& corners : *after) {
        m_outlines.push_back(outlineOf(std::move(corners), passedOver));
    }
    return true;
}

void SharedRegion::add(const Region& region)
{
    combine(Combination::Union, region, std::nullopt);
}

bool SharedRegion::take(const Region& region, double leastArea)
{
    return combine(Combination::Difference, region, leastArea);
}

std::size_t SharedRegion::corners() const
{
    std::size_t count = 0;
    for (const Outline& outline : m_outlines) {
        for (const Part& part : *outline.shared) {
            count += part.shared->corners.size() - 1;
        }
    }
    return count;
}

Region SharedRegion::whole() const
{
    return exactBetween(-endless, endless);
}

Region SharedRegion::exactBetween(double left, double right) const
{
    Region region;
    for (const Outline& outline : m_outlines) {
        if (outline.extent.high.x >= left && outline.extent.low.x <= right) {
            region.push_back(cornersOf(outline, left, right));
        }
    }
    return region;
}

Region SharedRegion::outlinesNear(std::span<const Extent> extents) const
{
    Region region;
    for (const Outline& outline : m_outlines) {
        if (std::ranges::any_of(
                extents, [&](const Extent& extent) { return extent.overlaps(outline.extent); })) {
            region.push_back(cornersOf(outline, -endless, endless));
        }
    }
    return region;
}

void SharedRegion::addExtentsNotIn(const SharedRegion& other, std::vector<Extent>& extents) const
{
    std::unordered_set<const std::vector<Part>*> ofOther;
    for (const Outline& outline : other.m_outlines) {
        ofOther.insert(outline.shared.get());
    }
    for (const Outline& outline : m_outlines) {
        if (!ofOther.contains(outline.shared.get())) {
            extents.push_back(outline.extent);
        }
    }
}

bool SharedRegion::operator==(const SharedRegion& other) const
{
    return std::ranges::equal(
        m_outlines, other.m_outlines, [](const Outline& one, const Outline& two) {
            return one.shared == two.shared ||
                   (one.extent.low == two.extent.low && one.extent.high == two.extent.high &&
                    cornersOf(one, -endless, endless) == cornersOf(two, -endless, endless));
        });
}

} // namespace slimewright
