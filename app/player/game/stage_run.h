#pragma once

#include "app/player/game/tick_clock.h"
#include "physics/modes/stage/stage_camera.h"
#include "widgets/render/stage/stage_painter.h"

namespace slimewright {

/// One stage as it runs: the game against the clock, and its picture.
class StageRun {
public:
    /// It goes on from the saved game, if there is one.
    StageRun(StageSetup setup, const std::optional<SavedGame>& saved);

    /// Takes in an edited stage and slime, with no restart.
    void reload(StageSetup setup);
    void advance(double seconds, const NextInput& nextInput);
    void paint(QPainter& painter, const QSizeF& size);

    /// Whether a checkpoint has been reached since this was last asked.
    bool takeNews() { return std::exchange(m_hasNews, false); }

    [[nodiscard]] const StageSimulation& simulation() const { return m_simulation; }

private:
    StageSimulation m_simulation;
    TickClock m_clock;
    StageFrame m_previousFrame;
    StageFrame m_shown;
    StageCamera m_camera;
    glm::dvec2 m_centre{0.0};
    StagePainter m_painter;
    bool m_hasNews = false;
};

} // namespace slimewright
