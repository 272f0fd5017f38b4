#pragma once

#include <QColor>
#include <QList>
#include <QRectF>
#include <QString>

class QPainter;

// Key hints, notices and the charge meter.

namespace slimewright {

struct KeyCap {
    QString label;
    bool isHeld = false;
};

/// Some keys, and what they do.
struct KeyHint {
    QList<KeyCap> keys;
    QString meaning;
};

/// Along the bottom of `area`, on as many rows as they need.
void paintKeyHints(QPainter& painter, const QRectF& area, const QList<KeyHint>& hints);

/// A short label with a coloured dot. Gives the space that it took.
QRectF paintChip(QPainter& painter, const QPointF& topLeft, const QString& text, const QColor& dot);

/// A message with a heading, at the top left of `area`.
void paintBanner(QPainter& painter, const QRectF& area, const QString& heading,
                 const QString& text);

/// A ring that fills with the charge, from 0 to 1, and says how high the jump would be.
void paintChargeMeter(QPainter& painter, const QPointF& centre, double radius, double charge,
                      double jumpHeight);

} // namespace slimewright
