#include "app/player/game/dungeon_run.h"

#include "widgets/render/game/dungeon_controls.h"

namespace slimewright {

DungeonRun::DungeonRun(DungeonSetup setup, const std::optional<SavedGame>& saved)
    : m_simulation(std::move(setup))
{
    if (saved) {
        m_simulation.resume(*saved);
    }
}

void DungeonRun::reload(DungeonSetup setup)
{
    m_simulation.change(std::move(setup));
    m_previousFrame = m_simulation.frame();
}

void DungeonRun::advance(double seconds, const NextInput& nextInput)
{
    m_clock.advance(
        seconds, DungeonSimulation::tickSeconds(), nextInput, [this](const Input& input) {
            m_previousFrame = m_simulation.frame();
            m_simulation.step(input);
            m_hasNews = m_hasNews || m_simulation.frame().floor != m_previousFrame.floor;
        });
}

void DungeonRun::paint(QPainter& painter, const QRectF& view)
{
    m_painter.paint(painter, view, roomAreaOf(view),
                    interpolate(m_previousFrame, m_simulation.frame(), m_clock.fraction()));
}

} // namespace slimewright
