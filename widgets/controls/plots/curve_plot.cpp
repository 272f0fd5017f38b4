#include "widgets/controls/plots/curve_plot.h"

#include "physics/bodies/swarm/swarm_forces.h"
#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/theme/theme.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

constexpr double grabRadius = 11.0; // pixels

/// Points are placed to a hundredth, and kept that far apart.
constexpr double stepsToOne = 100.0;

double rounded(double number)
{
    return std::round(number * stepsToOne) / stepsToOne;
}

} // namespace

CurvePlot::CurvePlot(const Field& field)
    : m_heights(field.range)
    , m_curve(std::get<Curve>(field.defaultValue))

    , m_pullGraph(m_plot->addGraph(m_plot->xAxis, m_plot->yAxis2))
    , m_curveGraph(m_plot->addGraph())
{
    setMinimumSize(240, 150);
    m_plot->xAxis->setTicker(makeTicker(4, "m"));
    m_plot->yAxis->setTicker(makeTicker(3, "×"));
    m_plot->yAxis2->setTicker(makeTicker(3));
    m_plot->yAxis2->setVisible(true);
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->shadeRects();
    m_plot->paintAbove([this](QPainter& painter) {
        paintCaptions(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        paintSwarm(painter);
        paintPoints(painter);
    });

    connect(m_plot, &QCustomPlot::mousePress, this, [this](auto* event) { press(*event); });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](auto* event) { move(*event); });
    connect(m_plot, &QCustomPlot::mouseRelease, this, [this](auto* event) { release(*event); });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this,
            [this](auto* event) { addPoint(*event); });
    m_plot->onLeave = [this] {
        m_pointInHand = m_isDragging ? m_pointInHand : std::nullopt;
        m_plot->redrawNow();
    };
}

void CurvePlot::showCurve(const Curve& curve)
{
    if (curve.points.size() != m_curve.points.size()) {
        m_pointInHand.reset();
    }
    if (std::exchange(m_curve, curve) != curve) {
        m_plot->redrawNow();
    }
}

void CurvePlot::showSwarm(const SwarmForces& forces, std::span<const Sphere> spheres)
{
    m_forces = forces;
    m_spheres.clear();
    for (const Sphere& sphere : spheres) {
        m_spheres.push_back({glm::distance(sphere.position, sphere.target), sphere.isLeashed});
    }
    m_plot->redrawSoon();
}

QPointF CurvePlot::placeOf(const CurvePoint& point) const
{
    return m_curveGraph->coordsToPixels(point.x, point.y);
}

std::string CurvePlot::csv() const
{
    constexpr int pieces = 100;
    std::string rows = "distance,pullScale,pull\n";
    for (int piece = 0; piece <= pieces; ++piece) {
        const double distance = m_plot->xAxis->range().upper * piece / pieces;
        rows += fmt::format("{:.6g},{:.6g},{:.6g}\n", distance, m_curve.at(distance),
                            pullAtRest(m_forces, m_curve, distance));
    }
    return rows;
}

void CurvePlot::prepare()
{
    // Axes that followed a dragged point would run away from the pointer.
    if (!m_isDragging) {
        fitAxes();
    }
    const double farthest = m_plot->xAxis->range().upper;

    m_curveGraph->data()->clear();
    m_curveGraph->addData(0.0, m_curve.at(0.0));
    for (const CurvePoint& point : m_curve.points) {
        m_curveGraph->addData(point.x, point.y);
    }
    m_curveGraph->addData(farthest, m_curve.at(farthest));
    m_curveGraph->setPen(QPen(themeColours().accent, 2.0));

    constexpr int pieces = 80;
    m_pullGraph->data()->clear();
    for (int piece = 0; piece <= pieces; ++piece) {
        const double distance = farthest * piece / pieces;
        m_pullGraph->addData(distance, pullAtRest(m_forces, m_curve, distance));
    }
    m_pullGraph->setPen(QPen(themeColours().second, 1.0, Qt::DashLine));
    m_pullGraph->setBrush(withAlpha(themeColours().second, 22));
    m_plot->yAxis2->setRange(0.0, roundAxisEnd(1.1 * m_forces.maxPull));
}

void CurvePlot::fitAxes()
{
    const double highest = std::ranges::max(m_curve.points, {}, &CurvePoint::y).y;
    m_plot->xAxis->setRange(0.0, roundAxisEnd(std::max(1.1 * m_curve.points.back().x, 1.0)));
    m_plot->yAxis->setRange(0.0, roundAxisEnd(std::max(1.2 * highest, 2.0)));

    const int line = fontMetrics().height();
    const int side = fontMetrics().horizontalAdvance("0.00 ×");
    m_plot->axisRect()->setMargins({side + 4, line + 13, side - 4, 2 * line + 7});
}

void CurvePlot::paintSwarm(QPainter& painter) const
{
    const ThemeColours& colours = themeColours();
    for (const SphereMark& sphere : m_spheres) {
        const double distance = std::min(sphere.distance, m_plot->xAxis->range().upper);
        const QPointF place = placeOf({distance, m_curve.at(distance)});
        if (sphere.isLeashed) {
            painter.setPen(QPen(colours.warning, 1.5));
            painter.drawLine(place + QPointF(-3.0, -3.0), place + QPointF(3.0, 3.0));
            painter.drawLine(place + QPointF(-3.0, 3.0), place + QPointF(3.0, -3.0));
        } else {
            painter.setPen(Qt::NoPen);
            // Spread up and down, so that a crowd at one distance does not melt into a smear.
            const double offset = 3.0 * static_cast<double>((&sphere - m_spheres.data()) % 7 - 3);
            painter.setBrush(withAlpha(colours.text, 170));
            painter.drawEllipse(place + QPointF(0.0, offset), 1.5, 1.5);
        }
    }
}

