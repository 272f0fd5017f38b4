#include "physics/reach/space/column_tree.h"

namespace slimewright::reach {

ColumnTree::ColumnTree(const Square& whole, std::size_t expected)
{
    m_nodes.reserve(expected);
    m_nodes.push_back({whole});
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

} // namespace slimewright::reach
