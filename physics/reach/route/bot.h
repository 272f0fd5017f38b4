#pragma once

#include "physics/reach/proof.h"
#include "physics/reach/route/route_search.h"

namespace slimewright::reach {

/// Plays the real game, by input alone. It takes back what does not work out, so what it has
/// played in the end is one clean run from the start.
class Bot final : public Pilot {
public:
    /// A hasty one gives up after a quick search. On a draft, every bot is.
    explicit Bot(MoveGraph& graph, bool isHasty = false);

    [[nodiscard]] const Capsule& capsule() const override { return m_game.capsule(); }
    [[nodiscard]] const SwarmSlime& slime() const override { return m_game.slime(); }
    [[nodiscard]] bool step(const Input& input) override;
    [[nodiscard]] const QuestState& quests() const { return m_game.quests(); }

    /// From now on it finds its routes on another graph of the same level, and measures anew.
    void useGraph(MoveGraph& graph);

    // After one of these has failed, the bot is somewhere on the way.

    /// Picks up that item, or comes near that requester.
    [[nodiscard]] bool reach(const Target& target);

    /// From now on it tries harder, but searches no farther out of its way than so many m.
    void keepNear(double longestDetour) { m_longestDetour = longestDetour; }

    /// Whether its last search gave up there, and so it is not shut in where it is.
    [[nodiscard]] bool wasCutShort() const { return m_wasCutShort; }

    /// Picks up as many as it lacks, and from then on keeps them.
    [[nodiscard]] bool gather(const Catalogue::Need& need);

    /// Goes, with all that it keeps, to any of them.
    [[nodiscard]] bool visit(std::span<const Target> requesters);

    /// Does all that a request takes, from wherever it is.
    [[nodiscard]] bool finish(std::size_t request, std::span<const Target> requesters);

    /// Does one of those, and takes it all back if it fails.
    [[nodiscard]] bool attempt(const std::function<bool()>& task);

    /// For an item, at any time in its game. For a requester, from that tick on.
    [[nodiscard]] bool hasReached(const Target& target, std::size_t firstTick = 0) const;

    [[nodiscard]] std::size_t ticks() const { return m_ticks.size(); }

    /// Round where its foot is, and has been from that tick on.
    [[nodiscard]] Bounds boundsSince(std::size_t firstTick) const;

    /// Whether it has the slots for all that the request needs.
    [[nodiscard]] bool hasRoomFor(std::size_t request) const;

    /// The bot that it was when it last stood at least so many m from the point.
    [[nodiscard]] Bot asItWasAt(double distance, const glm::dvec3& point) const;

    /// The proof's path and moves are to begin here, or at the start again.
    void startMeasuring();
    void measureAll() { m_firstMeasuredTick = m_firstMeasuredLink = 0; }
    [[nodiscard]] Proof proof() const;

private:
    struct Tick {
        Input input;
        glm::dvec3 foot{0.0};
        double carriedSize = 0.0;
        bool isRespawn = false;
        bool isOnGround = false;
        std::size_t links = 0; ///< How many it had made before.
    };

    struct Checkpoint {
        LevelSimulation game;
        std::size_t ticks = 0;
        std::size_t links = 0;
    };

    using Done = std::function<bool()>;

    [[nodiscard]] Checkpoint checkpoint() const;
    void returnTo(const Checkpoint& checkpoint);
    [[nodiscard]] double carriedSize() const;
    [[nodiscard]] Input withRoomMade(Input input) const;
    [[nodiscard]] bool go(std::span<const Target> targets, const Done& isDone);
    void follow(const Route& route, const Done& isDone, Restrictions& restrictions);
    [[nodiscard]] bool walk(std::vector<glm::dvec3> way, const Done& isDone,
                            Restrictions& restrictions);
    [[nodiscard]] bool hopTo(const glm::dvec3& foot);
    [[nodiscard]] bool turnIn(std::size_t request);
    void avoid(const glm::dvec3& foot, Restrictions& restrictions) const;
    [[nodiscard]] std::optional<ProvedMove> tightestSqueeze() const;

    MoveGraph* m_graph;
    bool m_isHasty;
    bool m_wasCutShort = false;
    double m_longestDetour = HUGE_VAL;
    LevelSimulation m_game;
    std::vector<Tick> m_ticks;
    std::vector<Link*> m_links;
    std::size_t m_firstMeasuredTick = 0;
    std::size_t m_firstMeasuredLink = 0;
    std::map<std::size_t, int> m_kept; ///< How many of each type.
    std::optional<std::size_t> m_wantedType;
};

} // namespace slimewright::reach
