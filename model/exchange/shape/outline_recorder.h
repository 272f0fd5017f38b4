#pragma once

#include "model/exchange/shape/svg_outlines.h"

#include <functional>

class QPainter;
class QRectF;

namespace slimewright {

/// The closed shapes that `paint` fills or strokes, in its order. The page says how fine they need
/// to be. Text and pictures are left out.
std::vector<SvgOutline> recordOutlines(const QRectF& page,
                                       const std::function<void(QPainter&)>& paint);

} // namespace slimewright
