#pragma once

#include <slimewright/drawing.h>
#include <slimewright/dungeon.h>
#include <slimewright/dungeon_hud.h>
#include <slimewright/hud.h>
#include <slimewright/input.h>
#include <slimewright/play_mode.h>
#include <slimewright/result.h>
#include <slimewright/scene.h>
#include <slimewright/stage.h>
#include <slimewright/stage_hud.h>
#include <slimewright/world.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace slimewright {

/// Triangles, wound anticlockwise as seen from outside.
struct TriangleMesh {
    std::vector<Vector3> positions{};
    std::vector<Vector3> normals{};       ///< One for each position.
    std::vector<std::uint32_t> indices{}; ///< Three for each triangle.
};

/// Something that the rules decided during a tick.
struct Event {
    /// "jump", "coyoteJump", "land", "mantle", "attach", "detach", "respawn", "pickUp", "drop",
    /// "itemStripped", "inventoryFull", "requestDiscovered", "requestCompleted" or
    /// "capacityRaised". "crushed" says that a collider has left the slime no room. In a stage also
    /// "flip", "shrink", "dig", "raise", "switchOn", "switchOff", "checkpoint", "died" and
    /// "exitReached". In a dungeon "roomEntered", "doorRefused", "eat", "touch", "stuck", "push",
    /// "puzzleSolved", "buy", "caught", "bossBeaten" and "dungeonEntered". Ignore any other.
    std::string type{};
    /// The key of the item or request, or the id of the object, if any. For a death by no hazard it
    /// is "fall", "crush", "collapse" or "retry". In a dungeon it is the room, such as "3,4", or
    /// the door, the power-up, the chaser or the dungeon.
    std::string subject{};

    /// A jump's or a mantle's height in m, a landing's speed in m/s, or a count of items or points.
    double amount = 0.0;
    SlimeId slime = SlimeId::First;
};

/// One 2D slime alone, with its face.
struct SlimePicture {
    Drawing drawing{};
    Vector2 centre{}; ///< The place in the world that is the drawing's origin.
};

/// A square symbol for a dungeon's HUD: "coin", "mob", "goon", a room's type or a power-up's
/// effect. It is empty for any other name.
Drawing dungeonSymbol(const std::string& name, double pixels);

class GameData;

/// All of a Game's play at one tick, for Game::restore. It is kept in memory, and it shares with
/// the game whatever has not changed.
class Snapshot {
public:
    Snapshot();
    ~Snapshot();
    Snapshot(Snapshot&& other) noexcept;
    Snapshot& operator=(Snapshot&& other) noexcept;

private:
    friend class Game;

    struct State;
    std::unique_ptr<State> m_state;
};

/// One or more slimes being played in a level, a stage, a run of dungeons or a world of your own.
/// GameData::start makes it.
///
/// The same data, setup and inputs give the same game, bit for bit, on every platform. A Game needs
/// no GameData once made. Use each from one thread at a time.
class Game {
public:
    ~Game();
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Advances by one tick. Call it once for every tickSeconds() of time.
    void step(const Input& input);

    /// The same for a game that moves the player itself: the foot is now at `position`. Items and
    /// requests go on as usual, and the input's movement and jump are ignored.
    void stepAt(const Vector3& position, const Input& input = {});

    /// Takes in a changed export, with no restart. The player keeps their place, items and
    /// requests. It fails, and changes nothing, if what is being played is no longer there.
    Result<> reload(const GameData& data);

    /// The player's place, items and requests, as a short text for GameData::resume.
    [[nodiscard]] std::string save() const;

    [[nodiscard]] PlayMode mode() const;

    [[nodiscard]] double tickSeconds() const;

    /// How long play has gone on, in s. In a level or a stage, time in the pause menu is left out.
    [[nodiscard]] double seconds() const;

    /// Nothing until the slime has reached a stage's exit.
    [[nodiscard]] std::optional<Finish> finish() const;

    /// How many steps have been made.
    [[nodiscard]] int ticks() const;

    /// Sums up every frame so far. It is what the editor and `slimewright-cli replay` show.
    [[nodiscard]] std::string hash() const;

    /// The foot of the capsule that the player controls.
    [[nodiscard]] Vector3 position() const;

    /// The jump's charge, from 0 to 1.
    [[nodiscard]] double charge() const;

    /// What happened in the last step.
    [[nodiscard]] std::vector<Event> events() const;

    /// Moves the camera and the face on by so many seconds. Call it once for each picture, with the
    /// `blend` that the picture has. It has no effect on play.
    void animate(double seconds, double blend = 1.0);

    /// As of the last `animate`. In a level it keeps clear of walls.
    [[nodiscard]] Camera camera() const;

    /// The player's own adjustments to a level's camera: radians to the left and downward, and a
    /// factor on its distance.
    void turnCamera(double yaw, double pitch);
    void zoomCamera(double factor);

    /// The direction that the player means by forward, in radians to the left of -Z. It is 0 in a
    /// stage or a dungeon.
    [[nodiscard]] double cameraYaw() const;

    /// The swarm's spheres and look, with its face as of the last `animate`.
    [[nodiscard]] SlimeView slime(double blend = 1.0) const;

    /// What there is to draw of a 3D level. Ask again whenever `levelVersion` has changed.
    [[nodiscard]] std::vector<LevelPart> levelParts();

    /// It is 1 in each new Game, and rises whenever `levelParts` or `ground` changes.
    [[nodiscard]] int levelVersion() const;

