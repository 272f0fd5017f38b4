// What the game does differently in a stage.

#include "app/player/game/game_window.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/render/game/game_hud.h"
#include "widgets/render/game/stage_controls.h"

namespace slimewright {

void GameWindow::advanceStage(StageRun& run, double seconds)
{
    constexpr double secondsOfCheering = 2.5;
    run.advance(seconds, [this] { return nextInput(); });
    if (run.takeNews()) {
        save();
    }
    const StageFrame& frame = run.simulation().frame();
    if (m_screen == Screen::Level &&
        frame.seconds > frame.finishedAt.value_or(HUGE_VAL) + secondsOfCheering) {
        openGameMenu();
    }
    update();
}

void GameWindow::paintStage(QPainter& painter, StageRun& run)
{
    const QRectF area = rect().adjusted(14, 14, -14, -14);
    const bool hasGamepad = m_gamepad.isConnected();
    run.paint(painter, size());
    if (m_menu.isOpen()) {
        m_menu.paint({painter, rect(), {}, hudButtonsFor(hasGamepad)}, hasGamepad);
    } else {
        paintStageHud(painter, rect(), run.simulation().frame());
        paintFooter(painter, area,
                    stageHintsFor(run.simulation().setup().slime, m_keys, hasGamepad));
    }
    paintNotice(painter);
}

QString GameWindow::progressInStage(const std::string& stage, const SavedGame& saved) const
{
    const Level& level = m_export.project().levels.at(stage);
    const std::optional<std::size_t> checkpoint = level.indexOf(saved.checkpoint);
    return checkpoint ? "From " + toQt(level.objects[*checkpoint].name) : "A side-view stage";
}

} // namespace slimewright
