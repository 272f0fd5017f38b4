#include "model/exchange/painting/drawing_painter.h"

#include "model/field/overloaded.h"

#include <QPainterPath>

namespace slimewright {
namespace {

QPointF inQt(const Vector2& point)
{
    return {point.x, point.y};
}

QPainterPath inQt(const Path& path)
{
    QPainterPath own;
    own.setFillRule(Qt::WindingFill);
    own.reserve(static_cast<int>(path.points.size()) + 1);
    auto point = path.points.begin();
    for (const Path::Verb verb : path.verbs) {
        switch (verb) {
        case Path::Verb::Move:
            own.moveTo(inQt(*point++));
            break;
        case Path::Verb::Line:
            own.lineTo(inQt(*point++));
            break;
        case Path::Verb::Cubic:
            own.cubicTo(inQt(point[0]), inQt(point[1]), inQt(point[2]));
            point += 3;
            break;
        case Path::Verb::Close:
            own.closeSubpath();
            break;
        }
    }
    return own;
}

QBrush inQt(const Gradient& gradient)
{
    const QLineF line(inQt(gradient.from), inQt(gradient.to));
    const auto withStops = [&](auto own) {
        for (const Gradient::Stop& stop : gradient.stops) {
            own.setColorAt(stop.at, toQt(stop.colour));
        }
        return QBrush(own);
    };
    return gradient.isRadial ? withStops(QRadialGradient(line.p1(), line.length()))
                             : withStops(QLinearGradient(line.p1(), line.p2()));
}

QPen inQt(const Pen& pen)
{
    QPen own(toQt(pen.colour), pen.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (pen.dash > 0.0) {
        own.setDashPattern({pen.dash, pen.gap});
    }
    return own;
}

/// Gives whether the text fits at some size that can still be read.
bool shrinkToFit(QFont& font, const QString& text, const QRectF& room, int flags)
{
    constexpr int leastPixels = 5;
    for (int pixels = font.pixelSize(); pixels >= leastPixels; pixels -= 1 + pixels / 12) {
        font.setPixelSize(pixels);
        const QSizeF needed = QFontMetricsF(font).boundingRect(room, flags, text).size();
        if (needed.width() <= room.width() && needed.height() <= room.height() + 0.25 * pixels) {
            return true;
        }
    }
    return false;
}

QRectF centredRect(double width, double height)
{
    return {-0.5 * width, -0.5 * height, width, height};
}

} // namespace

void DrawingPainter::paint(QPainter& painter, const Drawing& drawing)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform transform = painter.transform();
    const double opacity = painter.opacity();
    for (const auto& one : drawing) {
        std::visit([&](const auto& own) { paintOne(painter, own); }, one);
        painter.setTransform(transform);
        painter.setOpacity(opacity);
    }
    painter.restore();
    m_kept.remove_if([](Kept& kept) { return kept.idlePaints++ > 0; });
}

void DrawingPainter::paintOne(QPainter& painter, const DrawnPath& path)
{
    const auto& [xAxis, yAxis, origin] = path.transform;
    painter.setTransform({xAxis.x, xAxis.y, yAxis.x, yAxis.y, origin.x, origin.y}, true);
    painter.setOpacity(painter.opacity() * path.opacity);
    const QPainterPath own = inQt(path.path);
    if (path.fill) {
        const Overloaded brushOfFill{[](const Rgba& colour) { return QBrush(toQt(colour)); },
                                     [](const Gradient& gradient) { return inQt(gradient); },
                                     [&](const Pattern& pattern) {
                                         return brushOf(pattern,
                                                        painter.device()->devicePixelRatio());
                                     }};
        painter.fillPath(own, std::visit(brushOfFill, *path.fill));
    }
    if (path.pen) {
        painter.strokePath(own, inQt(*path.pen));
    }
}

void DrawingPainter::paintOne(QPainter& painter, const DrawnSprite& sprite)
{
    const QRectF rect(sprite.rect.x, sprite.rect.y, sprite.rect.width, sprite.rect.height);
    const QSize pixels = (rect.size() * painter.device()->devicePixelRatio()).toSize();
    painter.drawImage(rect, imageOf(sprite.sprite, pixels.expandedTo({1, 1})));
}

void DrawingPainter::paintOne(QPainter& painter, const DrawnLabel& label)
{
    const QString text = QString::fromStdString(label.text);
    const QRectF room = label.room ? centredRect(label.room->x, label.room->y) : centredRect(2, 2);
    const int flags = Qt::AlignCenter | (label.room ? Qt::TextWordWrap : 0);
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(label.height)));
    font.setWeight(static_cast<QFont::Weight>(label.weight));
    if (label.room && !shrinkToFit(font, text, room, flags)) {
        return;
    }
    painter.translate(inQt(label.centre));
    painter.rotate(label.angle);
    painter.setOpacity(painter.opacity() * label.opacity);
    if (label.plate) {
        const double height = label.height;
        const double width = QFontMetricsF(font).horizontalAdvance(text) + 0.6 * height;
        painter.setPen(inQt(Pen{label.plate->edge, std::max(1.0, 0.08 * height)}));
        painter.setBrush(toQt(label.plate->fill));
        painter.drawRoundedRect(centredRect(std::max(width, 1.35 * height), 1.35 * height),
                                0.4 * height, 0.4 * height);
    }
    painter.setFont(font);
    painter.setPen(toQt(label.colour));
    painter.drawText(room, flags | Qt::TextDontClip, text);
}

/// Qt is many times quicker with a texture that is only shifted, by whole pixels. So the tile's
/// size and its corner are rounded.
QBrush DrawingPainter::brushOf(const Pattern& pattern, double pixelRatio)
{
    constexpr int longestSide = 1600;
    const double wanted = pattern.side * pixelRatio;
    const int side = qRound(std::clamp<double>(wanted, 4, longestSide));
    const double stretch = wanted > longestSide ? wanted / side : 1.0;
    QBrush brush(imageOf(pattern.tile, {side, side}));
    brush.setTransform(QTransform::fromScale(stretch, stretch) *
                       QTransform::fromTranslate(std::round(pixelRatio * pattern.corner.x),
                                                 std::round(pixelRatio * pattern.corner.y)) *
                       QTransform::fromScale(1.0 / pixelRatio, 1.0 / pixelRatio));
    return brush;
}

const QImage& DrawingPainter::imageOf(const std::shared_ptr<const Sprite>& sprite,
                                      const QSize& size)
{
    for (Kept& kept : m_kept) {
        if (kept.sprite == sprite && kept.image.size() == size) {
            kept.idlePaints = 0;
            return kept.image;
        }
    }
    QImage& image = m_kept.emplace_back(Kept{sprite, QImage(size, QImage::Format_RGB32)}).image;
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.scale(size.width() / sprite->size.x, size.height() / sprite->size.y);
    DrawingPainter().paint(painter, sprite->drawing);
    return image;
}

} // namespace slimewright
