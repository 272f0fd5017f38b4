#include "model/geometry/level_solids.h"

#include <glm/gtc/quaternion.hpp>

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

std::vector<Solid> piecesOf(const Start& /*start*/)
{
    return {};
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
    return std::visit([](const auto& shape) { return piecesOf(shape); }, object.shape);
}

Solid placed(Solid piece, const glm::dvec3& position, const glm::dmat3& axes)
{
    piece.centre = position + axes * piece.centre;
    piece.axes = axes;
    return piece;
}

} // namespace

glm::dmat3 axesOf(const LevelObject& object)
{
    const glm::dvec3 angles = glm::radians(object.rotation);
    return glm::mat3_cast(glm::angleAxis(angles.y, worldUp) *
                          glm::angleAxis(angles.x, glm::dvec3(1.0, 0.0, 0.0)) *
                          glm::angleAxis(angles.z, glm::dvec3(0.0, 0.0, 1.0)));
}

std::vector<Solid> solidsOf(const LevelObject& object)
{
    const glm::dmat3 axes = axesOf(object);
    std::vector<Solid> solids = piecesInOwnSpace(object);
    for (Solid& solid : solids) {
        solid = placed(solid, object.position, axes);
    }
    return solids;
}

std::vector<Solid> solidsOf(const Level& level)
{
    std::vector<Solid> solids;
    for (const LevelObject& object : level.objects) {
        const std::vector<Solid> pieces = solidsOf(object);
        solids.insert(solids.end(), pieces.begin(), pieces.end());
    }
    return solids;
}

Solid outlineOf(const LevelObject& object)
{
    const std::vector<Solid> pieces = piecesInOwnSpace(object);
    const Bounds marker{{-0.3, 0.0, -0.3}, {0.3, 0.6, 0.3}};
    Bounds bounds = pieces.empty() ? marker : pieces.front().bounds();
    for (const Solid& piece : pieces) {
        bounds.include(piece.bounds().low);
        bounds.include(piece.bounds().high);
    }
    return placed({.centre = bounds.centre(), .halfSize = 0.5 * bounds.size()}, object.position,
                  axesOf(object));
}

} // namespace slimewright
