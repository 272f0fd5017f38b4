#pragma once

#include "physics/lab/trial_result.h"

#include <QColor>

class QPainter;
class QRect;
class QRectF;

namespace slimewright {

/// Okabe and Ito's hues, which colour-blind people can tell apart, toned down for large areas.
QColor colourOf(Verdict verdict);

/// Each verdict but stable has a hatching too, so that none is shown by colour alone.
void paintHatching(QPainter& painter, const QRectF& rect, Verdict verdict);

/// A swatch and a name for each, from the left of the rectangle. It gives the width that it used.
int paintVerdictKey(QPainter& painter, const QRect& rect, std::span<const Verdict> verdicts,
                    bool hasColours);

} // namespace slimewright
