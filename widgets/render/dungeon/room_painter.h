#pragma once

#include "physics/modes/dungeon/dungeon_frame.h"
#include "widgets/render/dungeon/grid_view.h"

#include <QImage>
#include <QPainter>

namespace slimewright {

/// Paints the room that the player is in. It keeps the picture of what does not move.
class RoomPainter {
public:
    /// Fills `whole`, with the room as large as fits in `area`.
    void paint(QPainter& painter, const QRectF& whole, const QRectF& area,
               const DungeonFrame& frame);

private:
    /// What the kept picture is of.
    struct Subject {
        std::shared_ptr<const RoomPlan> plan;
        Colour stone;
        bool isPuzzleUp = false;
        int pitch = 0; ///< In the device's pixels.

        bool operator==(const Subject&) const = default;
    };

    Subject m_subject;
    QImage m_ground;
};

} // namespace slimewright
