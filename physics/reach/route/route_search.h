#pragma once

#include "physics/reach/route/move_graph.h"

#include <queue>
#include <set>

namespace slimewright::reach {

/// How long to go on trying moves that keep failing.
struct Effort {
    int failuresOfAKind = 0;
    std::size_t rehearsals = 0; ///< In all, on one graph.

    /// A level with more goals than this gets more rehearsals in proportion.
    static constexpr std::size_t usualGoals = 400;

    static constexpr Effort quick() { return {2, 3'000}; }
    static constexpr Effort hasty() { return {2, 20'000}; }
    static constexpr Effort thorough() { return {8, 60'000}; }
};

/// What a route must keep to.
struct Restrictions {
    double carriedSize = 0.0; ///< m. 0 is nothing.
    std::set<const Link*> links;
    std::set<std::size_t> places;

    /// How much it may cost beyond three times the straight line, as if in m of walking.
    double longestDetour = HUGE_VAL;
};

struct Route {
    /// A walk over some places and then, unless it is the last, a link.
    struct Leg {
        std::vector<std::size_t> walk;
        Link* link = nullptr;
    };

    std::vector<Leg> legs;
    std::optional<glm::dvec3> end; ///< Where to stand, unless the last link passes the target.
};

/// One search outward from a node, cheapest first. A link is rehearsed only when the search comes
/// to it and it may still lead somewhere new.
class RouteSearch {
public:
    RouteSearch(MoveGraph& graph, std::size_t from, const Effort& effort,
                const Restrictions& restrictions);
    ~RouteSearch();
    RouteSearch(const RouteSearch&) = delete;
    RouteSearch& operator=(const RouteSearch&) = delete;

    /// To whichever is cheapest. With none to find, it goes everywhere that it can.
    std::optional<Route> toAnyOf(std::span<const Target> targets);

    /// Whether it gave up at the longest detour, with more of the map still to search.
    [[nodiscard]] bool wasCutShort() const { return !m_waiting.empty(); }

    [[nodiscard]] bool hasReached(std::size_t node) const { return m_visits[node].isSettled; }

private:
    using Visit = MoveGraph::Visit;

    struct Waiting {
        enum class Kind { Node, Link, Arrival };

        double rank = 0.0;
        std::size_t node = 0;
        Kind kind = Kind::Node;
        Link* link = nullptr;

        bool operator<(const Waiting& other) const
        {
            return rank != other.rank ? rank > other.rank : node > other.node;
        }
    };

    [[nodiscard]] double estimateFrom(const glm::dvec3& foot) const;
    [[nodiscard]] bool isOpen(std::size_t node);
    [[nodiscard]] bool isWorthTrying(const Link& link) const;
    [[nodiscard]] Route routeTo(const Waiting& arrival) const;
    void findApproaches();
    void offer(std::size_t node, const Visit& visit);
    void settle(std::size_t node);
    void takeLinksFrom(std::size_t node);
    void follow(Link& link);

    MoveGraph& m_graph;
    std::size_t m_from;
    Effort m_effort;
    const Restrictions& m_restrictions;
    std::span<const Target> m_targets;
    std::map<std::size_t, std::pair<double, glm::dvec3>> m_approaches; ///< A cost and a foot.
    std::vector<Visit> m_visits;
    std::vector<std::size_t> m_visited; ///< The nodes whose visits it has written.
    std::priority_queue<Waiting> m_waiting;
    PointGrid m_landings; ///< The nodes at which links have come into other areas.
};

} // namespace slimewright::reach
