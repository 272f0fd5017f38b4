#pragma once

#include "physics/modes/dungeon/dungeon_frame.h"

#include <slimewright/drawing.h>

namespace slimewright {

/// Draws the room that the player is in. It keeps what does not move as a sprite.
class RoomArt {
public:
    Drawing drawingOf(const DrawingSurface& surface, const DungeonFrame& frame);

private:
    /// What the kept sprite is of.
    struct Subject {
        std::shared_ptr<const RoomPlan> plan;
        Colour stone;
        bool isPuzzleUp = false;

        bool operator==(const Subject&) const = default;
    };

    Subject m_subject;
    std::shared_ptr<const Sprite> m_ground;
};

} // namespace slimewright
