#pragma once

#include "physics/reach/route/bot.h"

namespace slimewright::reach {

/// Proves goals one by one, each in a game from the start. The proofs of far goals that lie near
/// each other share the way there, which is searched for and played only once.
class Trailheads {
public:
    explicit Trailheads(MoveGraph& graph)
        : m_graph(graph)
    {
    }

    /// A bot that has got there, if one can.
    [[nodiscard]] std::optional<Bot> botAt(const Target& target, bool isHasty);

private:
    MoveGraph& m_graph;
    std::vector<Bot> m_waiting; ///< Each stands a little short of a goal that has been proved.
    PointGrid m_places;
};

} // namespace slimewright::reach
