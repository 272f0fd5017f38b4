#include "model/geometry/region.h"

#include <polyclipping/clipper.hpp>

#include <algorithm>

namespace slimewright {
namespace {

namespace clipper = ClipperLib;

constexpr double unitsToAMetre = 1e4;

/// How far, in m, the straight pieces of an arc may be from it.
constexpr double arcTolerance = 0.004;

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
    constexpr double nearest = 3.0; // units
    clipper::CleanPolygons(paths, nearest);
    std::erase_if(paths, [](const clipper::Path& path) { return path.size() < 3; });
    Region region;
    std::ranges::transform(paths, std::back_inserter(region), polygonOf);
    return region;
}

/// Clipper's time grows with the outlines that it is given, so those that are far from the second
/// region are passed by.
Region combined(clipper::ClipType how, const Region& first, const Region& second)
{
    if (second.empty()) {
        return first;
    }
    Extent reach = extentOf(second.front());
    for (const Polygon& outline : second) {
        reach = reach.with(extentOf(outline));
    }
    clipper::Clipper cutter;
    cutter.AddPaths(pathsOf(second), clipper::ptClip, true);
    Region result;
    for (const Polygon& outline : first) {
        if (extentOf(outline).overlaps(reach)) {
            cutter.AddPath(pathOf(outline), clipper::ptSubject, true);
        } else {
            result.push_back(outline);
        }
    }
    clipper::Paths paths;
    cutter.Execute(how, paths, clipper::pftNonZero, clipper::pftNonZero);
    std::ranges::move(regionOf(std::move(paths)), std::back_inserter(result));
    return result;
}

Region offset(const clipper::Paths& paths, clipper::EndType ends, double distance)
{
    clipper::ClipperOffset offsetter(2.0, arcTolerance * unitsToAMetre);
    offsetter.AddPaths(paths, clipper::jtRound, ends);
    clipper::Paths result;
    offsetter.Execute(result, distance * unitsToAMetre);
    return regionOf(std::move(result));
}

} // namespace

Region regionOf(const Polygon& outline)
{
    return outline.size() < 3 ? Region() : united({}, {outline});
}

Region trailOf(const Polygon& line, double radius)
{
    return offset({pathOf(line)}, clipper::etOpenRound, radius);
}

Region united(const Region& first, const Region& second)
{
    return combined(clipper::ctUnion, first, second);
}

Region subtracted(const Region& region, const Region& taken)
{
    return combined(clipper::ctDifference, region, taken);
}

Region grown(const Region& region, double distance)
{
    return offset(pathsOf(region), clipper::etClosedPolygon, distance);
}

std::vector<Region> partsOf(const Region& region)
{
    clipper::Clipper cutter;
    cutter.AddPaths(pathsOf(region), clipper::ptSubject, true);
    clipper::PolyTree tree;
    cutter.Execute(clipper::ctUnion, tree, clipper::pftNonZero, clipper::pftNonZero);

    std::vector<Region> parts;
    for (const clipper::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (!node->IsHole()) {
            Region& part = parts.emplace_back(1, polygonOf(node->Contour));
            for (const clipper::PolyNode* hole : node->Childs) {
                part.push_back(polygonOf(hole->Contour));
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

} // namespace slimewright
