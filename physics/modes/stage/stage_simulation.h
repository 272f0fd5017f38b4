#pragma once

#include "model/project/saved_game.h"
#include "model/project/slimes/world_settings.h"
#include "model/shape/shape_look.h"
#include "physics/bodies/side/side_body.h"
#include "physics/modes/open_world.h"
#include "physics/modes/stage/machinery.h"
#include "physics/world/copyable.h"
#include "physics/world/crowd.h"

namespace slimewright {

/// All that it takes to play a stage, and to draw it.
struct StageSetup {
    Level stage;
    Slime slime;    ///< A ring, with its rest outline, or a contour slime.
    ShapeLook look; ///< The outline, colour and face that a ring wears.

    bool hasCeiling = true; ///< A slime that falls upward, far above the stage, begins again.

    bool operator==(const StageSetup&) const = default;
};

/// A stage as a fixed-tick function: the setup and the inputs decide every frame. A copy goes on
/// exactly as the original would. Values out of range are played as the nearest in range.
class StageSimulation final : public OpenWorld {
public:
    explicit StageSimulation(StageSetup setup);

    void step(const Input& input);

    /// Takes in an edit with no restart. A slime with another kind of body begins at the
    /// checkpoint. Whatever was edited is as it began, and so ground that was edited is whole
    /// again.
    void change(StageSetup setup);

    /// Puts the slime there, and makes that its checkpoint.
    void startFrom(const Spawn& spawn);

    /// The last checkpoint, with the switches and crates as they were then.
    [[nodiscard]] SavedGame saved() const;
    void resume(const SavedGame& saved);

    /// For a script, which may dig and raise it.
    [[nodiscard]] Ground& ground() { return m_frame.world.ground; }

    [[nodiscard]] const StageSetup& setup() const { return *m_setup; }
    [[nodiscard]] const StageFrame& frame() const { return m_frame; }
    [[nodiscard]] int tick() const { return m_frame.tick; }
    [[nodiscard]] double tickSeconds() const { return setup().slime.world().tickSeconds(); }

    /// Those of the last step.
    [[nodiscard]] const PlayEvents& events() const { return m_events; }

    /// Sums up every frame so far, as 16 hexadecimal digits.
    [[nodiscard]] std::string hash() const;

    // stage_simulation_open.cpp
    [[nodiscard]] bool isFlat() const override { return true; }
    [[nodiscard]] CollisionWorld& collisionWorld() override { return m_ofGame; }
    void moveHold(HoldId id, const glm::dvec3& position) override
    {
        m_ofGame.moveHold(id, position);
    }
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

private:
    /// Any slime but the first. Crates are fixed to it.
    struct Other {
        SlimeId id = SlimeId::First;
        std::shared_ptr<const DressedSlime> slime;
        Copyable<SideBody> body;
        Spawn start;
        Input input;
    };

    /// What a death goes back to.
    struct Restart {
        Spawn spawn;
        StageWorld world;
        std::string checkpoint; ///< Its id, or empty for the start.
    };

    /// The slime must be a ring or a contour slime.
    static std::unique_ptr<SideBody> makeBody(const Slime& slime, const Spawn& spawn,
                                              const Surroundings& surroundings);

    /// A game's input code may hand in anything.
    static Input usable(Input input);

    [[nodiscard]] Surroundings surroundings() const;
    [[nodiscard]] bool hasFallenOut(const BodyPose& body) const;
    void adopt(StageSetup setup);

    void respawn();
    void play(const Input& input);
    void touchMarkers(const DeviceContext& context);
    void markCheckpoint(const LevelObject& checkpoint);
    [[nodiscard]] std::string causeOfDeath(const Input& input,
                                           std::optional<std::size_t> killer) const;

    // stage_simulation_open.cpp
    Other& other(SlimeId id);
    [[nodiscard]] const SideBody& body(SlimeId id) const;
    SideBody& editBody(SlimeId id);
    void keepTickRates();
    [[nodiscard]] bool isCrushedByGame(SlimeId id, std::string_view causeOfDeath) const;
    void playOthers(const std::vector<Obstacle>& blocks, const glm::dvec2& firstCentre);
    void keepApart(const std::vector<glm::dvec2>& before);
    void takePose(SlimeId id);

    std::shared_ptr<const StageSetup> m_setup;
    CollisionWorld m_ofGame;     ///< Its own colliders and holds, with no level.
    std::vector<Other> m_others; ///< In the order of their ids.
    std::uint32_t m_lastSlime = 0;
    std::vector<Connection> m_connections;
    double m_top = 0.0; ///< A slime that falls up past this begins again.
    Copyable<SideBody> m_body;
    Restart m_restart;
    std::shared_ptr<const Ground> m_designedGround; ///< Before the player dug or raised any.
    std::optional<Spawn> m_ownStart;                ///< In place of the stage's.
    StageFrame m_frame;
    PlayEvents m_events;
    bool m_wasRetryHeld = false;
    std::uint64_t m_hash = 0;
};

} // namespace slimewright
