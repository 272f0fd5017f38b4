#include "widgets/render/stage/workings_painter.h"

#include "model/geometry/region.h"

namespace slimewright {

namespace {

/// Okabe and Ito's colours, each with a mark of its own.
struct Mark {
    const char* name;
    QRgb colour;
    Qt::PenStyle style;
    double width;

    [[nodiscard]] QPen pen() const { return {QColor(colour), width, style, Qt::RoundCap}; }
};

constexpr Mark collider{"Collider", 0xffffff, Qt::SolidLine, 1.5};
constexpr Mark supported{"On the ground", 0x00d69c, Qt::SolidLine, 3.5};
constexpr Mark ray{"Ray", 0x56b4e9, Qt::DotLine, 1.3};
constexpr Mark normal{"Normal", 0xf0e442, Qt::SolidLine, 1.3};
constexpr Mark eyePath{"Eye path", 0xff9ad5, Qt::DashLine, 1.6};
constexpr Mark anchor{"Anchor", 0xff7a1f, Qt::CustomDashLine, 9.0};
constexpr Mark segment{"Segment", 0xff7a1f, Qt::CustomDashLine, 6.0};
constexpr Mark rest{"At rest", 0x56b4e9, Qt::DashLine, 1.5};

void paintDot(QPainter& painter, const QPointF& place, const Mark& mark)
{
    painter.setPen(QPen(Qt::black, 1.0));
    painter.setBrush(QColor(mark.colour));
    painter.drawEllipse(place, 0.5 * mark.width, 0.5 * mark.width);
    painter.setBrush(Qt::NoBrush);
}

void paintInside(QPainter& painter, const PlaneView& view, const BodyPose& body,
                 const RingDetail& detail)
{
    painter.setPen(rest.pen());
    painter.drawPolygon(view.toPixels(shifted(detail.rest, body.centre)));
    for (const glm::dvec2& disc : body.outline) {
        paintDot(painter, view.toPixels(disc), segment);
    }
    paintDot(painter, view.toPixels(detail.centreDisc), segment);
}

std::vector<Mark> marksOf(const RingDetail& /*detail*/)
{
    return {collider, segment, rest};
}

void paintInside(QPainter& painter, const PlaneView& view, const BodyPose& body,
                 const ContourDetail& detail)
{
    constexpr double normalLength = 0.22; // m
    const auto paintLine = [&](const Mark& mark, const glm::dvec2& from, const glm::dvec2& to) {
        painter.setPen(mark.pen());
        painter.drawLine(view.toPixels(from), view.toPixels(to));
    };
    for (std::size_t piece = 0; piece < detail.isSupported.size(); ++piece) {
        if (detail.isSupported[piece]) {
            paintLine(supported, body.outline[piece], body.outline[piece + 1]);
        }
    }
    for (const ContourRay& cast : detail.rays) {
        paintLine(ray, cast.from, cast.to);
        if (cast.normal) {
            paintLine(normal, cast.to, cast.to + *cast.normal * normalLength);
        }
    }
    painter.setPen(eyePath.pen());
    for (const Polygon& path : detail.eyePaths) {
        painter.drawPolyline(view.toPixels(path));
    }
    if (detail.anchor) {
        paintDot(painter, view.toPixels(*detail.anchor), anchor);
    }
}

std::vector<Mark> marksOf(const ContourDetail& /*detail*/)
{
    return {collider, supported, anchor, ray, normal, eyePath};
}

} // namespace

void paintBodysInside(QPainter& painter, const PlaneView& view, const BodyPose& body)
{
    painter.setPen(collider.pen());
    painter.setBrush(QColor(10, 14, 20, 150));
    painter.drawPolygon(view.toPixels(body.outline));
    painter.setBrush(Qt::NoBrush);
    std::visit([&](const auto& detail) { paintInside(painter, view, body, detail); }, body.detail);
}

void paintKeyToInside(QPainter& painter, const QPointF& corner, const BodyPose& body)
{
    const std::vector<Mark> marks =
        std::visit([](const auto& detail) { return marksOf(detail); }, body.detail);
    const double line = painter.fontMetrics().height();
    const QSizeF size(painter.fontMetrics().horizontalAdvance(supported.name) + 42.0,
                      line * static_cast<double>(marks.size()) + 8.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(18, 22, 28, 205));
    painter.drawRoundedRect(QRectF(corner, size), 6.0, 6.0);

    QPointF place = corner + QPointF(8.0, 4.0 + 0.5 * line);
    for (const Mark& mark : marks) {
        if (mark.style == Qt::CustomDashLine) {
            paintDot(painter, place + QPointF(10.0, 0.0), mark);
        } else {
            painter.setPen(mark.pen());
            painter.drawLine(place, place + QPointF(20.0, 0.0));
        }
        painter.setPen(Qt::white);
        painter.drawText(QRectF(place + QPointF(27.0, -line), QSizeF(size.width(), 2.0 * line)),
                         Qt::AlignVCenter, mark.name);
        place.ry() += line;
    }
}

} // namespace slimewright
