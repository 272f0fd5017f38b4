#include "model/geometry/figure.h"

#include "model/field/overloaded.h"
#include "model/geometry/solid_mesh.h"
#include "model/geometry/spline_path.h"
#include "model/maths/maths.h"

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <numbers>

namespace slimewright {
namespace {

constexpr Colour pointColour{0xffb020};
constexpr Colour railColour{0xe8603c};
constexpr Colour handleColour{0x2f8fe8};
constexpr Colour placeholderColour{0xe838c8};
constexpr double fullTurn = 2.0 * std::numbers::pi;

std::uint32_t nextIndexOf(const Figure& figure)
{
    return static_cast<std::uint32_t>(figure.vertices.size());
}

/// Spares a small figure the many steps of growing from nothing.
void makeRoomIn(Figure& figure, std::size_t vertices, std::size_t indices)
{
    if (figure.vertices.empty()) {
        figure.vertices.reserve(vertices);
        figure.indices.reserve(indices);
    }
}

/// The vertex's place on its face and that face's size, for the grid. A round face has no size.
glm::vec4 placeOnFace(const Solid& solid, const Vertex& vertex)
{
    const glm::dvec3 normal = glm::abs(glm::dvec3(vertex.normal) * solid.axes);
    const glm::dvec3 fromCorner =
        (glm::dvec3(vertex.position) - solid.centre) * solid.axes + solid.halfSize;
    switch (solid.shape) {
    case Solid::Shape::Cylinder:
        if (normal.y > 0.5) {
            return {fromCorner.x, fromCorner.z, 0.0, 0.0};
        }
        return {std::abs(yawOf(fromCorner - solid.halfSize)) * solid.halfSize.x, fromCorner.y, 0.0,
                0.0};
    case Solid::Shape::Box:
    case Solid::Shape::Wedge:
    case Solid::Shape::Triangle:
    case Solid::Shape::Capsule:
    case Solid::Shape::Hull:
        break;
    }
    const int across = normal.x > 0.5 ? 2 : 0;
    const int along = normal.y > 0.5 ? 2 : 1;
    return {fromCorner[across], fromCorner[along], 2.0 * solid.halfSize[across],
            2.0 * solid.halfSize[along]};
}

void addSolid(Figure& figure, const Solid& solid)
{
    const Mesh mesh = meshOf(solid);
    makeRoomIn(figure, mesh.vertices.size(), mesh.indices.size());
    for (const std::uint32_t index : mesh.indices) {
        figure.indices.push_back(nextIndexOf(figure) + index);
    }
    const glm::vec3 colour = channelsOf(solid.colour);
    for (const Vertex& vertex : mesh.vertices) {
        figure.vertices.push_back({vertex.position, vertex.normal, colour,
                                   placeOnFace(solid, vertex), solid.isClimbable ? 1.0F : 0.0F});
    }
}

/// Triangles that meet at a shallow angle are shaded as one smooth surface.
void addMesh(Figure& figure, const LevelObject& object, const Triangles& triangles)
{
    const auto& placed = std::get<PlacedMesh>(object.shape);
    const glm::dmat3 axes = axesOf(object);
    const auto cornerAt = [&](std::uint32_t vertex) {
        return object.position + axes * (placed.scale * triangles.vertices[vertex]);
    };
    const auto normalOf = [&](const Triangles::Face& face) {
        const glm::dvec3 first = cornerAt(face.corners[0]);
        return directionOr(
            glm::cross(cornerAt(face.corners[1]) - first, cornerAt(face.corners[2]) - first),
            worldUp);
    };
    std::vector<glm::dvec3> sums(triangles.vertices.size(), glm::dvec3(0.0));
    for (const Triangles::Face& face : triangles.faces) {
        const glm::dvec3 normal = normalOf(face);
        for (const std::uint32_t vertex : face.corners) {
            sums[vertex] += normal;
        }
    }

    makeRoomIn(figure, 3 * triangles.faces.size(), 3 * triangles.faces.size());
    const double smoothest = maths::cos(glm::radians(18.0));
    for (const Triangles::Face& face : triangles.faces) {
        const glm::dvec3 flat = normalOf(face);
        for (const std::uint32_t vertex : face.corners) {
            const glm::dvec3 smooth = directionOr(sums[vertex], flat);
            const glm::dvec3 corner = cornerAt(vertex);
            figure.indices.push_back(nextIndexOf(figure));
            figure.vertices.push_back(
                {corner, glm::dot(smooth, flat) > smoothest ? smooth : flat,
                 channelsOf(face.colour) * channelsOf(placed.colour),
                 glm::vec4(std::abs(flat.x) > 0.7 ? corner.z : corner.x,
                           std::abs(flat.y) > 0.7 ? corner.z : corner.y, 0.0, 0.0),
                 placed.isClimbable ? 1.0F : 0.0F});
        }
    }
}

/// Adds a sheet of rows and columns, from `vertexAt(row, column)`.
template <class VertexAt>
void addSheet(Figure& figure, std::uint32_t rows, std::uint32_t columns, const VertexAt& vertexAt)
{
    makeRoomIn(figure, std::size_t{rows + 1} * (columns + 1), std::size_t{6} * rows * columns);
    for (std::uint32_t row = 0; row <= rows; ++row) {
        for (std::uint32_t column = 0; column <= columns; ++column) {
            const std::uint32_t here = nextIndexOf(figure);
            figure.vertices.push_back(vertexAt(row, column));
            if (row > 0 && column > 0) {
                const std::uint32_t before = here - columns - 1;
                for (const std::uint32_t index :
                     {before - 1, before, here, before - 1, here, here - 1}) {
                    figure.indices.push_back(index);
                }
            }
        }
    }
}

void addBall(Figure& figure, const glm::dvec3& centre, double radius, Colour colour)
{
    constexpr std::uint32_t rows = 8;
    constexpr std::uint32_t columns = 2 * rows;
    static const std::vector<glm::dvec3> normals = [] {
        std::vector<glm::dvec3> all;
        for (std::uint32_t row = 0; row <= rows; ++row) {
            for (std::uint32_t column = 0; column <= columns; ++column) {
                all.push_back(directionOf(0.5 * fullTurn * column / rows,
                                          0.25 * fullTurn - 0.5 * fullTurn * row / rows));
            }
        }
        return all;
    }();
    addSheet(figure, rows, columns, [&](std::uint32_t row, std::uint32_t column) {
        const glm::dvec3& normal = normals[row * (columns + 1) + column];
        return FigureVertex{centre + normal * radius, normal, channelsOf(colour)};
    });
}

void addTube(Figure& figure, const std::vector<glm::dvec3>& line, double radius, Colour colour)
{
    constexpr std::uint32_t sides = 6;
    const auto last = static_cast<std::uint32_t>(line.size() - 1);
    static const auto circle = [] {
        std::array<glm::dvec2, sides + 1> corners{};
        for (std::uint32_t side = 0; side <= sides; ++side) {
            const double angle = fullTurn * side / sides;
            corners.at(side) = {maths::cos(angle), maths::sin(angle)};
        }
        return corners;
    }();
    glm::dvec3 aside(0.6, 0.48, 0.64);
    addSheet(figure, last, sides, [&](std::uint32_t row, std::uint32_t side) {
        const glm::dvec3 along =
            directionOr(line[std::min(row + 1, last)] - line[std::max(row, 1U) - 1], worldUp);
        // Carrying one side along from ring to ring keeps the tube from twisting.
        aside = directionOr(aside - along * glm::dot(aside, along), {1.0, 0.0, 0.0});
        const glm::dvec3 normal =
            aside * circle.at(side).x + glm::cross(along, aside) * circle.at(side).y;
        return FigureVertex{line[row] + normal * radius, normal, channelsOf(colour)};
    });
}

void addHandle(Figure& figure, const LevelObject& object)
{
    constexpr int pieces = 16;
    std::vector<glm::dvec3> ring;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double angle = fullTurn * piece / pieces;
        ring.push_back(
            toWorld(object, {0.24 * maths::cos(angle), 0.24 * maths::sin(angle), -0.08}));
    }
    addTube(figure, ring, 0.04, handleColour);
    addBall(figure, object.position, 0.12, handleColour);
}

/// A shape turned on a lathe about the upright through `base`. Each point of its profile, from the
/// top down, is a radius and a height.
void addTurned(Figure& figure, const glm::dvec3& base, std::span<const glm::dvec2> profile,
               Colour colour)
{
    constexpr std::uint32_t sides = 16;
    const auto last = static_cast<std::uint32_t>(profile.size() - 1);
    addSheet(figure, last, sides, [&](std::uint32_t row, std::uint32_t side) {
        const glm::dvec2 along = profile[std::min(row + 1, last)] - profile[std::max(row, 1U) - 1];
        const glm::dvec3 outward = directionOf(-fullTurn * side / sides);
        return FigureVertex{base + outward * profile[row].x + worldUp * profile[row].y,
                            directionOr(worldUp * along.x - outward * along.y, worldUp),
                            channelsOf(colour)};
    });
}

/// A little trader in a coat and a straw hat, who faces the object's -Z.
void addRequester(Figure& figure, const LevelObject& object, Colour coat)
{
    constexpr Colour skin{0xf6d9bd};
    constexpr Colour straw{0xe9c46a};
    constexpr Colour ink{0x20242b};
    const std::vector<glm::dvec2> body = {{0.0, 0.84}, {0.15, 0.8},  {0.25, 0.62},
                                          {0.32, 0.3}, {0.34, 0.08}, {0.3, 0.0}};
    const std::vector<glm::dvec2> hat = {{0.0, requesterHeight}, {0.12, 1.33}, {0.23, 1.22},
                                         {0.43, 1.13},           {0.42, 1.11}, {0.0, 1.14}};
    addTurned(figure, object.position, body, coat);
    addTurned(figure, object.position, hat, straw);
    const LevelObject upright{.position = object.position,
                              .rotation = {0.0, object.rotation.y, 0.0}};
    addBall(figure, toWorld(upright, {0.0, 0.98, 0.0}), 0.24, skin);
    addBall(figure, toWorld(upright, {0.0, 0.94, -0.235}), 0.04, {0xeeb49c});
    for (const double side : {-1.0, 1.0}) {
        addBall(figure, toWorld(upright, {0.09 * side, 1.0, -0.2}), 0.035, ink);
        addBall(figure, toWorld(upright, {0.29 * side, 0.5, -0.12}), 0.075, skin);
    }
}

/// An item is picked by a ball of one size, whatever its own.
constexpr double itemPickRadius = 0.2; // m

std::optional<RayHit> castRay(const FigureItem& item, const Ray& ray)
{
    const glm::dvec3 toCentre = item.position + worldUp * itemPickRadius - ray.origin;
    const double along = glm::dot(toCentre, ray.direction);
    const bool isHit =
        along > 0.0 && glm::distance(toCentre, ray.direction * along) < itemPickRadius;
    return isHit ? std::optional(RayHit{along - itemPickRadius, -ray.direction}) : std::nullopt;
}

void addObject(Figure& figure, const LevelObject& object, const Meshes& meshes)
{
    const auto addPlaceholder = [&] {
        Solid placeholder = outlineOf(object);
        placeholder.colour = placeholderColour;
        addSolid(figure, placeholder);
    };
    const Overloaded add{
        [&](const PrimitiveSolid auto& /*solid*/) {
            for (const Solid& solid : solidsOf(object)) {
                addSolid(figure, solid);
            }
        },
        [&](const PlacedMesh& placed) {
            if (meshes.contains(placed.mesh)) {
                addMesh(figure, object, *meshes.at(placed.mesh).triangles);
            } else {
                addPlaceholder();
            }
        },
        [&](const PlacedPrefab& /*placed*/) { addPlaceholder(); },
        [&](const PlacedItem& item) { figure.items.push_back({item.item, object.position}); },
        [&](const Requester& requester) { addRequester(figure, object, requester.colour); },
        [&](const AttachPoint& /*point*/) { addBall(figure, object.position, 0.14, pointColour); },
        [&](const Handle& /*handle*/) { addHandle(figure, object); },
        [&](const Spline& /*spline*/) {
            const SplinePath path(object);
            addTube(figure, path.samples(), 0.045, railColour);
            addBall(figure, path.samples().front(), 0.09, railColour);
            addBall(figure, path.samples().back(), 0.09, railColour);
        },
        // These have no triangles.
        [](const AnyOf<Start, HintCamera, Group> auto& /*shape*/) {},
        [](const HasRole<ObjectRole::Volume, ObjectRole::Stage> auto& /*shape*/) {},
    };
    std::visit(add, object.shape);
}

} // namespace

