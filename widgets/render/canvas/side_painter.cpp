#include "widgets/render/canvas/side_painter.h"

#include "model/exchange/painting/drawing_painter.h"
#include "model/project/slimes/swarm_slime.h"
#include "physics/bodies/ring/ring_layout.h"
#include "physics/modes/stage/art/body_art.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/render/stage/workings_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace slimewright {
namespace {

/// A closed Catmull-Rom curve through the points.
QPainterPath smoothPathThrough(const QPolygonF& points)
{
    const qsizetype count = points.size();
    const auto at = [&](qsizetype index) { return points[(index + count) % count]; };
    QPainterPath path(points.front());
    for (qsizetype index = 0; index < count; ++index) {
        path.cubicTo(at(index) + (at(index + 1) - at(index - 1)) / 6.0,
                     at(index + 1) - (at(index + 2) - at(index)) / 6.0, at(index + 1));
    }
    path.closeSubpath();
    path.setFillRule(Qt::WindingFill);
    return path;
}

/// Half the width and height of a blob, from how its points are spread.
glm::dvec2 halfSizeOf(std::span<const glm::dvec2> points)
{
    const glm::dvec2 middle = meanOf(points);
    glm::dvec2 squares(0.0);
    for (const glm::dvec2& point : points) {
        squares += (point - middle) * (point - middle);
    }
    return glm::sqrt(2.0 * squares / static_cast<double>(points.size()));
}

QLinearGradient shadingOf(const QColor& skin, const QRectF& bounds)
{
    QLinearGradient shading(bounds.topLeft(), bounds.bottomLeft());
    shading.setStops({{0.0, skin.lighter(125)}, {0.55, skin}, {1.0, skin.darker(135)}});
    return shading;
}

} // namespace

SidePainter::SidePainter(QPainter& painter, const Canvas& canvas, bool isGhost)
    : m_painter(painter)
    , m_canvas(canvas)
    , m_isGhost(isGhost)
{
}

QColor SidePainter::colourOfStrain(double strain)
{
    const double strength = std::min(1.0, std::abs(strain) / fullStrain);
    const QColor rest = themeColours().muted;
    const QColor full = strain > 0.0 ? QColor(0x3d9bff) : QColor(0xff7a1f);
    const auto fraction = static_cast<float>(std::min(1.0, 3.0 * strength));
    return QColor::fromRgbF(std::lerp(rest.redF(), full.redF(), fraction),
                            std::lerp(rest.greenF(), full.greenF(), fraction),
                            std::lerp(rest.blueF(), full.blueF(), fraction),
                            static_cast<float>(0.22 + 0.73 * strength));
}

QColor SidePainter::skinOf(const Colour& colour) const
{
    return m_isGhost ? QColor(0xa9b6c9) : QColor::fromRgb(colour.rgb);
}

void SidePainter::paintSolid(const Polygon& corners) const
{
    QPolygonF shape = m_canvas.view().toPixels(corners);
    // A floor reaches far beyond the view, and stroking all of it would be slow.
    shape = shape.intersected(QRectF(m_canvas.rect()).adjusted(-4, -4, 4, 4));
    m_painter.setPen(QPen(themeColours().muted, 1.0));
    m_painter.setBrush(themeColours().border);
    m_painter.drawPolygon(shape);
}

void SidePainter::paintGround(const Ground& ground) const
{
    for (const std::shared_ptr<const GroundPatch>& patch : ground.patches()) {
        PaintedSketch(m_painter).path(m_canvas.view().window.pathOf(patch->region),
                                      tintOf(themeColours().border));
    }
}

void SidePainter::paintContour(const BodyPose& body, const ContourSlime& slime,
                               bool showsInside) const
{
    drawBody(PaintedSketch(m_painter), m_canvas.view().window, body,
             {.colour = {skinOf(slime.look.colour).rgb() & RGB_MASK}}, 0.0);
    if (showsInside) {
        paintBodysInside(m_painter, m_canvas.view(), body);
    }
}

void SidePainter::paintHold(const glm::dvec2& place) const
{
    m_painter.setPen(QPen(themeColours().warning, 2.0));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawEllipse(m_canvas.toPixels(place), 6.0, 6.0);
}

void SidePainter::paintPebbles(const RingState& state) const
{
    const Polygon outline = state.outline();
    for (const Pebble& pebble : state.pebbles) {
        const double radius = std::max(2.0, pebble.radius * m_canvas.scale());
        const QPointF place = m_canvas.toPixels(pebble.disc.position);
        const bool isInside = encloses(outline, pebble.disc.position);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(isInside ? themeColours().error : themeColours().text);
        m_painter.drawEllipse(place, radius, radius);
        if (isInside) {
            m_painter.setPen(QPen(themeColours().error, 1.5));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawEllipse(place, radius + 4.0, radius + 4.0);
        }
    }
}

