#pragma once

#include "widgets/render/viewport/strokes.h"

namespace slimewright {

struct LevelObject;
struct Workings;

/// Shows why each rule of movement did or did not apply.
void paintRules(QPainter& painter, const Workings& workings, const Projection& projection);

void paintJumpArcs(QPainter& painter, const Workings& workings, const Projection& projection);

/// The outline of a box or a sphere of a handle's volume.
void addVolume(Strokes& strokes, const LevelObject& part);

inline constexpr QRgb holdColour = 0xb35c00;
inline constexpr QRgb volumeColour = 0x1668c8;

} // namespace slimewright