    /// Builds the slime's surface. `blend` runs from 0, the tick before, to 1, the last tick.
    [[nodiscard]] TriangleMesh skin(double blend = 1.0);

    /// Those that lie in the level or are held, with the same `blend`.
    [[nodiscard]] std::vector<WorldItem> items(double blend = 1.0) const;

    [[nodiscard]] Hud hud() const;

    /// For hint pictures in your own look: render each once, and crop it with `centredSquare`.
    [[nodiscard]] std::vector<HintView> hintViews() const;

    /// A stage or a dungeon in the editor's own look, through the camera of the last `animate`. It
    /// is empty for a level.
    [[nodiscard]] Drawing drawing(const DrawingSurface& surface, double blend = 1.0);

    /// Each is empty in the other modes.
    [[nodiscard]] StageHud stageHud() const;
    [[nodiscard]] DungeonHud dungeonHud() const;

    /// For a stage in a look of your own, use the next two, which are empty for a level. A stage
    /// has no skin, items or charge, its position is the slime's centre, and `stepAt` is not meant
    /// for it.
    [[nodiscard]] bool isStage() const;
    [[nodiscard]] StageView stage(double blend = 1.0) const;

    /// From back to front.
    [[nodiscard]] std::vector<StageGround> ground() const;

    /// For a dungeon in a look of your own, use the view and the map, which are empty for a level
    /// or a stage. What is saved of it is the run as it was on entering the latest dungeon.
    [[nodiscard]] bool isDungeon() const;
    [[nodiscard]] DungeonView dungeon(double blend = 1.0) const;
    [[nodiscard]] DungeonMap dungeonMap() const; ///< Ask once for each depth.

    // Rollback.

    [[nodiscard]] Snapshot snapshot() const;

    /// The same into an earlier snapshot, whose memory is used again.
    void snapshot(Snapshot& into) const;

    /// Puts back every slime, collider, parameter and item, and the export that was being played.
    /// The camera stays. It fails only for a snapshot that was never taken.
    Result<> restore(const Snapshot& snapshot);

    // Your own world. All that follows is for a level or a stage, and a dungeon refuses it. A call
    // that fails changes nothing.

    /// A world holds up to a million.
    Result<ColliderId> addCollider(const ColliderSetup& setup);

    /// It travels there during the next step, and carries or pushes the slimes that it meets. A
    /// move of more than 5 m counts as placing it.
    Result<> moveCollider(ColliderId collider, const Pose& pose);

    /// It is there at once, and carries nothing.
    Result<> placeCollider(ColliderId collider, const Pose& pose);
    Result<> removeCollider(ColliderId collider);

    /// Attach points and splines for slimes to cling to. A move puts the first point there,
    /// and takes along any slime that is on it.
    Result<HoldId> addHold(const HoldSetup& setup);
    Result<> moveHold(HoldId hold, const Vector3d& position);
    Result<> removeHold(HoldId hold);

    /// A world holds up to 10,000. Items, requests, a stage's devices and the camera answer to the
    /// first slime alone, which cannot be removed.
    Result<SlimeId> addSlime(const SlimeSetup& setup);
    Result<> removeSlime(SlimeId slime);
    [[nodiscard]] std::vector<SlimeId> slimes() const;

    /// For any slime but the first, whose input `step` takes. It is held until the next call.
    Result<> setInput(SlimeId slime, const Input& input);

    /// In N·s. The slime's own steering then acts on its new velocity, which is at most 80 m/s.
    Result<> applyImpulse(SlimeId slime, const Vector3d& impulse);
    Result<> setVelocity(SlimeId slime, const Vector3d& velocity);

    /// Puts its foot there, at rest.
    Result<> teleport(SlimeId slime, const Vector3d& position);

    [[nodiscard]] Result<SlimeStatus> status(SlimeId slime = SlimeId::First) const;
    [[nodiscard]] Result<std::vector<SlimeContact>> contacts(SlimeId slime = SlimeId::First) const;
    [[nodiscard]] Result<std::vector<SlimeSphere>> spheres(SlimeId slime = SlimeId::First) const;

    /// The keys are those of the Inspector and of files, such as "jump.maxHeight". A text is as for
    /// `slimewright-cli set`. What you set here stays through a reload.
    Result<> setParameter(SlimeId slime, const std::string& key, double number);
    Result<> setParameter(SlimeId slime, const std::string& key, const std::string& text);
    [[nodiscard]] Result<double> parameter(SlimeId slime, const std::string& key) const;
    [[nodiscard]] Result<std::string> parameterText(SlimeId slime, const std::string& key) const;

    /// Over so many seconds of play, it turns into another of the project's slimes that has the
    /// same kind of body. It keeps its tick rate.
    Result<> blendTo(SlimeId slime, const std::string& name, double seconds);

    /// As `slime` and `skin`, for any swarm. A mesh that is given again keeps its memory, so a
    /// steady frame allocates nothing.
    [[nodiscard]] Result<SlimeView> slime(SlimeId slime, double blend = 1.0) const;
    Result<> skin(SlimeId slime, double blend, TriangleMesh& into);

    /// As `stage(blend).slime`, for any 2D slime.
    [[nodiscard]] Result<StageSlime> stageSlime(SlimeId slime, double blend = 1.0) const;

    /// Any 2D slime in the editor's look, to paint in a scene of your own.
    [[nodiscard]] Result<SlimePicture> slimePicture(SlimeId slime, double pixelsPerMetre,
                                                    double blend = 1.0) const;

private:
    friend class GameData;

    struct State;
    explicit Game(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace slimewright
