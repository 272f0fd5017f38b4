#include "model/exchange/painting/shape_painting.h"

#include <glm/common.hpp>

#include <QPainter>

namespace slimewright {
namespace {

QBrush brushOf(const Coat& coat)
{
    QColor colour = QColor::fromRgb(coat.colour.rgb);
    colour.setAlphaF(static_cast<float>(coat.opacity));
    if (!coat.fade) {
        return colour;
    }
    const auto [from, to, isRound] = *coat.fade;
    QColor clear = colour;
    clear.setAlpha(0);
    const auto brushWith = [&](auto gradient) {
        gradient.setStops({{0.0, colour}, {1.0, clear}});
        return QBrush(gradient);
    };
    return isRound ? brushWith(QRadialGradient(pointOf(from), glm::distance(from, to)))
                   : brushWith(QLinearGradient(pointOf(from), pointOf(to)));
}

} // namespace

QPainterPath pathOf(const CurvePath& path)
{
    QPainterPath curve(pointOf(path.start));
    for (const Cubic& cubic : path.cubics) {
        curve.cubicTo(pointOf(cubic.leaving), pointOf(cubic.arriving), pointOf(cubic.end));
    }
    return curve;
}

QTransform fitting(const Extent& frame, const QRectF& rect)
{
    const double scale = std::min(rect.width() / frame.size().x, rect.height() / frame.size().y);
    return {scale,
            0.0,
            0.0,
            -scale,
            rect.center().x() - scale * frame.middle().x,
            rect.bottom() + scale * frame.low.y};
}

void paintDrawing(QPainter& painter, const ShapeDrawing& drawing, const QTransform& toPixels)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Coat& coat : drawing) {
        // Qt flattens a path by its own lengths, so it is given one in pixels.
        const QPainterPath path = toPixels.map(pathOf(coat.path));
        QBrush brush = brushOf(coat);
        brush.setTransform(toPixels);
        if (coat.lineWidth > 0.0) {
            painter.strokePath(path, QPen(brush, coat.lineWidth * toPixels.m11(), Qt::SolidLine,
                                          Qt::RoundCap, Qt::RoundJoin));
        } else {
            painter.fillPath(path, brush);
        }
    }
    painter.restore();
}

void paintShape(QPainter& painter, const ShapeLook& look, const QRectF& rect)
{
    paintDrawing(painter, drawingOf(look), fitting(frameOf(look), rect));
}

void ShapeFilm::add(const ShapeLook& look, const Wobble& wobble)
{
    const glm::dvec2 lift(0.0, -extentOf(look.radii).low.y);
    ShapeDrawing& drawing = frames.emplace_back(drawingOf(look, wobble));
    for (Coat& coat : drawing) {
        coat.path.moveBy([&](const glm::dvec2& point) { return point + lift; });
        if (coat.fade) {
            coat.fade->from += lift;
            coat.fade->to += lift;
        }
    }
    const Extent own = frameOf(look);
    frame = {glm::min(frame.low, own.low + lift), glm::max(frame.high, own.high + lift)};
}

ShapeFilm filmOfWobble(const ShapeLook& look, int frames)
{
    ShapeFilm film;
    for (int frame = 0; frame < frames; ++frame) {
        film.add(look, {static_cast<double>(frame) / frames, frames > 1 ? 1.0 : 0.0});
    }
    return film;
}

ShapeFilm filmOfMorph(const InBetweens& way, MixMethod method, int frames)
{
    ShapeFilm film;
    for (int frame = 0; frame < frames; ++frame) {
        film.add(lookOf(way.at(method, frame / (frames - 1.0))));
    }
    return film;
}

QImage sheetOf(const ShapeFilm& film, int side)
{
    const int count = static_cast<int>(film.frames.size());
    const int columns = std::min(count, 8);
    QImage sheet(columns * side, (count + columns - 1) / columns * side,
                 QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int index = 0; index < count; ++index) {
        const QRect cell(index % columns * side, index / columns * side, side, side);
        paintDrawing(painter, film.frames[static_cast<std::size_t>(index)],
                     fitting(film.frame, cell));
    }
    return sheet;
}

} // namespace slimewright
