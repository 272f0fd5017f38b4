#pragma once

#include "widgets/render/stage/sketch.h"

#include <functional>

namespace slimewright {

/// A square that repeats, fixed in the plane as the view moves. It is painted again only when its
/// name or the view's scale changes.
///
/// `paintSquare` is given a sketch from the square's lower left corner. `depth` is how far the
/// texture moves with the plane: at 1 wholly, and less for what is farther off.
QBrush textureOf(const QString& name, double metres, const PlaneView& view, double pixelRatio,
                 double depth, const std::function<void(const Sketch&)>& paintSquare);

} // namespace slimewright
