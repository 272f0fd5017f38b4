#pragma once

#include "app/player/game/tick_clock.h"
#include "physics/modes/dungeon/dungeon_simulation.h"
#include "widgets/render/dungeon/room_painter.h"

namespace slimewright {

/// A run of dungeons: the game against the clock, and its picture.
class DungeonRun {
public:
    /// It goes on from the saved game, if there is one.
    DungeonRun(DungeonSetup setup, const std::optional<SavedGame>& saved);

    /// Takes in an edited project. The dungeon begins again only if its layout has changed.
    void reload(DungeonSetup setup);

    void advance(double seconds, const NextInput& nextInput);
    void paint(QPainter& painter, const QRectF& view);

    /// Whether a dungeon has been entered since this was last asked.
    bool takeNews() { return std::exchange(m_hasNews, false); }

    [[nodiscard]] const DungeonSimulation& simulation() const { return m_simulation; }

private:
    DungeonSimulation m_simulation;
    TickClock m_clock;
    DungeonFrame m_previousFrame;
    RoomPainter m_painter;
    bool m_hasNews = false;
};

} // namespace slimewright
