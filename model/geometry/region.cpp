#include "model/geometry/region.h"

#include "model/geometry/region_strip.h"

#include <polyclipping/clipper.hpp>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <span>
#include <utility>

namespace slimewright {
namespace {

namespace clipper = ClipperLib;

constexpr double unitsToAMetre = 1e4;

/// How far, in m, the straight pieces of an arc may be from it.
constexpr double arcTolerance = 0.004;

/// A corner that is this near to the line between its neighbours is dropped, in units.
constexpr double leastTurn = 3.0;

clipper::Path pathOf(const Polygon& polygon)
{
    clipper::Path path;
    path.reserve(polygon.size());
    for (const glm::dvec2& corner : polygon) {
        path.emplace_back(std::llround(corner.x * unitsToAMetre),
                          std::llround(corner.y * unitsToAMetre));
    }
    return path;
}

clipper::Paths pathsOf(const Region& region)
{
    clipper::Paths paths;
    std::ranges::transform(region, std::back_inserter(paths), pathOf);
    return paths;
}

Polygon polygonOf(const clipper::Path& path)
{
    Polygon polygon;
    polygon.reserve(path.size());
    for (const clipper::IntPoint& corner : path) {
        polygon.push_back(glm::dvec2(corner.X, corner.Y) / unitsToAMetre);
    }
    return polygon;
}

/// Without the specks and slivers that many cuts in one place would leave.
Region regionOf(clipper::Paths paths)
{
    clipper::CleanPolygons(paths, leastTurn);
    std::erase_if(paths, [](const clipper::Path& path) { return path.size() < 3; });
    Region region;
    std::ranges::transform(paths, std::back_inserter(region), polygonOf);
    return region;
}

/// How many steps a sweep along that axis takes: at each corner, one for each edge that is open.
std::size_t stepsOfSweep(const clipper::Paths& paths, clipper::cInt clipper::IntPoint::* axis)
{
    std::vector<clipper::cInt> stops;
    for (const clipper::Path& path : paths) {
        std::ranges::transform(path, std::back_inserter(stops), axis);
    }
    std::ranges::sort(stops);
    stops.erase(std::ranges::unique(stops).begin(), stops.end());
    std::size_t steps = 0;
    for (const clipper::Path& path : paths) {
        auto from = stops.begin();
        for (std::size_t index = 0; index < path.size(); ++index) {
            const auto to = std::ranges::lower_bound(stops, path[index].*axis);
            steps += index > 0 ? static_cast<std::size_t>(std::abs(to - from)) : 0;
            from = to;
        }
    }
    return steps;
}

/// Clipper sweeps along Y, where long and hilly ground has an edge open for every slope. Its time
/// then grows with the square of the length. So such ground is turned upright, and back afterward.
///
/// Turning changes the order of the outlines, and how their crossings are rounded. A replay depends
/// on both, so ground for play is turned only if it is one plain outline.
class Sweep {
public:
    explicit Sweep(const clipper::Paths& paths)
    {
        constexpr std::size_t fewCorners = 1000;
        constexpr std::size_t fewSteps = 500'000;
        if (std::transform_reduce(paths.begin(), paths.end(), std::size_t{0}, std::plus(),
                                  [](const clipper::Path& path) { return path.size(); }) >
            fewCorners) {
            const std::size_t steps = stepsOfSweep(paths, &clipper::IntPoint::Y);
            m_isTurned = steps > fewSteps && steps > 4 * stepsOfSweep(paths, &clipper::IntPoint::X);
        }
    }

    [[nodiscard]] bool isTurned() const { return m_isTurned; }

    [[nodiscard]] clipper::Paths turned(clipper::Paths paths) const
    {
        for (clipper::Path& path : m_isTurned ? std::span(paths) : std::span<clipper::Path>()) {
            for (clipper::IntPoint& corner : path) {
                corner = {-corner.Y, corner.X};
            }
        }
        return paths;
    }

    /// An outline ends at the rightmost of its lowest corners, as it does after a sweep along Y.
    [[nodiscard]] clipper::Path turnedBack(clipper::Path path) const
    {
        if (m_isTurned) {
            for (clipper::IntPoint& corner : path) {
                corner = {corner.Y, -corner.X};
            }
            const auto last =
                std::ranges::min_element(path, {}, [](const clipper::IntPoint& corner) {
                    return std::pair(corner.Y, -corner.X);
                });
            std::ranges::rotate(path, std::ranges::next(last, 1, path.end()));
        }
        return path;
    }

