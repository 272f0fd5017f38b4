#pragma once

#include "model/drawing/sketch.h"

#include <QColor>
#include <QImage>
#include <QPainter>
#include <list>

namespace slimewright {

/// Paints drawings with Qt. It keeps an image of each sprite for as long as that is in use.
class DrawingPainter {
public:
    void paint(QPainter& painter, const Drawing& drawing);

private:
    struct Kept {
        std::shared_ptr<const Sprite> sprite;
        QImage image;
        int idlePaints = 0;
    };

    void paintOne(QPainter& painter, const DrawnPath& path);
    void paintOne(QPainter& painter, const DrawnSprite& sprite);
    static void paintOne(QPainter& painter, const DrawnLabel& label);
    QBrush brushOf(const Pattern& pattern, double pixelRatio);
    const QImage& imageOf(const std::shared_ptr<const Sprite>& sprite, const QSize& size);

    std::list<Kept> m_kept;
};

/// A sketch in a painter's own space, which is painted when it is destroyed. As a temporary, it
/// lets a widget paint a piece of the game's art: `drawCoin(PaintedSketch(painter), place, 8.0)`.
class PaintedSketch : public Sketch {
public:
    explicit PaintedSketch(QPainter& painter)
        : PaintedSketch(painter, std::make_unique<Drawing>())
    {
    }

    // NOLINTNEXTLINE(bugprone-exception-escape): a drawing's variants are never without a value.
    ~PaintedSketch() { DrawingPainter().paint(m_painter, *m_own); }
    PaintedSketch(const PaintedSketch&) = delete;
    PaintedSketch& operator=(const PaintedSketch&) = delete;

private:
    PaintedSketch(QPainter& painter, std::unique_ptr<Drawing> own)
        : Sketch(*own)
        , m_painter(painter)
        , m_own(std::move(own))
    {
    }

    QPainter& m_painter;
    std::unique_ptr<Drawing> m_own;
};

inline QColor toQt(const Rgba& colour)
{
    return QColor::fromRgbF(colour.red, colour.green, colour.blue, colour.alpha);
}

inline Tint tintOf(const QColor& colour)
{
    return {colour.red(), colour.green(), colour.blue(), colour.alpha()};
}

inline glm::dvec2 placeOf(const QPointF& point)
{
    return {point.x(), point.y()};
}

} // namespace slimewright
