#include "widgets/render/stage/texture.h"

#include <QCache>
#include <QImage>

namespace slimewright {

QBrush textureOf(const QString& name, double metres, const PlaneView& view, double pixelRatio,
                 double depth, const std::function<void(const Sketch&)>& paintSquare)
{
    constexpr int mostPixels = 8'000'000;
    constexpr int longestSide = 1600;
    // Stages are painted on whichever thread is free, but only ever one at a time.
    static QCache<QString, QImage> squares(mostPixels);

    const double wanted = metres * view.scale * pixelRatio;
    const int side = std::clamp(qRound(wanted), 4, longestSide);
    const QString key = QString("%1 %2").arg(name).arg(side);
    if (!squares.contains(key)) {
        QImage square(side, side, QImage::Format_RGB32);
        {
            QPainter painter(&square);
            painter.setRenderHint(QPainter::Antialiasing);
            paintSquare(
                {painter, {glm::dvec2(0.5 * metres), side / metres, QSizeF(side, side)}, {}});
        }
        squares.insert(key, new QImage(square), qsizetype{side} * side);
    }

    // Qt is many times quicker with a texture that is only shifted, by whole pixels. So the square
    // keeps its rounded size, and is made to match the plane at the middle of the view.
    const double stretch = wanted > longestSide ? wanted / side : 1.0;
    const glm::dvec2 offset = glm::fract(depth * view.centre / metres) * (stretch * side);
    const QPointF corner = pixelRatio * view.rect().center() + QPointF(-offset.x, offset.y);
    QBrush brush(*squares[key]);
    brush.setTransform(QTransform::fromScale(stretch, stretch) *
                       QTransform::fromTranslate(std::round(corner.x()), std::round(corner.y())) *
                       QTransform::fromScale(1.0 / pixelRatio, 1.0 / pixelRatio));
    return brush;
}

} // namespace slimewright
