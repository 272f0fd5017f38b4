#include "widgets/render/hud/hud_painter.h"

#include "widgets/render/hud/hud_canvas.h"

#include <QPainter>

namespace slimewright {
namespace {

using hud::glass;
using hud::ink;
using hud::lit;
using hud::softInk;

constexpr double rowHeight = 28.0;
constexpr double hintPadding = 10.0;
constexpr double hintCapHeight = 18.0;
constexpr double capGap = 2.0;

void paintGlass(QPainter& painter, const QRectF& rect)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(glass);
    painter.drawRoundedRect(rect, 7.0, 7.0);
}

double widthOf(const QPainter& painter, const QString& text)
{
    return painter.fontMetrics().horizontalAdvance(text);
}

double widthOf(const QPainter& painter, const KeyCap& key)
{
    return std::max(hintCapHeight, widthOf(painter, key.label) + 9.0);
}

double widthOf(const QPainter& painter, const KeyHint& hint)
{
    double width = widthOf(painter, hint.meaning) + 4.0 + hintPadding;
    for (const KeyCap& key : hint.keys) {
        width += widthOf(painter, key) + capGap;
    }
    return width;
}

void paintHint(QPainter& painter, QPointF corner, const KeyHint& hint)
{
    for (const KeyCap& key : hint.keys) {
        const QRectF cap(corner.x(), corner.y() + 0.5 * (rowHeight - hintCapHeight),
                         widthOf(painter, key), hintCapHeight);
        painter.setPen(Qt::NoPen);
        painter.setBrush(key.isHeld ? lit : QColor(255, 255, 255, 44));
        painter.drawRoundedRect(cap, 4.0, 4.0);
        painter.setPen(key.isHeld ? QColor(Qt::black) : ink);
        painter.drawText(cap, Qt::AlignCenter, key.label);
        corner.rx() += cap.width() + capGap;
    }
    painter.setPen(softInk);
    painter.drawText(QRectF(corner.x() + 4.0, corner.y(),
                            widthOf(painter, hint.meaning) + hintPadding, rowHeight),
                     Qt::AlignVCenter, hint.meaning);
}

} // namespace

void paintKeyHints(QPainter& painter, const QRectF& area, const QList<KeyHint>& hints)
{
    QList<QPointF> corners;
    QPointF next(hintPadding, 0.0);
    QSizeF size;
    for (const KeyHint& hint : hints) {
        const double width = widthOf(painter, hint);
        if (next.x() + width > area.width() && !corners.isEmpty()) {
            next = {hintPadding, next.y() + hintCapHeight + 4.0};
        }
        corners.append(next);
        size = size.expandedTo({next.x() + width, next.y() + rowHeight});
        next.rx() += width + 4.0;
    }

    const QPointF origin(area.left(), area.bottom() - size.height());
    paintGlass(painter, {origin, size});
    for (qsizetype index = 0; index < hints.size(); ++index) {
        paintHint(painter, origin + corners[index], hints[index]);
    }
}

QRectF paintChip(QPainter& painter, const QPointF& topLeft, const QString& text, const QColor& dot)
{
    constexpr double dotSpace = 14.0;
    const QRectF chip(topLeft,
                      QSizeF(widthOf(painter, text) + dotSpace + 2.0 * hintPadding, rowHeight));
    paintGlass(painter, chip);
    painter.setBrush(dot);
    painter.drawEllipse(QPointF(chip.left() + hintPadding + 4.0, chip.center().y()), 4.0, 4.0);
    painter.setPen(ink);
    painter.drawText(chip.adjusted(hintPadding + dotSpace, 0.0, 0.0, 0.0), Qt::AlignVCenter, text);
    return chip;
}

void paintBanner(QPainter& painter, const QRectF& area, const QString& heading, const QString& text)
{
    constexpr double widest = 300.0;
    QFont bold = painter.font();
    bold.setWeight(QFont::DemiBold);
    const QRectF room(area.left() + hintPadding, area.top() + hintPadding,
                      std::min(widest, area.width()) - 2.0 * hintPadding, area.height());
    const QRectF headingRect = QFontMetricsF(bold).boundingRect(room, Qt::TextWordWrap, heading);
    const QRectF textRoom = room.translated(0.0, headingRect.height() + 4.0);
    const QRectF textRect = painter.boundingRect(textRoom, Qt::TextWordWrap, text);

    paintGlass(painter, headingRect.united(textRect).adjusted(-hintPadding, -hintPadding,
                                                              hintPadding, hintPadding));
    painter.save();
    painter.setPen(softInk);
    painter.drawText(textRoom, Qt::TextWordWrap, text);
    painter.setPen(ink);
    painter.setFont(bold);
    painter.drawText(room, Qt::TextWordWrap, heading);
    painter.restore();
}

void paintChargeMeter(QPainter& painter, const QPointF& centre, double radius, double charge,
                      double jumpHeight)
{
    constexpr int top = 90 * 16;
    constexpr double fullTurn = -360.0 * 16.0;
    const QRectF ring(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    const bool isFull = charge >= 1.0;
    const QColor colour = isFull ? QColor(255, 214, 64) : ink;

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(18, 22, 28, 130), 11.0));
    painter.drawEllipse(ring);
    painter.setPen(QPen(colour, 6.0, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(ring, top, static_cast<int>(fullTurn * charge));

    const QString label = QString(isFull ? "Full: %1 m" : "%1 m").arg(jumpHeight, 0, 'f', 1);
    const double width = widthOf(painter, label) + 2.0 * hintPadding;
    const QRectF tag(centre.x() - 0.5 * width, ring.top() - 34.0, width, 22.0);
    paintGlass(painter, tag);
    painter.setPen(colour);
    painter.drawText(tag, Qt::AlignCenter, label);
}

} // namespace slimewright
