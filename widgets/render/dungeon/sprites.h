#pragma once

#include "model/project/dungeon_layout.h"
#include "model/project/table.h"
#include "model/shape/shape_drawing.h"

#include <QPainter>

namespace slimewright {

// What lives in a dungeon, for play and for maps. Each is drawn about a centre, in pixels.

inline constexpr QColor mobColour(255, 196, 84);
inline constexpr QColor goonColour(232, 88, 104);
inline constexpr QColor coinColour(255, 214, 92);

QPen roundPen(const QColor& colour, double width);

/// A round grub. `gaze` is where it looks, up to 1 long.
void paintMob(QPainter& painter, const QPointF& centre, double radius, const QPointF& gaze = {});

/// A ball of spikes.
void paintGoon(QPainter& painter, const QPointF& centre, double radius, const QPointF& gaze = {},
               bool isDazed = false);

/// A flame with its tail behind it. The angle is in radians.
void paintChaser(QPainter& painter, const QPointF& centre, double radius, double angle,
                 const QColor& colour, bool isAwake, double seconds);

/// The shape, scaled so that its usual radius is that.
void paintSlime(QPainter& painter, const QPointF& centre, double radius, const ShapeLook& look,
                const Wobble& wobble = {}, const QSizeF& stretch = {1.0, 1.0});

void paintCoin(QPainter& painter, const QPointF& centre, double radius);

/// A disc with a sign for the effect.
void paintPowerUp(QPainter& painter, const QPointF& centre, double radius, PowerUp::Effect effect);

/// A flag, a piece or a crown. A normal room has none.
void paintRoomSign(QPainter& painter, const QPointF& centre, double radius, RoomType type,
                   const QColor& colour);

/// Bold, of that height, about the centre.
void paintLabel(QPainter& painter, const QPointF& centre, double height, const QString& text,
                const QColor& colour);

/// The same on a rounded plate.
void paintPlate(QPainter& painter, const QPointF& centre, double height, const QString& text,
                const QColor& ink, const QColor& fill, const QColor& edge);

} // namespace slimewright
