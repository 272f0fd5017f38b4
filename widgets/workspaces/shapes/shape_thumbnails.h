#pragma once

#include "model/shape/combos.h"

#include <QIcon>

namespace slimewright {

/// Paints a slime from a cache of small pictures.
void paintThumbnail(QPainter& painter, const ShapeLook& look, const QRect& rect);

/// Sharp at up to that many pixels, on any screen.
QIcon iconOf(const ShapeLook& look, int side);

/// The mark of a pair's state. A computed pair has none.
QIcon iconOf(PairState state);

/// A few words on a pair's state.
QString summaryOf(const PairEntry& entry);

} // namespace slimewright