Figure figureOf(std::span<const LevelObject> objects, const Meshes& meshes, const Figure* earlier)
{
    Figure figure;
    if (earlier != nullptr) {
        makeRoomIn(figure, earlier->source().vertices.size(), earlier->source().indices.size());
    }
    for (const LevelObject& object : objects) {
        addObject(figure, object, meshes);
    }
    if (!figure.vertices.empty()) {
        figure.bounds = Bounds::around(figure.vertices.front().position);
    } else if (!figure.items.empty()) {
        figure.bounds = Bounds::around(figure.items.front().position);
    }
    for (const FigureItem& item : figure.items) {
        figure.bounds =
            figure.bounds.with(Bounds::around(item.position).grownBy(2.0 * itemPickRadius));
    }
    for (const FigureVertex& vertex : figure.vertices) {
        figure.bounds.include(vertex.position);
    }
    return figure;
}

Figure shifted(std::shared_ptr<const Figure> original, const glm::dvec3& shift)
{
    Figure figure{.items = original->items,
                  .bounds = {original->bounds.low + shift, original->bounds.high + shift},
                  .shift = shift};
    for (FigureItem& item : figure.items) {
        item.position += shift;
    }
    figure.original = std::move(original);
    return figure;
}

Figures figuresOf(const Level& level, const Meshes& meshes)
{
    Figures figures;
    for (const LevelObject& object : level.objects) {
        figures.push_back(std::make_shared<const Figure>(figureOf({&object, 1}, meshes)));
    }
    return figures;
}

