#include "widgets/render/viewport/figure_store.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace slimewright {
namespace {

Occluder occluderAt(const Figure& figure, std::span<const std::uint32_t> indices, std::size_t first)
{
    const auto corner = [&](std::size_t place) {
        return glm::vec3(glm::dvec3(figure.source().vertices[indices[place]].position) +
                         figure.shift);
    };
    return {corner(first), corner(first + 1), corner(first + 2)};
}

float occluderAreaOf(const Occluder& corners)
{
    return static_cast<float>(
        0.5 * glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])));
}

std::vector<FigureStore::Piece> cutIntoPieces(const Figure& figure)
{
    constexpr std::size_t mostIndices = std::size_t{3} * 256;
    std::vector<FigureStore::Piece> pieces;
    for (std::span rest = figure.source().indices; !rest.empty();) {
        FigureStore::Piece piece{.bounds = Bounds::around(occluderAt(figure, rest, 0)[0]),
                                 .figure = &figure,
                                 .indices = rest.first(std::min(rest.size(), mostIndices))};
        for (std::size_t first = 0; first < piece.indices.size(); first += 3) {
            const Occluder triangle = occluderAt(figure, piece.indices, first);
            piece.largestArea = std::max(piece.largestArea, occluderAreaOf(triangle));
            for (const glm::dvec3& corner : triangle) {
                piece.bounds.include(corner);
            }
        }
        rest = rest.subspan(piece.indices.size());
        pieces.push_back(piece);
    }
    return pieces;
}

/// With room for some edits.
std::size_t bufferSizeFor(std::size_t vertices)
{
    return vertices + vertices / 4 + 8192;
}

} // namespace

FigureStore::Upload FigureStore::follow(const Figures& level)
{
    // New figures go after the last one that stays. Each step of a drag thus reuses the same place.
    auto before = std::exchange(m_entries, {});
    m_entries.reserve(level.size());
    std::vector<std::tuple<const Figure*, Entry*, bool>> placed;
    std::size_t end = 0;
    std::size_t newVertices = 0;
    std::size_t allVertices = 0;
    for (const auto& figure : level) {
        auto kept = before.extract(figure);
        const bool isNew = kept.empty();
        const auto [entry, isFirst] = m_entries.try_emplace(
            figure, isNew ? Entry{.pieces = cutIntoPieces(*figure)} : std::move(kept.mapped()));
        if (isFirst) {
            placed.emplace_back(figure.get(), &entry->second, isNew);
            const std::size_t size = figure->source().vertices.size();
            end = isNew || size == 0 ? end : std::max(end, entry->second.firstVertex + size);
            newVertices += isNew ? size : 0;
            allVertices += size;
        }
    }

    Upload upload{.firstVertex = end};
    if (end + newVertices > m_capacity || 4 * bufferSizeFor(allVertices) < m_capacity) {
        m_capacity = bufferSizeFor(allVertices);
        upload = {.replacesAll = true};
    }
    upload.vertices.reserve(upload.replacesAll ? m_capacity : newVertices);

    m_pieces.clear();
    for (const auto& [figure, entry, isNew] : placed) {
        if (upload.replacesAll || isNew) {
            entry->firstVertex = upload.firstVertex + upload.vertices.size();
            for (FigureVertex vertex : figure->source().vertices) {
                vertex.position = glm::dvec3(vertex.position) + figure->shift;
                upload.vertices.push_back(vertex);
            }
        }
        for (const Piece& piece : entry->pieces) {
            m_pieces.emplace_back(piece).firstVertex =
                static_cast<std::uint32_t>(entry->firstVertex);
        }
    }
    if (upload.replacesAll) {
        upload.vertices.resize(m_capacity);
    }
    return upload;
}

std::vector<Occluder> FigureStore::occluders() const
{
    constexpr std::size_t mostPieces = 16;
    constexpr std::size_t mostTriangles = 48;
    std::vector<Piece> broadest(std::min(mostPieces, m_pieces.size()));
    std::ranges::partial_sort_copy(m_pieces, broadest, std::greater(), &Piece::largestArea,
                                   &Piece::largestArea);

    std::vector<Occluder> triangles;
    for (const Piece& piece : broadest) {
        for (std::size_t first = 0; first < piece.indices.size(); first += 3) {
            triangles.push_back(occluderAt(*piece.figure, piece.indices, first));
        }
    }
    std::vector<Occluder> largest(std::min(mostTriangles, triangles.size()));
    std::ranges::partial_sort_copy(triangles, largest, std::greater(), occluderAreaOf,
                                   occluderAreaOf);
    return largest;
}

} // namespace slimewright
