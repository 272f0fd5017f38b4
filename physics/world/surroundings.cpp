#include "physics/world/surroundings.h"

#include "physics/world/frame_hash.h"

#include <algorithm>

namespace slimewright {
namespace {

/// An edge keeps its name for as long as it stays where it is.
std::int64_t nameOf(const Edge& edge)
{
    std::uint64_t hash = 0;
    for (const double part : {edge.from.x, edge.from.y, edge.to.x, edge.to.y}) {
        hash = mixedWith(hash, part);
    }
    return static_cast<std::int64_t>(hash >> 2U) + 1;
}

} // namespace

std::vector<Edge> Surroundings::edgesNear(const Extent& extent) const
{
    std::vector<Edge> edges = ground.edgesNear(extent);
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        const Polygon& corners = blocks[block].corners;
        if (!extentOf(corners).overlaps(extent)) {
            continue;
        }
        for (std::size_t index = 0; index < corners.size(); ++index) {
            edges.push_back(
                {corners[index], corners[(index + 1) % corners.size()], static_cast<int>(block)});
        }
    }
    return edges;
}

bool Surroundings::isSolidAt(const glm::dvec2& point) const
{
    return ground.isSolidAt(point) || std::ranges::any_of(blocks, [&](const Obstacle& block) {
               return encloses(block.corners, point);
           });
}

glm::dvec2 Surroundings::endOf(const glm::dvec2& from, const glm::dvec2& to) const
{
    return castRay(edgesNear(Extent::between(from, to)), from, to).value_or(EdgeHit{to}).point;
}

std::vector<Obstacle> Surroundings::obstaclesFor(const std::optional<Extent>& extent,
                                                 double seconds) const
{
    constexpr double margin = 0.15; // m
    std::vector<Extent> done;
    std::vector<Obstacle> obstacles = blocks;
    const auto addWithin = [&](const Extent& within) {
        for (const Edge& edge : ground.edgesNear(within)) {
            const Extent own = Extent::between(edge.from, edge.to);
            if (std::ranges::none_of(done,
                                     [&](const Extent& other) { return other.overlaps(own); })) {
                obstacles.push_back({.corners = {edge.from, edge.to}, .name = nameOf(edge)});
            }
        }
        done.push_back(within);
    };
    if (extent) {
        addWithin(*extent);
    }
    for (const Obstacle& block : blocks) {
        if (block.isLoose()) {
            addWithin(
                extentOf(block.corners).grownBy(margin + glm::length(block.velocity) * seconds));
        }
    }
    return obstacles;
}

} // namespace slimewright
