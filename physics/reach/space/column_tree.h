#pragma once

#include "model/geometry/vectors.h"
#include "physics/reach/space/index_lists.h"

#include <glm/vec2.hpp>

#include <array>
#include <numbers>
#include <tuple>
#include <vector>

namespace slimewright::reach {

/// A place as seen from above: its X and Z.
inline glm::dvec2 planOf(const glm::dvec3& point)
{
    return {point.x, point.z};
}

inline glm::dvec3 raisedTo(const glm::dvec2& place, double height)
{
    return {place.x, height, place.y};
}

/// A part of a level's plan, along the world's axes.
struct Square {
    glm::dvec2 centre{0.0};
    double half = 0.0; ///< m from the centre to a side

    bool operator==(const Square&) const = default;

    [[nodiscard]] double halfDiagonal() const { return std::numbers::sqrt2 * half; }

    [[nodiscard]] std::array<glm::dvec2, 4> corners() const
    {
        return {centre + glm::dvec2(-half, -half), centre + glm::dvec2(half, -half),
                centre + glm::dvec2(-half, half), centre + glm::dvec2(half, half)};
    }

    /// Its nearest point that is at least `margin` inside it, or else its centre.
    [[nodiscard]] glm::dvec2 nearestTo(const glm::dvec2& place, double margin = 0.0) const
    {
        const double reach = std::max(0.0, half - margin);
        return glm::clamp(place, centre - reach, centre + reach);
    }

    [[nodiscard]] double distanceTo(const Square& other) const
    {
        return glm::length(glm::max(glm::abs(centre - other.centre) - (half + other.half), 0.0));
    }
};

/// A quadtree over a level's plan. Its leaves are the columns, and are known by their nodes.
class ColumnTree {
public:
    static constexpr std::size_t root = 0;

    /// It makes room for so many nodes at once.
    explicit ColumnTree(const Square& whole = {}, std::size_t expected = 0);

    /// Gives the first of the four nodes that a leaf is split into.
    std::size_t split(std::size_t leaf);

    [[nodiscard]] std::size_t size() const { return m_nodes.size(); }
    [[nodiscard]] const Square& squareOf(std::size_t node) const { return m_nodes[node].square; }

    /// That of the root is the root.
    [[nodiscard]] std::size_t parentOf(std::size_t node) const { return m_nodes[node].parent; }

    /// A column has none.
    [[nodiscard]] IndexRange childrenOf(std::size_t node) const
    {
        const std::size_t first = m_nodes[node].firstChild;
        return {first, first == root ? first : first + 4};
    }

    /// For a place outside the tree, the nearest.
    [[nodiscard]] std::size_t columnAt(const glm::dvec2& place) const;

    /// Whether `test` holds for any column under nodes that all pass `enters`.
    template <class Enters, class Test>
    [[nodiscard]] bool anyColumn(const Enters& enters, const Test& test,
                                 std::size_t node = root) const
    {
        if (!enters(node)) {
            return false;
        }
        const std::size_t first = m_nodes[node].firstChild;
        if (first == root) {
            return test(node);
        }
        return anyColumn(enters, test, first) || anyColumn(enters, test, first + 1) ||
               anyColumn(enters, test, first + 2) || anyColumn(enters, test, first + 3);
    }

    template <class Visit>
    void forColumnsNear(const Square& square, double distance, const Visit& visit) const
    {
        std::ignore = anyColumn(
            [&](std::size_t node) { return squareOf(node).distanceTo(square) <= distance; },
            [&](std::size_t column) {
                visit(column);
                return false;
            });
    }

    /// Calls `visit(first, second)` once for each two columns that share a side.
    template <class Visit>
    void forEachNeighbours(const Visit& visit) const
    {
        for (const Node& node : m_nodes) {
            if (const std::size_t first = node.firstChild; first != root) {
                visitSeam(first, first + 1, true, visit);
                visitSeam(first + 2, first + 3, true, visit);
                visitSeam(first, first + 2, false, visit);
                visitSeam(first + 1, first + 3, false, visit);
            }
        }
    }

private:
    struct Node {
        Square square;
        std::size_t parent = root;
        std::size_t firstChild = root; ///< A leaf has the root here.
    };

    /// A node's children are in the order of a square's corners: 1 is a step along X, and 2 along
    /// Z.
    template <class Visit>
    void visitSeam(std::size_t low, std::size_t high, bool isAlongX, const Visit& visit) const
    {
        const std::size_t inLow = m_nodes[low].firstChild;
        const std::size_t inHigh = m_nodes[high].firstChild;
        if (inLow == root && inHigh == root) {
            visit(low, high);
            return;
        }
        const std::size_t along = isAlongX ? 1 : 2;
        for (const std::size_t across : {std::size_t{0}, 3 - along}) {
            visitSeam(inLow == root ? low : inLow + along + across,
                      inHigh == root ? high : inHigh + across, isAlongX, visit);
        }
    }

    std::vector<Node> m_nodes;
};

} // namespace slimewright::reach
