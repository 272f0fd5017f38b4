#pragma once

#include "physics/reach/bound/ball_reach.h"
#include "physics/reach/bound/outer_reach.h"
#include "physics/reach/level_reach.h"
#include "physics/reach/route/trailheads.h"
#include "physics/reach/tile_merging.h"

#include <future>

namespace slimewright::reach {

/// A course, closed in on from both sides: where the slime has been seen to get, and where it
/// cannot.
class Survey {
public:
    Survey(const LevelSetup& setup, const std::stop_token& stop, Detail detail,
           const Groundwork& earlier);

    [[nodiscard]] const Course& course() const { return m_course; }
    [[nodiscard]] MoveGraph& graph() { return m_graph; }
    [[nodiscard]] Trailheads& trailheads() { return m_trailheads; }
    const std::vector<Gap>& gaps();

    /// Goes everywhere that it can from the start.
    void explore(const Effort& effort);
    /// Whether the bot has stood beside it, while exploring.
    [[nodiscard]] bool hasComeBy(const Target& target) const;

    /// Begins, on another thread, what `tiles` needs and exploring does not change.
    void prepareTiles();
    std::vector<ReachTile> tiles();

    // Each of these gives an unreachable finding with its reason, or else an unknown one.

    /// It is quick, and asks only whether the goal is an item inside a closed mesh.
    [[nodiscard]] Finding ruleOutIfShutIn(const Target& item) const;
    /// It asks only whether the capsule can come near enough.
    Finding ruleOut(std::size_t target);
    /// Whether an item can be drawn to it from there.
    Finding ruleOutTaking(const Target& item);
    Finding ruleOutCarrying(const Target& item, std::span<const Target> requesters);

private:
    struct Surfaces {
        TileRows rows;
        std::vector<std::size_t> places; ///< Of each tile.
    };

    [[nodiscard]] Surfaces surfaces() const;

    /// It is worked out when first asked for, and asks only about what has not been explored.
    const OuterReach& outer();
    Verdict reachOf(std::size_t place);
    MissFinder& misses();
    const SpaceMap& spaceFor(const Target& item);
    Finding stoppedAtAGap(const BallReach& ball, const Target& item, const std::string& otherwise);

    Course m_course;
    MoveGraph m_graph;
    Trailheads m_trailheads{m_graph};
    std::optional<std::vector<Gap>> m_gaps;
    std::optional<OuterReach> m_outer;
    std::vector<bool> m_isExplored; ///< For each node.
    std::set<std::size_t> m_areasWithinReach;
    std::unique_ptr<MissFinder> m_misses;
    std::optional<SpaceMap> m_ballSpace;
    double m_ballSize = 0.0;
    std::shared_future<Surfaces> m_surfaces; ///< It is last, since its thread reads the others.
};

} // namespace slimewright::reach
