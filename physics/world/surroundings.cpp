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

/// Calls `visit(edge, piece)` for each edge of a collider that may touch the extent.
template <class Visit>
void forEachEdge(const Colliders* colliders, const Extent& extent, TickEnd when, const Visit& visit)
{
    if (colliders == nullptr) {
        return;
    }
    colliders->forEachPiece(
        {{extent.low, -1.0}, {extent.high, 1.0}}, when,
        [&](std::uint32_t number, const RigidPose& pose, std::uint32_t piece) {
            const Colliders::Collider& collider = colliders->at(number);
            const Polygon& outline = collider.form->outline();
            const auto corner = [&](std::size_t index) {
                return glm::dvec2(pose.toWorld(glm::dvec3(outline[index % outline.size()], 0.0)));
            };
            visit(Edge{.from = corner(piece),
                       .to = corner(piece + 1),
                       .block = -1 - static_cast<int>(number),
                       .isClimbable = collider.isClimbable},
                  piece);
        });
}

bool isInAny(const Colliders* colliders, const glm::dvec2& point)
{
    IndexList near;
    if (colliders != nullptr) {
        colliders->findNear({{point, -1.0}, {point, 1.0}}, near);
    }
    return std::ranges::any_of(near, [&](std::uint32_t number) {
        const Colliders::Collider& collider = colliders->at(number);
        return encloses(collider.form->outline(), collider.pose.toOwn(glm::dvec3(point, 0.0)));
    });
}

std::vector<Edge> edgesBesideBlocks(const Surroundings& surroundings, const Extent& extent)
{
    std::vector<Edge> edges = surroundings.ground.edgesNear(extent);
    forEachEdge(surroundings.colliders, extent, TickEnd::End,
                [&](const Edge& edge, std::uint32_t /*piece*/) { edges.push_back(edge); });
    return edges;
}

void addEdgesOfBlock(const Surroundings& surroundings, std::size_t block, std::vector<Edge>& edges)
{
    const Polygon& corners = surroundings.blocks[block].corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        edges.push_back(
            {corners[index], corners[(index + 1) % corners.size()], static_cast<int>(block)});
    }
}

std::vector<Extent> extentsOf(std::span<const Obstacle> blocks)
{
    std::vector<Extent> extents(blocks.size());
    std::ranges::transform(blocks, extents.begin(),
                           [](const Obstacle& block) { return extentOf(block.corners); });
    return extents;
}

} // namespace

std::vector<Edge> Surroundings::edgesNear(const Extent& extent) const
{
    std::vector<Edge> edges = edgesBesideBlocks(*this, extent);
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        if (extentOf(blocks[block].corners).overlaps(extent)) {
            addEdgesOfBlock(*this, block, edges);
        }
    }
    return edges;
}

bool Surroundings::isSolidAt(const glm::dvec2& point) const
{
    return ground.isSolidAt(point) || isInAny(colliders, point) ||
           std::ranges::any_of(
               blocks, [&](const Obstacle& block) { return encloses(block.corners, point); });
}

std::vector<Obstacle> Surroundings::obstaclesFor(const std::optional<Extent>& extent,
                                                 double seconds) const
{
    constexpr double margin = 0.15; // m
    std::vector<Extent> places;
    if (extent) {
        places.push_back(*extent);
    }
    for (const Obstacle& block : blocks) {
        if (block.isLoose()) {
            places.push_back(
                extentOf(block.corners).grownBy(margin + glm::length(block.velocity) * seconds));
        }
    }
    const ExtentIndex placeIndex(places);
    std::vector<Obstacle> obstacles = blocks;
    for (std::size_t place = 0; place < places.size(); ++place) {
        const Extent& within = places[place];
        for (const Edge& edge : ground.edgesNear(within)) {
            // An edge is added with the first place that it is in.
            if (place == 0 ||
                std::ranges::none_of(placeIndex.overlapping(Extent::between(edge.from, edge.to)),
                                     [&](std::size_t other) { return other < place; })) {
                obstacles.push_back({.corners = {edge.from, edge.to}, .name = nameOf(edge)});
            }
        }
        forEachEdge(colliders, within, TickEnd::Start, [&](const Edge& edge, std::uint32_t piece) {
            const std::uint32_t number = Edge::colliderOf(edge.block);
            const auto name = static_cast<std::int64_t>((std::uint64_t{number} << 32U) | piece);
            if (place == 0 || std::ranges::count(obstacles, name, &Obstacle::name) == 0) {
                // An obstacle never turns, so it goes as the part of it that matters does.
                const glm::dvec2 nearest = glm::mix(
                    edge.from, edge.to, fractionNearest(edge.from, edge.to, within.middle()));
                obstacles.push_back(
                    {.corners = {edge.from, edge.to},
                     .velocity = colliders->shiftOf(number, {nearest, 0.0}) / seconds,
                     .name = name,
                     .isCollider = true});
            }
        });
    }
    return obstacles;
}

SightLines::SightLines(const Surroundings& surroundings)
    : m_surroundings(surroundings)
    , m_blocks(extentsOf(surroundings.blocks))
{
}

glm::dvec2 SightLines::endOf(const glm::dvec2& from, const glm::dvec2& to) const
{
    const Extent extent = Extent::between(from, to);
    std::vector<Edge> edges = edgesBesideBlocks(m_surroundings, extent);
    for (const std::size_t block : m_blocks.overlapping(extent)) {
        addEdgesOfBlock(m_surroundings, block, edges);
    }
    return castRay(edges, from, to).value_or(EdgeHit{to}).point;
}

} // namespace slimewright
