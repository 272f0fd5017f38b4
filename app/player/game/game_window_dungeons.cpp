// What the game does differently in a dungeon.

#include "app/player/game/game_window.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/render/game/dungeon_controls.h"
#include "widgets/render/game/game_hud.h"

#include <QRandomGenerator>

namespace slimewright {
namespace {

constexpr std::string_view dungeonPrefix = "dungeons/";

} // namespace

std::string GameWindow::slotOfDungeon(const std::string& dungeon)
{
    return std::string(dungeonPrefix) + dungeon;
}

std::string GameWindow::dungeonOfSlot(const std::string& slot)
{
    return slot.starts_with(dungeonPrefix) ? slot.substr(dungeonPrefix.size()) : std::string();
}

Result<> GameWindow::playDungeon(const std::string& dungeon, std::optional<int> seed)
{
    return seed ? begin(Screen::Level, slotOfDungeon(dungeon), SavedGame{.seed = *seed})
                : play(slotOfDungeon(dungeon));
}

/// A new run has a seed of its own, so that no two are alike.
Replay GameWindow::subjectOf(const std::string& slot, const std::optional<SavedGame>& saved)
{
    constexpr int seeds = 1'000'000;
    const std::string dungeon = dungeonOfSlot(slot);
    if (dungeon.empty()) {
        return {.level = slot};
    }
    return {.seed = saved ? saved->seed : QRandomGenerator::global()->bounded(1, seeds),
            .isOfDungeon = true,
            .dungeon = dungeon};
}

/// Behind the title nothing may happen to the slime, so time stands still.
void GameWindow::advanceDungeon(DungeonRun& run, double seconds)
{
    if (m_screen == Screen::Title) {
        return;
    }
    run.advance(seconds, [this] { return nextInput(); });
    if (run.takeNews()) {
        save();
    }
    update();
}

void GameWindow::paintDungeon(QPainter& painter, DungeonRun& run)
{
    const QRectF area = rect().adjusted(14, 14, -14, -14);
    const bool hasGamepad = m_gamepad.isConnected();
    const DungeonFrame& frame = run.simulation().frame();
    run.paint(painter, rect());
    if (m_menu.isOpen()) {
        m_menu.paint({painter, rect(), {}, hudButtonsFor(hasGamepad)}, hasGamepad);
    } else {
        paintDungeonHud(painter, rect(), run.simulation().setup(), frame, hasGamepad);
        paintFooter(painter, area, dungeonHintsFor(frame, m_keys, hasGamepad));
    }
    paintNotice(painter);
}

} // namespace slimewright
