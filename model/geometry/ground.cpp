#include "model/geometry/ground.h"

#include "model/geometry/long_regions.h"
#include "model/geometry/stage_shapes.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace slimewright {
namespace {

bool canBeDug(const GroundPatch& patch)
{
    return patch.soil.isSoft && !patch.soil.isBackdrop;
}

} // namespace

void GroundPatch::addEdgesNear(const Extent& extent, std::vector<Edge>& edges) const
{
    region.forEachEdgeNear(extent, [&](const glm::dvec2& from, const glm::dvec2& to) {
        edges.push_back({.from = from, .to = to, .isSoft = soil.isSoft});
    });
}

Ground::Ground(const Level& stage)
{
    std::vector<GroundPatch> patches;
    for (const LevelObject& object : stage.objects) {
        if (const auto* terrain = std::get_if<Terrain>(&object.shape)) {
            auto patch = std::ranges::find(patches, terrain->soil, &GroundPatch::soil);
            if (patch == patches.end()) {
                patch = patches.insert(patch, {.soil = terrain->soil});
            }
            patch->region.add(regionOf(silhouetteOf(object)));
        }
    }
    std::ranges::stable_sort(patches, {}, [](const GroundPatch& patch) {
        return std::pair(!patch.soil.isBackdrop, !patch.soil.isSoft);
    });
    for (GroundPatch& patch : patches) {
        patch.undug = std::make_shared<const SharedRegion>(patch.region);
        m_patches.push_back(std::make_shared<const GroundPatch>(std::move(patch)));
    }

    // Digs that follow each other are made as one, which is many times quicker.
    Region digs;
    for (const LevelObject& object : stage.objects) {
        const auto* stroke = std::get_if<Stroke>(&object.shape);
        if (stroke == nullptr) {
            continue;
        }
        const Region trail = trailOf(silhouetteOf(object), stroke->path.radius);
        if (stroke->raises) {
            dig(std::exchange(digs, {}));
            raise(trail);
        } else {
            digs.insert(digs.end(), trail.begin(), trail.end());
        }
    }
    dig(digs);
}

Ground::Changes Ground::changesSince(const Ground& earlier) const
{
    std::vector<Extent> places;
    for (std::size_t index = 0; index < m_patches.size(); ++index) {
        m_patches[index]->region.addExtentsNotIn(earlier.m_patches.at(index)->region, places);
        earlier.m_patches.at(index)->region.addExtentsNotIn(m_patches[index]->region, places);
    }
    const auto softGroundOf = [&](const Ground& ground) {
        Region soft;
        for (const std::shared_ptr<const GroundPatch>& patch : ground.m_patches) {
            if (canBeDug(*patch)) {
                soft = united(soft, patch->region.outlinesNear(places));
            }
        }
        return soft;
    };
    const Region before = softGroundOf(earlier);
    const Region now = softGroundOf(*this);
    return before == now ? Changes{}
                         : Changes{combinedUpright(subtracted, before, now),
                                   combinedUpright(subtracted, now, before)};
}

bool Ground::dig(const Region& region)
{
    constexpr double leastArea = 1e-4; // m²
    bool hasDug = false;
    for (std::shared_ptr<const GroundPatch>& patch : m_patches) {
        if (region.empty() || !canBeDug(*patch)) {
            continue;
        }
        if (GroundPatch left = *patch; left.region.take(region, leastArea)) {
            patch = std::make_shared<const GroundPatch>(std::move(left));
            hasDug = true;
        }
    }
    return hasDug;
}

bool Ground::raise(const Region& region)
{
    if (region.empty()) {
        return false;
    }
    std::vector<std::shared_ptr<const GroundPatch>*> soft;
    for (std::shared_ptr<const GroundPatch>& patch : m_patches) {
        if (canBeDug(*patch) && !patch->undug->isEmpty()) {
            soft.push_back(&patch);
        }
    }
    if (soft.empty()) {
        return false;
    }
    const auto distanceOf = [middle = meanOf(region.front())](const auto* patch) {
        double least = std::numeric_limits<double>::infinity();
        for (const Polygon& outline : (*patch)->undug->whole()) {
            least = std::min(least, nearestEdge(outline, middle).distance);
        }
        return least;
    };
    // With one soil there is nothing to measure.
    std::vector<double> distances(soft.size());
    if (soft.size() > 1) {
        std::ranges::transform(soft, distances.begin(), distanceOf);
    }
    std::shared_ptr<const GroundPatch>& nearest =
        *soft[static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin())];
    GroundPatch raised = *nearest;
    raised.region.add(region);
    nearest = std::make_shared<const GroundPatch>(std::move(raised));
    return true;
}

std::vector<Edge> Ground::edgesNear(const Extent& extent) const
{
    std::vector<Edge> edges;
    for (const auto& patch : m_patches) {
        if (!patch->soil.isBackdrop) {
            patch->addEdgesNear(extent, edges);
        }
    }
    return edges;
}

bool Ground::isSolidAt(const glm::dvec2& point) const
{
    // Of the edges above a point in the ground, one more faces up than down.
    int depth = 0;
    for (const Edge& edge : edgesNear({point, {point.x, std::numeric_limits<double>::max()}})) {
        const bool runsLeft = edge.from.x > point.x;
        if (runsLeft != (edge.to.x > point.x) &&
            (cross(edge.to - edge.from, point - edge.from) > 0.0) == runsLeft) {
            depth += runsLeft ? 1 : -1;
        }
    }
    return depth > 0;
}

std::optional<EdgeHit> castRay(std::span<const Edge> edges, const glm::dvec2& from,
                               const glm::dvec2& to)
{
    std::optional<EdgeHit> first;
    double least = 2.0;
    for (const Edge& edge : edges) {
        if (cross(to - from, edge.to - edge.from) >= 0.0) {
            continue;
        }
        if (const double fraction = fractionAtMeeting(from, to, edge.from, edge.to).value_or(least);
            fraction < least) {
            least = fraction;
            first = {glm::mix(from, to, fraction), edge};
        }
    }
    return first;
}

EdgeHit nearestOf(std::span<const Edge> edges, const glm::dvec2& point)
{
    EdgeHit nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const Edge& edge : edges) {
        const glm::dvec2 place =
            glm::mix(edge.from, edge.to, fractionNearest(edge.from, edge.to, point));
        if (const double squared = glm::dot(place - point, place - point); squared < least) {
            least = squared;
            nearest = {place, edge};
        }
    }
    return nearest;
}

} // namespace slimewright
