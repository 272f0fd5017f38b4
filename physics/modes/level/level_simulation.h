#pragma once

#include "model/project/level.h"
#include "model/project/saved_game.h"
#include "physics/bodies/swarm/swarm_body.h"
#include "physics/bodies/swarm/swarm_measures.h"
#include "physics/modes/level/level_frame.h"
#include "physics/modes/open_world.h"
#include "physics/modes/quests/quests.h"

namespace slimewright {

/// What decides play, besides the inputs.
struct LevelSetup {
    Level level; ///< With its prefabs `expanded`.
    SwarmSlime slime;
    std::uint64_t seed = 1;
    bool hasSpheres = true; ///< Without them the rules run alone, with the same outcome.
    Meshes meshes;
    Tables tables = emptyTables();
};

/// The game, as a fixed-tick function. One setup and one list of inputs give the same frames, bit
/// for bit. A copy goes on exactly as the original would. Values out of range are played as the
/// nearest in range.
class LevelSimulation final : public OpenWorld {
public:
    explicit LevelSimulation(const LevelSetup& setup);

    /// A copy that goes on from this tick by the rules alone, and shares the level.
    [[nodiscard]] LevelSimulation withoutSpheres() const;

    /// Gives a simulation that has none its spheres, heaped round the capsule.
    void addSpheres(std::uint64_t seed);

    void step(const Input& input);

    /// A tick in which a game's own controller has moved the capsule there. The rules of movement
    /// are left out.
    void stepAt(const glm::dvec3& foot, const Input& input);

    /// All but its level and slime, whose keys are not known here.
    [[nodiscard]] SavedGame saved() const;

    /// Before the first tick, goes on from there.
    void resume(const SavedGame& saved);

    /// These take effect on the next tick, with no restart.
    void setSlime(const SwarmSlime& slime);
    void setLevel(const Level& level, const Meshes& meshes = {},
                  const Tables& tables = emptyTables());

    /// Makes the spheres act as in that state whatever the capsule does, or as usual again.
    void previewState(std::optional<SlimeState> state) { first().previewState(state); }

    /// Where it comes back to after a fall, until the level is next set.
    void setStart(const glm::dvec3& foot, const glm::dvec3& heading);

    /// The same, and puts the whole slime there, at rest.
    void startFrom(const glm::dvec3& foot, const glm::dvec3& heading);

    /// Moves the capsule at once. The spheres follow as usual.
    void moveCapsuleTo(const glm::dvec3& foot);

    /// Sets the charge of a jump that is being held, more exactly than whole ticks can.
    void setCharge(double charge);

    /// Moves the capsule and the spheres as one, and throws them.
    void launch(const glm::dvec3& offset, const glm::dvec3& velocity);

    [[nodiscard]] int tick() const { return m_tick; }
    [[nodiscard]] double seconds() const { return m_seconds; }
    [[nodiscard]] const SwarmSlime& slime() const { return first().slime(); }
    [[nodiscard]] const Capsule& capsule() const { return first().capsule(); }
    [[nodiscard]] SlimeState shownState() const { return first().shownState(); }
    [[nodiscard]] const glm::dvec3& startPosition() const { return first().startFoot; }
    [[nodiscard]] std::span<const Sphere> spheres() const;
    [[nodiscard]] SwarmMeasures measures() const;
    [[nodiscard]] std::size_t spheresWithin(double radius, const glm::dvec3& point) const;
    [[nodiscard]] const QuestState& quests() const { return m_quests.state(); }

    /// `blend` runs from 0, the tick before, to 1, the last tick.
    [[nodiscard]] LevelFrame frame(double blend = 1.0, SlimeId id = SlimeId::First) const;

    [[nodiscard]] const CollisionWorld& world() const { return m_world; }

    /// Those of the last tick.
    [[nodiscard]] std::span<const PlayEvent> events() const { return m_events; }

    /// Sums up every frame so far, as 16 hexadecimal digits.
    [[nodiscard]] std::string hash() const;

    // level_simulation_open.cpp
    [[nodiscard]] bool isFlat() const override { return false; }
    [[nodiscard]] CollisionWorld& collisionWorld() override { return m_world; }
    void moveHold(HoldId id, const glm::dvec3& position) override;
    [[nodiscard]] std::vector<SlimeId> slimeIds() const override;
    [[nodiscard]] bool hasSlime(SlimeId id) const override;
    SlimeId addSlime(const DressedSlime& slime, const glm::dvec3& foot,
                     std::uint64_t seed) override;
    void removeSlime(SlimeId id) override;
    void holdInput(SlimeId id, const Input& input) override;
    void retune(SlimeId id, const DressedSlime& slime) override;
    void addVelocity(SlimeId id, const glm::dvec3& change) override;
    void setVelocity(SlimeId id, const glm::dvec3& velocity) override;
    void teleport(SlimeId id, const glm::dvec3& foot) override;
    [[nodiscard]] Slime slimeOf(SlimeId id) const override;
    [[nodiscard]] SlimeStatus statusOf(SlimeId id) const override;
    [[nodiscard]] std::vector<SlimeContact> contactsOf(SlimeId id) const override;
    [[nodiscard]] std::vector<SlimeSphere> spheresOf(SlimeId id) const override;
    [[nodiscard]] const SwarmBody& body(SlimeId id) const;

private:
    [[nodiscard]] SwarmBody& first() { return m_bodies.front(); }
    [[nodiscard]] const SwarmBody& first() const { return m_bodies.front(); }
    SwarmBody& editBody(SlimeId id);

    /// With a foot, the first slime is carried there.
    void advance(const Input& input, const std::optional<glm::dvec3>& foot);
    void keepApart(bool isFirstFixed);
    [[nodiscard]] QuestTick questTick();
    void addFrameToHash();

    CollisionWorld m_world;
    std::string m_startId;
    double m_fallHeight = 0.0;
    std::vector<SwarmBody> m_bodies; ///< In the order of their ids.
    std::uint32_t m_lastSlime = 0;
    Scratch<Crowd> m_crowd;

    Quests m_quests;
    std::vector<PlayEvent> m_events;
    int m_tick = 0;
    double m_seconds = 0.0;
    double m_secondsBefore = 0.0;
    std::uint64_t m_hash = 0;
};

} // namespace slimewright
