#include "physics/reach/space/column_tree.h"

namespace slimewright::reach {

// A node's children are in the order of a square's corners: 1 is a step along X, and 2 along Z.

ColumnTree::ColumnTree(const Square& whole)
    : m_nodes{{whole}}
{
}

std::size_t ColumnTree::split(std::size_t leaf)
{
    const std::size_t first = m_nodes.size();
    const Square inner{squareOf(leaf).centre, 0.5 * squareOf(leaf).half};
    m_nodes[leaf].firstChild = first;
    for (const glm::dvec2& centre : inner.corners()) {
        m_nodes.push_back({{centre, inner.half}, leaf});
    }
    return first;
}

std::size_t ColumnTree::columnAt(const glm::dvec2& place) const
{
    std::size_t node = root;
    while (m_nodes[node].firstChild != root) {
        const glm::dvec2& centre = squareOf(node).centre;
        node =
            m_nodes[node].firstChild + (place.x < centre.x ? 0 : 1) + (place.y < centre.y ? 0 : 2);
    }
    return node;
}

void ColumnTree::forEachNeighbours(const PairVisit& visit) const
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

void ColumnTree::visitSeam(std::size_t low, std::size_t high, bool isAlongX,
                           const PairVisit& visit) const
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

} // namespace slimewright::reach
