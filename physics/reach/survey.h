#pragma once

#include "physics/reach/bound/ball_reach.h"
#include "physics/reach/level_reach.h"
#include "physics/reach/route/route_search.h"

namespace slimewright::reach {

/// A course, closed in on from both sides: where the slime has been seen to get, and where it
/// cannot.
class Survey {
public:
    Survey(const LevelSetup& setup, const std::stop_token& stop);

    [[nodiscard]] const Course& course() const { return m_course; }
    [[nodiscard]] MoveGraph& graph() { return *m_graph; }
    [[nodiscard]] const std::vector<Gap>& gaps() const { return m_gaps; }

    /// Goes everywhere that it can from the start.
    void explore(const Effort& effort);
    [[nodiscard]] std::vector<ReachTile> tiles() const;

    // Each of these gives an unreachable finding with its reason, or else an unknown one.

    /// It is quick, and asks only whether the capsule can come near enough.
    Finding ruleOut(std::size_t target);
    /// Whether an item can be drawn to it from there.
    Finding ruleOutTaking(const Target& item);
    Finding ruleOutCarrying(const Target& item, std::span<const Target> requesters);

private:
    [[nodiscard]] Verdict reachOf(std::size_t place) const;
    const SpaceMap& spaceFor(const Target& item);
    [[nodiscard]] Finding stoppedAtAGap(const BallReach& ball, const Target& item,
                                        const std::string& otherwise) const;

    Course m_course;
    std::unique_ptr<MoveGraph> m_graph;
    std::unique_ptr<OuterReach> m_outer;
    std::vector<Gap> m_gaps;
    std::vector<bool> m_isExplored; ///< For each place.
    std::set<std::size_t> m_areasWithinReach;
    std::unique_ptr<MissFinder> m_misses;
    std::optional<SpaceMap> m_ballSpace;
    double m_ballSize = 0.0;
};

} // namespace slimewright::reach
