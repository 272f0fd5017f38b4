#pragma once

#include "physics/reach/route/move_graph.h"

namespace slimewright::reach {

/// A square of a very large level, with a map of its own that also covers a margin round it. The
/// map of the whole is too rough to show every way, and a search that fails on it is slow.
class District {
public:
    /// Of the squares that tile the level, the one that the point is in. Its map is a draft.
    static std::unique_ptr<District> holding(const Course& whole, const glm::dvec3& point);

    /// A small one with the point in its middle, and a finer map.
    static std::unique_ptr<District> closeRound(const Course& whole, const glm::dvec3& point);

    District(const Course& whole, const Square& square, double margin, double widening);

    [[nodiscard]] bool isInSquare(const glm::dvec3& point) const;
    [[nodiscard]] bool isOnMap(const glm::dvec3& point) const;
    [[nodiscard]] MoveGraph& graph() { return m_graph; }

private:
    Bounds m_square;
    Course m_course;
    MoveGraph m_graph{m_course, {}};
};

} // namespace slimewright::reach