Figure figureOfBall(double radius, Colour colour)
{
    Figure figure{.bounds = Bounds{}.grownBy(radius)};
    addBall(figure, glm::dvec3(0.0), radius, colour);
    return figure;
}

bool meets(const Ray& ray, const Bounds& bounds)
{
    // A direction with a part of zero gives infinities, which compare as they should.
    const Bounds grown = bounds.grownBy(1e-3);
    const glm::dvec3 toLow = (grown.low - ray.origin) / ray.direction;
    const glm::dvec3 toHigh = (grown.high - ray.origin) / ray.direction;
    const glm::dvec3 entering = glm::min(toLow, toHigh);
    const glm::dvec3 leaving = glm::max(toLow, toHigh);
    return std::max({entering.x, entering.y, entering.z, 0.0}) <=
           std::min({leaving.x, leaving.y, leaving.z});
}

std::optional<RayHit> castRay(const Figure& figure, const Ray& ray)
{
    if (figure.original) {
        return castRay(*figure.original, {ray.origin - figure.shift, ray.direction});
    }
    std::optional<RayHit> first;
    for (const FigureItem& item : figure.items) {
        const std::optional<RayHit> hit = castRay(item, ray);
        first = hit && (!first || hit->distance < first->distance) ? hit : first;
    }
    for (std::size_t index = 0; index < figure.indices.size(); index += 3) {
        const auto corner = [&](std::size_t offset) {
            return glm::dvec3(figure.vertices[figure.indices[index + offset]].position) -
                   ray.origin;
        };
        // The ray is within the triangle if it passes each edge on the same hand.
        const auto isInside = [&](std::size_t edge) {
            return glm::dot(glm::cross(corner(edge), corner((edge + 1) % 3)), ray.direction) <=
                   1e-9;
        };
        if (!isInside(0) || !isInside(1) || !isInside(2)) {
            continue;
        }
        const glm::dvec3 normal =
            directionOr(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), ray.direction);
        const double facing = glm::dot(normal, ray.direction);
        const double distance = glm::dot(normal, corner(0)) / facing;
        if (facing < -1e-6 && distance > 0.0 && (!first || distance < first->distance)) {
            first = {distance, normal};
        }
    }
    return first;
}

} // namespace slimewright
