#pragma once

#include "physics/modes/dungeon/dungeon_frame.h"
#include "widgets/render/dungeon/grid_view.h"

#include <QPainter>

namespace slimewright {

/// A burst of drops, and a word that floats up and fades.
void paintFlash(QPainter& painter, const GridView& view, const DungeonFrame& frame,
                const Flash& flash);

} // namespace slimewright