void CurvePlot::paintPoints(QPainter& painter) const
{
    painter.setPen(QPen(themeColours().accent, 2.0));
    for (std::size_t index = 0; index < m_curve.points.size(); ++index) {
        const bool isInHand = index == m_pointInHand;
        const double half = isInHand ? 5.5 : 4.0;
        painter.setBrush(isInHand ? themeColours().accent : themeColours().field);
        painter.drawRoundedRect(QRectF(placeOf(m_curve.points[index]) - QPointF(half, half),
                                       QSizeF(2.0 * half, 2.0 * half)),
                                2.0, 2.0);
    }
}

void CurvePlot::paintCaptions(QPainter& painter) const
{
    const QRect page = m_plot->viewport().adjusted(8, 5, -8, -3);
    painter.setPen(themeColours().accent);
    painter.drawText(page, Qt::AlignLeft, "— Pull scale");
    painter.setPen(themeColours().second);
    painter.drawText(page, Qt::AlignRight, "- - Pull that results (m/s²)");
    painter.setPen(themeColours().muted);
    painter.drawText(page, Qt::AlignHCenter | Qt::AlignBottom,
                     "Distance from the target. Dots are spheres.");

    const QRect area = m_plot->axisRect()->rect().adjusted(6, 3, -6, -3);
    if (m_pointInHand) {
        const CurvePoint& point = m_curve.points[*m_pointInHand];
        painter.setPen(themeColours().text);
        painter.drawText(area, Qt::AlignLeft, QString("%1 × at %2 m").arg(point.y).arg(point.x));
    }
    if (m_plot->underMouse() && !m_isDragging) {
        painter.setPen(themeColours().muted);
        painter.drawText(area, Qt::AlignRight | Qt::AlignBottom,
                         m_pointInHand ? "Drag to move, right-click to remove"
                                       : "Double-click to add a point");
    }
}

void CurvePlot::press(const QMouseEvent& event)
{
    if (m_isDragging) {
        return;
    }
    m_pointInHand = pointNear(event.position());
    if (m_pointInHand && event.button() == Qt::LeftButton) {
        m_isDragging = true;
        emit dragBegan();
    } else if (m_pointInHand && event.button() == Qt::RightButton && m_curve.points.size() > 1) {
        Curve curve = m_curve;
        curve.points.erase(curve.points.begin() + static_cast<std::ptrdiff_t>(*m_pointInHand));
        emit edited(curve);
    }
}

void CurvePlot::move(const QMouseEvent& event)
{
    if (!m_isDragging) {
        m_pointInHand = pointNear(event.position());
        m_plot->setCursor(m_pointInHand ? Qt::SizeAllCursor : Qt::ArrowCursor);
        m_plot->redrawNow();
        return;
    }
    if (!m_pointInHand) {
        return;
    }
    const std::size_t index = *m_pointInHand;
    Curve curve = m_curve;
    CurvePoint point = pointAt(event.position());
    if (index > 0) {
        point.x = std::max(point.x, rounded(curve.points[index - 1].x + 1.0 / stepsToOne));
    }
    if (index + 1 < curve.points.size()) {
        point.x = std::min(point.x, rounded(curve.points[index + 1].x - 1.0 / stepsToOne));
    }
    // Typed points may be too close together to leave a hundredth between them.
    const bool hasRoom = index == 0 ? point.x >= 0.0 : point.x > curve.points[index - 1].x;
    curve.points[index] = {hasRoom ? point.x : curve.points[index].x, point.y};
    emit edited(curve);
}

void CurvePlot::release(const QMouseEvent& event)
{
    if (event.button() == Qt::LeftButton && std::exchange(m_isDragging, false)) {
        emit dragEnded();
        m_plot->redrawNow();
    }
}

void CurvePlot::addPoint(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton || pointNear(event.position())) {
        return;
    }
    Curve curve = m_curve;
    const CurvePoint point = pointAt(event.position());
    const auto place = std::ranges::lower_bound(curve.points, point.x, {}, &CurvePoint::x);
    if (place == curve.points.end() || place->x != point.x) {
        curve.points.insert(place, point);
        emit edited(curve);
    }
}

std::optional<std::size_t> CurvePlot::pointNear(const QPointF& place) const
{
    const auto distanceOf = [&](const CurvePoint& point) {
        return QLineF(place, placeOf(point)).length();
    };
    const auto nearest = std::ranges::min_element(m_curve.points, {}, distanceOf);
    if (distanceOf(*nearest) > grabRadius) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(nearest - m_curve.points.begin());
}

CurvePoint CurvePlot::pointAt(const QPointF& place) const
{
    return {std::max(rounded(m_plot->xAxis->pixelToCoord(place.x())), 0.0),
            std::clamp(rounded(m_plot->yAxis->pixelToCoord(place.y())), m_heights.minimum,
                       m_heights.maximum)};
}

} // namespace slimewright
