#pragma once

#include <QPainter>

namespace slimewright {

// What the editor's maps and puzzles are marked with.

QPen roundPen(const QColor& colour, double width);

/// Bold, of that height, about the centre.
void paintLabel(QPainter& painter, const QPointF& centre, double height, const QString& text,
                const QColor& colour);

/// The sizes that a door passes, on a plate in the theme's colours.
void paintSizes(QPainter& painter, const QPointF& centre, double height, std::string sizes);

} // namespace slimewright
