#pragma once

#include "model/project/saved_game.h"
#include "physics/world/play_event.h"

#include <slimewright/game.h>

namespace slimewright {

struct DungeonSetup;
struct LevelSetup;
struct StageSetup;

/// What is behind a Game: a level, a stage or a run of dungeons. The functions mean what Game's
/// do, and what only one of them has is empty for the others.
class Playing {
public:
    Playing() = default;
    virtual ~Playing() = default;
    Playing(const Playing&) = delete;
    Playing& operator=(const Playing&) = delete;

    virtual void step(const Input& input) = 0;
    virtual void stepAt(const Vector3& /*position*/, const Input& input) { step(input); }
    [[nodiscard]] virtual SavedGame saved() const = 0;
    virtual void resume(const SavedGame& saved) = 0;
    [[nodiscard]] virtual double tickSeconds() const = 0;
    [[nodiscard]] virtual int ticks() const = 0;
    [[nodiscard]] virtual std::string hash() const = 0;
    [[nodiscard]] virtual Vector3 position() const = 0;
    [[nodiscard]] virtual std::span<const PlayEvent> events() const = 0;

    [[nodiscard]] virtual double charge() const { return 0.0; }
    [[nodiscard]] virtual TriangleMesh skin(double /*blend*/) { return {}; }
    [[nodiscard]] virtual std::vector<WorldItem> items(double /*blend*/) const { return {}; }
    [[nodiscard]] virtual Hud hud() const { return {}; }
    [[nodiscard]] virtual std::vector<HintView> hintViews() const { return {}; }

    [[nodiscard]] virtual bool isStage() const { return false; }
    [[nodiscard]] virtual StageView stage(double /*blend*/) const { return {}; }
    [[nodiscard]] virtual std::vector<StageGround> ground() const { return {}; }

    [[nodiscard]] virtual bool isDungeon() const { return false; }
    [[nodiscard]] virtual DungeonView dungeon(double /*blend*/) const { return {}; }
    [[nodiscard]] virtual DungeonMap dungeonMap() const { return {}; }
};

std::unique_ptr<Playing> playingOf(const LevelSetup& setup);
std::unique_ptr<Playing> playingOf(const StageSetup& setup);
std::unique_ptr<Playing> playingOf(const DungeonSetup& setup);

} // namespace slimewright
