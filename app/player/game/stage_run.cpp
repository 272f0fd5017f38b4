#include "app/player/game/stage_run.h"

namespace slimewright {

StageRun::StageRun(StageSetup setup, const std::optional<SavedGame>& saved)
    : m_simulation(std::move(setup))
{
    if (saved) {
        m_simulation.resume(*saved);
    }
    m_previousFrame = m_shown = m_simulation.frame();
    m_centre = m_camera.update(m_shown.body, 0.0);
}

void StageRun::reload(StageSetup setup)
{
    m_simulation.change(std::move(setup));
    m_previousFrame = m_shown = m_simulation.frame();
}

void StageRun::advance(double seconds, const NextInput& nextInput)
{
    m_clock.advance(seconds, m_simulation.tickSeconds(), nextInput, [this](const Input& input) {
        m_previousFrame = m_simulation.frame();
        m_simulation.step(input);
        for (const PlayEvent& event : m_simulation.events()) {
            m_hasNews = m_hasNews || event.type == PlayEvent::Type::Checkpoint;
            if (event.type == PlayEvent::Type::Respawn) {
                m_camera.cut();
            }
        }
    });
    m_shown = interpolate(m_previousFrame, m_simulation.frame(), m_clock.fraction());
    m_centre = m_camera.update(m_shown.body, seconds);
}

void StageRun::paint(QPainter& painter, const QSizeF& size)
{
    m_painter.paint(painter, PlaneView::showing(m_centre, StageCamera::size, size),
                    m_simulation.setup(), m_shown);
}

} // namespace slimewright
