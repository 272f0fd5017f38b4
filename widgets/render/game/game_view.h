#pragma once

#include "widgets/render/game/gamepad.h"
#include "widgets/render/game/held_keys.h"
#include "widgets/render/hud/hud_painter.h"
#include "widgets/render/hud/pause_menu.h"
#include "widgets/render/viewport/viewport.h"

#include <slimewright/game_data.h>

namespace slimewright {

/// Draws a Game of any mode with its HUD, and turns the keys and the gamepad into its input. This
/// header needs only the runtime's public ones, so that the reference game can be built on it.
class GameView : public Viewport {
public:
    GameView();
    ~GameView() override;

protected:
    /// Call it for each new game, and after each reload. The game must last until the next call.
    void showGame(const GameData& data, Game& game);

    /// Moves the camera on by so many seconds, and draws the game with that blend.
    void refresh(double seconds, double blend);

    /// One tick of input, or nothing if the player has asked for the game's own menu.
    std::optional<Input> takeInput(HeldKeys& keys, const Gamepad::State& pad);

    /// The keys that are worth showing just now.
    [[nodiscard]] QList<KeyHint> keyHints(const HeldKeys& keys) const;

    /// The inventory and the requests. Only a level has it.
    [[nodiscard]] PauseMenu& pauseMenu() { return m_pauseMenu; }

    /// Paints over the game and its HUD. It may be called on another thread, while this one waits.
    virtual void paintOver(QPainter& painter) = 0;

    [[nodiscard]] virtual bool showsHud() const = 0;
    [[nodiscard]] virtual bool hasGamepad() const = 0;

    /// An item's hint picture. If it is null, the view takes one itself.
    virtual QImage storedHintOf(const ItemInfo& item) = 0;

    void paintEvent(QPaintEvent* event) override;

private:
    void paintHud(QPainter& painter, const Scene& scene, const Projection& projection) final;
    void paintStage(QPainter& painter);
    void paintDungeon(QPainter& painter);
    std::optional<Input> takeLevelInput(HeldKeys& keys, const Gamepad::State& pad);

    struct Art;

    Game* m_game = nullptr;
    std::unique_ptr<Art> m_art;
    double m_blend = 1.0;
    PauseMenu m_pauseMenu;
};

} // namespace slimewright