void SidePainter::paintRing(const RingState& state, const RingSlime& slime, bool showsSprings) const
{
    const Polygon outline = state.outline();
    const QPainterPath path = smoothPathThrough(m_canvas.view().toPixels(outline));
    const QColor skin = skinOf(slime.look.colour);
    const double thickness = 2.0 * slime.shape.segmentRadius * m_canvas.scale();
    const auto strokeWith = [&](const QBrush& brush, double width) {
        m_painter.strokePath(path, QPen(brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };

    if (showsSprings) {
        // An open skin is only a hint between the segments. A sealed one is solid.
        m_painter.fillPath(path, withAlpha(skin, 30));
        paintSprings(state, slime);
        strokeWith(withAlpha(skin, slime.cures.sealed ? 225 : 60), thickness);
        paintDiscs(state, slime);
    } else {
        const QLinearGradient shading = shadingOf(skin, path.boundingRect());
        strokeWith(skin.darker(170), thickness);
        strokeWith(shading, std::max(0.0, thickness - 3.0));
        m_painter.fillPath(path, shading);
    }
    const bool isDazed = areaOf(outline) < 0.3 * areaOf(restOutlineOf(slime.shape));
    paintFace(meanOf(outline), halfSizeOf(outline), slime.look.eyeSize * slime.shape.radius,
              isDazed);
}

void SidePainter::paintSprings(const RingState& state, const RingSlime& slime) const
{
    // Springs are drawn in a few shades, so that thousands cost only a few changes of pen.
    constexpr int shades = 8; // on each side of rest
    constexpr std::size_t mostSprings = 600;
    const RingLayout layout = layoutOf(slime.shape);
    const std::size_t stride = 1 + layout.springs.size() / mostSprings;
    std::map<int, QList<QLineF>> linesByShade;
    for (std::size_t index = 0; index < layout.springs.size(); index += stride) {
        const RingSpring& spring = layout.springs[index];
        const glm::dvec2 first = state.discs[spring.first].position;
        const glm::dvec2 second = state.discs[spring.second].position;
        const double strain = glm::distance(first, second) / layout.restLength(spring) - 1.0;
        const auto shade =
            static_cast<int>(std::lround(shades * std::clamp(strain / fullStrain, -1.0, 1.0)));
        linesByShade[shade].append({m_canvas.toPixels(first), m_canvas.toPixels(second)});
    }
    for (const auto& [shade, lines] : linesByShade) {
        QPen pen(colourOfStrain(fullStrain * shade / shades), 1.0);
        pen.setCosmetic(true);
        pen.setStyle(shade > 0 ? Qt::DashLine : Qt::SolidLine);
        m_painter.setPen(pen);
        m_painter.drawLines(lines);
    }
}

void SidePainter::paintDiscs(const RingState& state, const RingSlime& slime) const
{
    const QColor skin = skinOf(slime.look.colour);
    const double radius = slime.shape.segmentRadius * m_canvas.scale();
    m_painter.setPen(QPen(skin.darker(170), 1.0));
    m_painter.setBrush(skin);
    for (const Disc& disc : state.discs) {
        m_painter.drawEllipse(m_canvas.toPixels(disc.position), radius, radius);
    }
}

void SidePainter::paintSwarm(std::span<const glm::dvec2> spheres, const SwarmSlime& slime,
                             bool showsSpheres) const
{
    const QColor skin = skinOf(slime.look.colour);
    const double radius = slime.spheres.radius * m_canvas.scale();
    const auto paintAll = [&](double size) {
        for (const glm::dvec2& sphere : spheres) {
            m_painter.drawEllipse(m_canvas.toPixels(sphere), size, size);
        }
    };
    const glm::dvec2 middle = meanOf(spheres);
    const glm::dvec2 size = 1.3 * halfSizeOf(spheres);
    if (showsSpheres) {
        m_painter.setPen(withAlpha(skin, 200));
        m_painter.setBrush(withAlpha(skin, 45));
        paintAll(radius);
    } else {
        constexpr double swelling = 1.35;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(skin.darker(170));
        paintAll(swelling * radius + 1.5);
        m_painter.setBrush(
            shadingOf(skin, {m_canvas.toPixels(middle + glm::dvec2(-size.x, size.y)),
                             m_canvas.toPixels(middle + glm::dvec2(size.x, -size.y))}));
        paintAll(swelling * radius);
    }
    paintFace(middle, size, slime.look.eyeSize * slime.spheres.heapRadius(), false);
}

void SidePainter::paintFace(const glm::dvec2& middle, const glm::dvec2& size, double eyeSize,
                            bool isDazed) const
{
    const double radius = 0.15 * eyeSize * m_canvas.scale();
    if (radius < 1.0) {
        return;
    }
    const QColor ink(0x14181f);
    const double openness = std::clamp(1.2 * size.y / std::max(size.x, 1e-6), 0.45, 1.15);
    for (const double side : {-1.0, 1.0}) {
        const QPointF eye =
            m_canvas.toPixels(middle + glm::dvec2(0.3 * side * size.x, 0.32 * size.y));
        m_painter.setPen(QPen(ink, 1.0));
        m_painter.setBrush(Qt::white);
        m_painter.drawEllipse(eye, radius, radius * (isDazed ? 1.0 : openness));
        if (isDazed) {
            const double arm = 0.45 * radius;
            m_painter.setPen(QPen(ink, 0.25 * radius, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawLine(eye - QPointF(arm, arm), eye + QPointF(arm, arm));
            m_painter.drawLine(eye - QPointF(arm, -arm), eye + QPointF(arm, -arm));
            continue;
        }
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(ink);
        m_painter.drawEllipse(eye, 0.58 * radius, 0.58 * radius * openness);
        m_painter.setBrush(Qt::white);
        m_painter.drawEllipse(eye - QPointF(0.2, 0.22 * openness) * radius, 0.2 * radius,
                              0.2 * radius);
    }
}

} // namespace slimewright
