#pragma once

#include "physics/reach/route/leaps.h"
#include "physics/reach/route/rehearsal_book.h"

#include <deque>

namespace slimewright::reach {

/// A move that is more than a step. It is only a guess until it has been rehearsed.
struct Link {
    enum class State { Untried, Failed, Works };

    std::size_t from = 0;
    glm::dvec3 takeOff{0.0};
    double cost = 0.0; ///< As if in m of walking. Once it works, its real length counts too.
    const Landmark* edge = nullptr;
    const Landmark* aim = nullptr; ///< With none, the manoeuvre is known beforehand.
    Manoeuvre manoeuvre;

    State state = State::Untried;
    std::size_t to = 0;
    MoveKind kind = MoveKind::Walk;
    std::vector<glm::dvec3> path;
    std::optional<double> heightToSpare; ///< Once it has been asked for.
};

/// The states of rest that the capsule can be in, and the moves between them. The first nodes are
/// the places of the ground. The rest are *perches*, on holds and walls, found by moving there.
class MoveGraph {
public:
    /// A list for all nodes has room for this many more, so that the first perch does not copy it.
    static constexpr std::size_t usualPerches = 4000;

    /// What a search knows of a node.
    struct Visit {
        double cost = HUGE_VAL;
        std::size_t previous = 0;
        Link* link = nullptr;
        bool isSettled = false;
    };

    MoveGraph(const Course& course, RehearsalBook book);

    /// Blank visits that each search borrows, so that a short one costs little on a large map.
    [[nodiscard]] std::vector<Visit>& spareVisits() { return m_spareVisits; }

    [[nodiscard]] const Course& course() const { return m_course; }
    [[nodiscard]] const WalkMap& ground() const { return m_ground; }
    [[nodiscard]] const Landmarks& landmarks() const { return m_landmarks; }
    [[nodiscard]] const RehearsalBook& book() const { return m_book; }

    [[nodiscard]] std::size_t size() const { return m_nodes.size(); }
    [[nodiscard]] bool isPlace(std::size_t node) const { return node < m_ground.places().size(); }
    [[nodiscard]] const glm::dvec3& footOf(std::size_t node) const;
    [[nodiscard]] std::size_t areaOf(std::size_t node) const;

    /// That of a capsule at rest, which is added if it is a new perch.
    std::optional<std::size_t> nodeOf(const Capsule& capsule);

    /// The list lasts until the next rehearsal, and the links for as long as the graph.
    std::span<Link* const> linksFrom(std::size_t node);

    /// Settles whether an untried link works.
    void rehearse(Link& link);
    [[nodiscard]] std::size_t rehearsals() const { return m_rehearsals; }

    /// How many links between the same two areas, to about the same spot, have failed.
    [[nodiscard]] int failuresLike(const Link& link) const;

    /// For a link that works. Nothing unless it is a jump.
    std::optional<double> heightToSpare(Link& link) const;

    /// Whether an item of that size can be carried over the place.
    bool admits(std::size_t place, double size);

private:
    struct Node {
        std::vector<Link*> links;
        std::vector<const Landmark*> edges; ///< Whose links are yet to be thought of.
    };

    struct Perch {
        Capsule capsule;
        std::size_t area = 0;
        bool isEntry = false; ///< It was not come to by travelling.
        bool hasLinks = false;
    };

    using Likeness = std::tuple<std::size_t, std::size_t, GridCell>;

    [[nodiscard]] Likeness likenessOf(const Link& link) const;
    [[nodiscard]] Attempt attemptOf(const Link& link) const;
    std::size_t perchFor(const Capsule& capsule, std::size_t area, bool isEntry, double within);
    void addLink(Link link);
    void addLeap(std::size_t node, const glm::dvec3& takeOff, const Landmark* edge,
                 const Landmark& aim);
    void addLeapsFrom(std::size_t node, const glm::dvec3& takeOff, const Landmark* edge);
    void addDropFrom(const Landmark& edge);
    void addTravelFrom(std::size_t node, const Perch& perch);
    void succeed(Link& link, const Capsule& end, MoveKind kind, std::vector<glm::dvec3> path);

    const Course& m_course;
    RehearsalBook m_book;
    WalkMap m_ground{m_course};
    Landmarks m_landmarks{m_course, m_ground};
    LeapFinder m_leaps{m_course, m_ground, m_landmarks};
    std::vector<Node> m_nodes;
    std::deque<Perch> m_perches;
    PointGrid m_perchGrid;
    std::deque<Link> m_links;
    std::map<Likeness, int> m_failures;
    std::map<double, std::vector<std::optional<bool>>> m_admitted; ///< By size, for each place.
    std::vector<Visit> m_spareVisits;
    std::size_t m_rehearsals = 0;
};

} // namespace slimewright::reach