    [[nodiscard]] clipper::Paths turnedBack(clipper::Paths paths) const
    {
        for (clipper::Path& path : paths) {
            path = turnedBack(std::move(path));
        }
        return paths;
    }

private:
    bool m_isTurned = false;
};

clipper::Paths executed(clipper::ClipType how, const clipper::Paths& first,
                        const clipper::Paths& second)
{
    clipper::Clipper cutter;
    cutter.AddPaths(second, clipper::ptClip, true);
    cutter.AddPaths(first, clipper::ptSubject, true);
    clipper::Paths paths;
    cutter.Execute(how, paths, clipper::pftNonZero, clipper::pftNonZero);
    return paths;
}

clipper::Paths clipped(clipper::ClipType how, const clipper::Paths& first, const Region& second)
{
    const clipper::Paths others = pathsOf(second);
    if (first.empty() && others.size() == 1) {
        if (const Sweep sweep(others); sweep.isTurned()) {
            if (clipper::Paths paths = executed(how, {}, sweep.turned(others)); paths.size() == 1) {
                return sweep.turnedBack(std::move(paths));
            }
        }
    }
    return executed(how, first, others);
}

clipper::ClipType clipTypeOf(Combination how)
{
    return how == Combination::Union ? clipper::ctUnion : clipper::ctDifference;
}

/// Clipper's time grows with the outlines that it is given, so those that are far from the second
/// region are passed by.
Region combined(Combination how, const Region& first, const Region& second)
{
    if (second.empty()) {
        return first;
    }
    const Extent reach = extentOf(second);
    Region result;
    Region nearby;
    for (const Polygon& outline : first) {
        (extentOf(outline).overlaps(reach) ? nearby : result).push_back(outline);
    }
    std::optional<Region> changed = combinedInStrip(how, nearby, second, 0);
    if (!changed) {
        changed = combinedWhole(how, nearby, second);
    }
    std::ranges::move(*changed, std::back_inserter(result));
    return result;
}

clipper::Paths offset(const clipper::Paths& paths, clipper::EndType ends, double distance)
{
    clipper::ClipperOffset offsetter(2.0, arcTolerance * unitsToAMetre);
    offsetter.AddPaths(paths, clipper::jtRound, ends);
    clipper::Paths result;
    offsetter.Execute(result, distance * unitsToAMetre);
    return result;
}

} // namespace

Region regionOf(const Polygon& outline)
{
    return outline.size() < 3 ? Region() : united({}, {outline});
}

Region trailOf(const Polygon& line, double radius)
{
    return regionOf(offset({pathOf(line)}, clipper::etOpenRound, radius));
}

Region united(const Region& first, const Region& second)
{
    return combined(Combination::Union, first, second);
}

Region subtracted(const Region& region, const Region& taken)
{
    return combined(Combination::Difference, region, taken);
}

std::optional<Region> combinedInStrip(Combination how, const Region& first, const Region& second,
                                      std::size_t cornersLacking)
{
    constexpr std::size_t leastSaved = 500; // corners
    const Extent reach = extentOf(second).grownBy(stripMargin);
    const RegionStrip strip(first, reach.low.x, reach.high.x, unitsToAMetre);
    if (strip.cornersOutside() + cornersLacking < leastSaved) {
        return std::nullopt;
    }
    clipper::Paths whole;
    Region cut;
    for (const clipper::Path& path : clipped(clipTypeOf(how), pathsOf(strip.inside()), second)) {
        if (Polygon outline = polygonOf(path); strip.holds(outline)) {
            whole.push_back(path);
        } else {
            cut.push_back(std::move(outline));
        }
    }
    std::optional<Region> result = strip.rejoined(cut, leastTurn / unitsToAMetre);
    if (result) {
        std::ranges::move(regionOf(std::move(whole)), std::back_inserter(*result));
    }
    return result;
}

Region combinedWhole(Combination how, const Region& first, const Region& second)
{
    return regionOf(clipped(clipTypeOf(how), pathsOf(first), second));
}

Region grown(const Region& region, double distance)
{
    const clipper::Paths paths = pathsOf(region);
    const Sweep sweep(paths);
    return regionOf(
        sweep.turnedBack(offset(sweep.turned(paths), clipper::etClosedPolygon, distance)));
}

std::vector<Region> partsOf(const Region& region)
{
    const clipper::Paths paths = pathsOf(region);
    const Sweep sweep(paths);
    clipper::Clipper cutter;
    cutter.AddPaths(sweep.turned(paths), clipper::ptSubject, true);
    clipper::PolyTree tree;
    cutter.Execute(clipper::ctUnion, tree, clipper::pftNonZero, clipper::pftNonZero);

    std::vector<Region> parts;
    for (const clipper::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (!node->IsHole()) {
            Region& part = parts.emplace_back(1, polygonOf(sweep.turnedBack(node->Contour)));
            for (const clipper::PolyNode* hole : node->Childs) {
                part.push_back(polygonOf(sweep.turnedBack(hole->Contour)));
            }
        }
    }
    return parts;
}

std::vector<Polygon> withoutHoles(const Region& region)
{
    constexpr double leastHole = 0.01; // m across
    std::vector<Polygon> outlines;
    for (const Region& part : partsOf(region)) {
        const auto hole = std::find_if(part.begin() + 1, part.end(), [](const Polygon& outline) {
            return extentOf(outline).size().x > leastHole;
        });
        if (hole == part.end()) {
            outlines.push_back(part.front());
            continue;
        }
        // A cut through the hole opens it to both halves.
        const Extent whole = extentOf(part.front()).grownBy(1.0);
        const double cut = extentOf(*hole).middle().x;
        for (const Polygon& half : {rectangleBetween(whole.low, {cut, whole.high.y}),
                                    rectangleBetween({cut, whole.low.y}, whole.high)}) {
            std::ranges::move(withoutHoles(subtracted(part, {half})), std::back_inserter(outlines));
        }
    }
    return outlines;
}

bool holds(const Region& region, const glm::dvec2& point)
{
    return std::ranges::count_if(region,
                                 [&](const Polygon& outline) { return encloses(outline, point); }) %
               2 ==
           1;
}

double areaOf(const Region& region)
{
    double area = 0.0;
    for (const Polygon& outline : region) {
        area += areaOf(outline);
    }
    return area;
}

Extent extentOf(const Region& region)
{
    Extent extent = extentOf(region.front());
    for (const Polygon& outline : region) {
        extent = extent.with(extentOf(outline));
    }
    return extent;
}

} // namespace slimewright
