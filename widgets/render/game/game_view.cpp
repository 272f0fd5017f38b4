#include "widgets/render/game/game_view.h"

#include "model/exchange/painting/drawing_painter.h"
#include "widgets/controls/basic/smooth_painting.h"
#include "widgets/render/game/dungeon_controls.h"
#include "widgets/render/game/game_hud.h"
#include "widgets/render/game/game_scenes.h"
#include "widgets/render/game/hint_pictures.h"
#include "widgets/render/game/key_positions.h"
#include "widgets/render/game/stage_controls.h"

#include <QPainter>

namespace slimewright {
namespace {

QList<KeyHint> levelHintsFor(bool hasGamepad, bool hasItems)
{
    const auto hint = [&](const char* keys, const char* buttons, const char* meaning) {
        KeyHint made{.meaning = meaning};
        for (const QString& label : QString(hasGamepad ? buttons : keys).split(',')) {
            made.keys.append(
                {!hasGamepad && label.size() == 1 ? capOf(label.front().toLatin1()) : label});
        }
        return made;
    };
    QList<KeyHint> hints = {hint("W,A,S,D", "Left stick", "Move"),
                            hint("Shift", "Trigger", "Surge"), hint("Space", "A", "Hold to jump"),
                            hint("Drag,Q,E", "Right stick", "Look")};
    if (hasItems) {
        hints.append(hint("Tab", "Start", "Inventory"));
    }
    if (!hasGamepad || !hasItems) {
        hints.append(hint("Esc", "Start", "Menu"));
    }
    return hints;
}

} // namespace

/// What is kept from one picture of a game to the next.
struct GameView::Art {
    Art(const GameData& data, Viewport& viewport)
        : scenes(data)
        , hints(viewport)
    {
    }

    GameScenes scenes;
    HintPictures hints;
    DrawingPainter drawings;
};

GameView::GameView() = default;
GameView::~GameView() = default;

void GameView::showGame(const GameData& data, Game& game)
{
    m_game = &game;
    m_art = std::make_unique<Art>(data, *this);
    refresh(0.0, 1.0);
}

void GameView::refresh(double seconds, double blend)
{
    m_blend = blend;
    m_game->animate(seconds, blend);
    switch (m_game->mode()) {
    case PlayMode::Level:
        setScene(m_art->scenes.sceneOf(*m_game, blend));
        break;
    case PlayMode::Stage:
    case PlayMode::Dungeon:
        update();
        break;
    }
}

std::optional<Input> GameView::takeInput(HeldKeys& keys, const Gamepad::State& pad)
{
    Input input;
    switch (m_game->mode()) {
    case PlayMode::Level:
        return takeLevelInput(keys, pad);
    case PlayMode::Stage:
        input = takeStageInput(keys, pad, m_game->stageHud());
        break;
    case PlayMode::Dungeon:
        input = takeDungeonInput(keys, pad);
        break;
    }
    return pad.buttons.paused ? std::nullopt : std::optional(input);
}

std::optional<Input> GameView::takeLevelInput(HeldKeys& keys, const Gamepad::State& pad)
{
    const bool isPaused = m_pauseMenu.isOpen();
    const double yaw = isPaused ? 0.0 : m_game->cameraYaw();
    const Input controls = combined(keys.takeInput(yaw), pad, yaw);

    // The pause menu has no use for the button that turns in, and a gamepad has no Esc.
    if (isPaused ? controls.turnIn : controls.paused && !m_game->hud().isNeeded()) {
        return std::nullopt;
    }
    return m_pauseMenu.steer(controls, isPaused ? m_game->hud() : Hud{});
}

QList<KeyHint> GameView::keyHints(const HeldKeys& keys) const
{
    constexpr double secondsOfLevelHints = 20.0;
    const KeyHint menu{{KeyCap{hasGamepad() ? "Start" : "Esc"}}, "Menu"};
    switch (m_game->mode()) {
    case PlayMode::Level:
        break;
    case PlayMode::Stage:
        return stageHintsFor(m_game->stageHud(), keys, hasGamepad()) << menu;
    case PlayMode::Dungeon:
        return dungeonHintsFor(m_game->dungeonHud(), keys, hasGamepad()) << menu;
    }
    return m_game->seconds() < secondsOfLevelHints
               ? levelHintsFor(hasGamepad(), m_game->hud().isNeeded())
               : QList<KeyHint>();
}

void GameView::paintEvent(QPaintEvent* event)
{
    switch (m_game != nullptr ? m_game->mode() : PlayMode::Level) {
    case PlayMode::Level:
        Viewport::paintEvent(event);
        break;
    case PlayMode::Stage:
        paintSmoothly(*this, [this](QPainter& painter) { paintStage(painter); });
        break;
    case PlayMode::Dungeon:
        paintSmoothly(*this, [this](QPainter& painter) { paintDungeon(painter); });
        break;
    }
}

void GameView::paintHud(QPainter& painter, const Scene& scene, const Projection& projection)
{
    if (showsHud()) {
        paintChargeMeter(painter, scene, projection);
    }
    if (showsHud() && scene.quests) {
        const auto hintOf = [&](const ItemInfo& item) {
            const QImage stored = storedHintOf(item);
            return stored.isNull() ? m_art->hints.squareOf(item, scene) : stored;
        };
        paintGameHud(
            {painter, rect(), {m_art->scenes.icons(), hintOf}, hudButtonsFor(hasGamepad())}, scene,
            projection, m_pauseMenu);
    }
    paintOver(painter);
}

void GameView::paintStage(QPainter& painter)
{
    m_art->drawings.paint(painter, m_game->drawing(drawingSurfaceOf(*this), m_blend));
    if (showsHud()) {
        paintStageHud(painter, rect(), m_game->stageHud());
    }
    paintOver(painter);
}

void GameView::paintDungeon(QPainter& painter)
{
    m_art->drawings.paint(painter, m_game->drawing(drawingSurfaceOf(*this), m_blend));
    if (showsHud()) {
        paintDungeonHud(painter, rect(), m_game->dungeonHud(), hasGamepad());
    }
    paintOver(painter);
}

} // namespace slimewright
