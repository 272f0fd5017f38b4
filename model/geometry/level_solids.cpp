#include "model/geometry/level_solids.h"

#include "model/geometry/spline_path.h"
#include "model/geometry/stage_shapes.h"

#include <algorithm>

namespace slimewright {
namespace {

Solid standing(Solid::Shape shape, const glm::dvec3& base, const glm::dvec3& size, Colour colour)
{
    return {.shape = shape,
            .centre = base + worldUp * (0.5 * size.y),
            .halfSize = 0.5 * size,
            .colour = colour};
}

template <class Shape>
std::vector<Solid> piecesOf(const Shape& /*shape*/)
{
    return {};
}

std::vector<Solid> piecesOf(const Cylinder& cylinder)
{
    const glm::dvec3 size(2.0 * cylinder.radius, cylinder.height, 2.0 * cylinder.radius);
    return {standing(Solid::Shape::Cylinder, glm::dvec3(0.0), size, cylinder.colour)};
}

std::vector<Solid> piecesOf(const Box& box)
{
    return {standing(Solid::Shape::Box, glm::dvec3(0.0), box.size, box.colour)};
}

std::vector<Solid> piecesOf(const Ramp& ramp)
{
    return {standing(Solid::Shape::Wedge, glm::dvec3(0.0), ramp.size, ramp.colour)};
}

std::vector<Solid> piecesOf(const Fence& fence)
{
    const double pitch = fence.gap + fence.barSize;
    const int gaps = std::max(1, static_cast<int>((fence.length - fence.barSize) / pitch + 1e-9));
    const double span = gaps * pitch;
    const double railHeight = std::min(1.2 * fence.barSize, 0.25 * fence.height);
    const double barHeight = fence.height - railHeight;

    std::vector<Solid> pieces;
    for (int bar = 0; bar <= gaps; ++bar) {
        pieces.push_back(standing(Solid::Shape::Cylinder, {bar * pitch - 0.5 * span, 0.0, 0.0},
                                  {fence.barSize, barHeight, fence.barSize}, fence.colour));
    }
    const double railDepth = 1.5 * fence.barSize;
    pieces.push_back(standing(Solid::Shape::Box, worldUp * barHeight,
                              {span + railDepth, railHeight, railDepth}, fence.colour));
    return pieces;
}

std::vector<Solid> piecesInOwnSpace(const LevelObject& object)
{
    return std::visit(
        [](const auto& shape) {
            std::vector<Solid> pieces = piecesOf(shape);
            if constexpr (requires { shape.isClimbable; }) {
                for (Solid& piece : pieces) {
                    piece.isClimbable = shape.isClimbable;
                }
            }
            return pieces;
        },
        object.shape);
}

/// Null unless the object is a placed mesh, and the project has that mesh.
const Triangles* trianglesOf(const LevelObject& object, const Meshes& meshes)
{
    const auto* placed = std::get_if<PlacedMesh>(&object.shape);
    const auto mesh = placed != nullptr ? meshes.find(placed->mesh) : meshes.end();
    return mesh == meshes.end() ? nullptr : mesh->second.triangles.get();
}

std::vector<Solid> solidsOfMesh(const LevelObject& object, const Triangles& triangles)
{
    const auto& placed = std::get<PlacedMesh>(object.shape);
    const glm::dmat3 axes = axesOf(object);
    std::vector<Solid> solids;
    solids.reserve(triangles.faces.size());
    for (const Triangles::Face& face : triangles.faces) {
        const auto corner = [&](std::size_t index) {
            return axes * (placed.scale * triangles.vertices[face.corners[index]]);
        };
        const glm::dmat3 corners(corner(0), corner(1), corner(2));
        if (glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])) > 1e-10) {
            solids.push_back({.shape = Solid::Shape::Triangle,
                              .centre = object.position,
                              .axes = corners,
                              .isClimbable = placed.isClimbable});
        }
    }
    return solids;
}

Bounds boundsInOwnSpace(const LevelObject& object, const Meshes& meshes)
{
    if (const Triangles* triangles = trianglesOf(object, meshes)) {
        const glm::dvec3& scale = std::get<PlacedMesh>(object.shape).scale;
        const Bounds bounds = triangles->bounds();
        return {bounds.low * scale, bounds.high * scale};
    }
    if (const auto* box = std::get_if<VolumeBox>(&object.shape)) {
        return standing(Solid::Shape::Box, glm::dvec3(0.0), box->size, {}).bounds();
    }
    if (const auto* sphere = std::get_if<VolumeSphere>(&object.shape)) {
        return Bounds{}.grownBy(sphere->radius);
    }
    if (is<PlacedItem>(object)) {
        return {{-0.2, 0.0, -0.2}, {0.2, 0.4, 0.2}};
    }
    if (is<Requester>(object)) {
        return {{-0.4, 0.0, -0.4}, {0.4, requesterHeight, 0.4}};
    }
    if (is<AttachPoint>(object) || is<Handle>(object) || is<HintCamera>(object)) {
        return Bounds{}.grownBy(0.2);
    }
    if (const Polygon silhouette = isOfStage(object) ? ownSilhouetteOf(object) : Polygon();
        !silhouette.empty()) {
        const Extent extent = extentOf(silhouette);
        return {{extent.low, -0.5}, {extent.high, 0.5}};
    }
    if (is<Spline>(object)) {
        return SplinePath({.shape = object.shape}).bounds().grownBy(0.1);
    }
    const std::vector<Solid> pieces = piecesInOwnSpace(object);
    const Bounds marker{{-0.3, 0.0, -0.3}, {0.3, 0.6, 0.3}};
    Bounds bounds = pieces.empty() ? marker : pieces.front().bounds();
    for (const Solid& piece : pieces) {
        bounds = bounds.with(piece.bounds());
    }
    return bounds;
}

} // namespace

std::vector<Solid> solidsOf(const LevelObject& object, const Meshes& meshes)
{
    if (const Triangles* triangles = trianglesOf(object, meshes)) {
        return solidsOfMesh(object, *triangles);
    }
    const glm::dmat3 axes = axesOf(object);
    std::vector<Solid> solids = piecesInOwnSpace(object);
    for (Solid& solid : solids) {
        solid.centre = object.position + axes * solid.centre;
        solid.axes = axes;
    }
    return solids;
}

std::vector<Solid> solidsOf(const Level& level, const Meshes& meshes)
{
    std::vector<Solid> solids;
    for (const LevelObject& object : level.objects) {
        const std::vector<Solid> pieces = solidsOf(object, meshes);
        solids.insert(solids.end(), pieces.begin(), pieces.end());
    }
    return solids;
}

Solid outlineOf(const LevelObject& object, const Meshes& meshes)
{
    const Bounds bounds = boundsInOwnSpace(object, meshes);
    return {.centre = toWorld(object, bounds.centre()),
            .axes = axesOf(object),
            .halfSize = 0.5 * bounds.size()};
}

Nearest nearestSurface(std::span<const Solid> solids, const glm::dvec3& point)
{
    Nearest nearest{.distance = std::numeric_limits<double>::max()};
    for (const Solid& solid : solids) {
        nearest = std::ranges::min(nearest, nearestSurface(solid, point), {}, &Nearest::distance);
    }
    return nearest;
}

} // namespace slimewright
