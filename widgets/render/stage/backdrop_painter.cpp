#include "widgets/render/stage/backdrop_painter.h"

#include "widgets/controls/theme/theme.h"
#include "widgets/render/stage/texture.h"

#include <QPainterPath>

namespace slimewright {

namespace {

/// What is outdoors is so far off that it keeps its size in the picture, whatever the zoom.
class Outdoors {
public:
    Outdoors(QPainter& painter, const PlaneView& view, const QColor& sky)
        : m_painter(painter)
        , m_view(view)
        , m_sky(sky)
        , m_unit(view.size.height() / 10.0)
    {
    }

    void paint(double seconds) const
    {
        const QColor haze = mixed(m_sky, QColor(0xfff6dc), 0.72);
        m_painter.fillRect(m_view.rect(),
                           gradientOf({}, m_sky.darker(112), {0.0, 7.5 * m_unit}, haze));
        const QPointF sun(0.8 * m_view.size.width(), 1.7 * m_unit);
        for (const auto& [radius, alpha] : {std::pair(1.35, 26), {0.98, 48}, {0.66, 255}}) {
            m_painter.setBrush(QColor(255, 248, 214, alpha));
            m_painter.drawEllipse(sun, radius * m_unit, radius * m_unit);
        }
        paintClouds(seconds);
        paintRidge(0.08, 4.9, 1.15, mixed(haze, QColor(0x6d93c4), 0.42));
        paintRidge(0.18, 6.2, 0.8, mixed(haze, QColor(0x4f9f95), 0.5));
        paintRidge(0.34, 7.5, 0.6, mixed(haze, QColor(0x479a63), 0.64));
    }

private:
    void paintClouds(double seconds) const
    {
        constexpr double spacing = 6.5;
        const double drift = 0.06 * m_view.centre.x + 0.08 * seconds;
        const auto first = static_cast<std::int64_t>(std::floor(drift / spacing)) - 1;
        const auto count = static_cast<std::int64_t>(m_view.size.width() / m_unit / spacing) + 3;
        for (std::int64_t cloud = first; cloud < first + count; ++cloud) {
            const QPointF base(
                (spacing * (static_cast<double>(cloud) + 0.6 * noiseAt(cloud, 0)) - drift) * m_unit,
                (1.3 + 2.4 * noiseAt(cloud, 1)) * m_unit);
            const double size = (0.32 + 0.3 * noiseAt(cloud, 2)) * m_unit;
            QPainterPath puffs;
            puffs.setFillRule(Qt::WindingFill);
            puffs.addRoundedRect(QRectF(base - QPointF(2.6, 1.0) * size, QSizeF(5.2, 1.0) * size),
                                 0.5 * size, 0.5 * size);
            puffs.addEllipse(base - QPointF(0.7, 1.15) * size, 1.1 * size, 1.1 * size);
            puffs.addEllipse(base + QPointF(0.85, -0.9) * size, 0.82 * size, 0.82 * size);
            m_painter.fillPath(puffs, QColor(255, 255, 255, 205));
        }
    }

    /// Its level and its swell are in tenths of the picture's height.
    void paintRidge(double depth, double level, double swell, const QColor& colour) const
    {
        constexpr int step = 8; // pixels
        const double sink = 3.0 * std::tanh(depth * m_view.centre.y / 6.0);
        QPolygonF ridge = {m_view.rect().bottomRight(), m_view.rect().bottomLeft()};
        for (int x = 0; x < m_view.size.width() + step; x += step) {
            const double along = x / m_unit + depth * m_view.centre.x + 90.0 * depth;
            const double rise = std::sin(0.41 * along) + 0.5 * std::sin(0.93 * along + 1.7) +
                                0.16 * std::sin(2.1 * along);
            ridge.append({static_cast<double>(x), (level + sink - 0.7 * swell * rise) * m_unit});
        }
        m_painter.setBrush(colour);
        m_painter.drawPolygon(ridge);
    }

    QPainter& m_painter;
    const PlaneView& m_view;
    QColor m_sky;
    double m_unit; ///< pixels
};

/// Eight metres of panels, with a pipe, a vent and a window.
void paintWall(const Sketch& sketch, const QColor& wall)
{
    sketch.box({-10, -10}, {810, 810}, wall.darker(128));
    for (int panel = 0; panel < 16; ++panel) {
        const QPointF corner = 200.0 * QPoint(panel % 4, panel / 4);
        const QColor own = wall.lighter(96 + qRound(10.0 * noiseAt(panel, 3)));
        sketch.box(corner + QPointF(2, 2), corner + QPointF(198, 198), own, 7);
        for (const QPointF& rivet : {QPointF(14, 14), {186, 14}, {14, 186}, {186, 186}}) {
            sketch.disc(corner + rivet, 2.6, own.lighter(122));
        }
    }
    for (const double x : {590.0, 618.0}) {
        sketch.box({x - 9, -10}, {x + 9, 810},
                   gradientOf({x - 9, 0}, wall.lighter(135), {x + 9, 0}, wall.darker(135)));
    }
    for (const double y : {100.0, 500.0}) {
        sketch.box({574, y - 8}, {634, y + 8}, wall.darker(150), 3);
    }
    for (int slat = 0; slat < 6; ++slat) {
        sketch.box({250, 655.0 + 16 * slat}, {350, 663.0 + 16 * slat}, wall.darker(150), 4);
    }
    const QColor glass = mixed(wall, QColor(0x4fe0d0), 0.2);
    sketch.box({36, 246}, {364, 364}, wall.darker(150), 16);
    sketch.box({44, 254}, {356, 356}, gradientOf({0, 254}, glass, {0, 356}, wall.darker(115)), 11);
    for (const double x : {90.0, 128.0, 270.0}) {
        sketch.shape({{x, 254}, {x + 18, 254}, {x + 68, 356}, {x + 50, 356}},
                     QColor(255, 255, 255, 12));
    }
}

} // namespace

void paintBackdrop(QPainter& painter, const PlaneView& view, const StageSettings& settings,
                   double seconds)
{
    const QColor colour = colourOf(settings.sky);
    painter.setPen(Qt::NoPen);
    if (settings.isIndoors) {
        painter.fillRect(view.rect(),
                         textureOf("wall" + colour.name(), 8.0, view,
                                   painter.device()->devicePixelRatio(), 0.7,
                                   [&](const Sketch& sketch) { paintWall(sketch, colour); }));
    } else {
        Outdoors(painter, view, colour).paint(seconds);
    }
}

} // namespace slimewright
