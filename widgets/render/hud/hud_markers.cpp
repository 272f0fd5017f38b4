#include "widgets/render/hud/hud_markers.h"

#include "model/geometry/vectors.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/render/hud/hud_column.h"
#include "widgets/render/hud/hud_placing.h"

#include <QPainter>
#include <ranges>

namespace slimewright {
namespace {

glm::dvec3 placeOf(const Vector3& vector)
{
    return {vector.x, vector.y, vector.z};
}

/// It points along X, and is about one unit long.
QPolygonF arrowShape()
{
    return QPolygonF({{0.6, 0.0},
                      {0.02, 0.44},
                      {0.06, 0.17},
                      {-0.5, 0.17},
                      {-0.5, -0.17},
                      {0.06, -0.17},
                      {0.02, -0.44}});
}

/// The way to the target as on a map that has the camera's forward at its top. An arrow that lay in
/// the world would be seen edge on.
QPointF bearingOf(const HudSight& sight, const glm::dvec3& target)
{
    const auto seenAlong = [&](const glm::dvec3& way) {
        return sight.project(sight.slime + way * 0.05).value_or(QPointF()).x();
    };
    const double middle = seenAlong(glm::dvec3(0.0));
    const glm::dvec3 right =
        directionOr({seenAlong({1.0, 0.0, 0.0}) - middle, 0.0, seenAlong({0.0, 0.0, 1.0}) - middle},
                    {1.0, 0.0, 0.0});
    const glm::dvec3 way = directionOr(horizontal(target - sight.slime), right);
    return {glm::dot(way, right), -glm::dot(way, glm::cross(worldUp, right))};
}

/// It leans back as if it lay flat, and has a dark edge below to give it thickness.
void paintArrow(QPainter& painter, const QPointF& centre, const QPointF& bearing, double length,
                const QColor& colour)
{
    constexpr double lean = 0.72;
    const QPolygonF shape =
        QTransform(bearing.x() * length, bearing.y() * length * lean, -bearing.y() * length,
                   bearing.x() * length * lean, centre.x(), centre.y())
            .map(arrowShape());
    painter.setPen(QPen(colour.darker(260), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour.darker(260));
    painter.drawPolygon(shape.translated(0.0, 0.07 * length));
    painter.setPen(QPen(colour.darker(260), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(shape);
}

void paintDistance(const HudCanvas& canvas, const QPointF& centre, const glm::dvec3& offset)
{
    constexpr double storey = 1.5; // m
    const QString height = offset.y > 0.0 ? " ↑" : " ↓";
    const QString text = QString("%1 m%2")
                             .arg(qRound(glm::length(offset)))
                             .arg(std::abs(offset.y) > storey ? height : "");
    const TextStyle style{11, hud::ink, true, Qt::AlignHCenter};
    QRectF tag(0.0, 0.0, canvas.widthOf(text, style) + 12.0, 17.0);
    tag.moveCenter(centre);
    canvas.panel(tag);
    canvas.line(tag, text, style);
}

void paintArrows(const HudCanvas& canvas, const Hud& state, const HudSight& sight)
{
    const std::optional<QPointF> seen = sight.project(sight.slime);
    const std::optional<QPointF> top = sight.project(sight.slime + worldUp * sight.slimeRadius);
    if (!seen || !top) {
        return;
    }
    const QPointF middle = canvas.fromView(*seen);
    const double radius = std::clamp(middle.y() - canvas.fromView(*top).y(), 24.0, 160.0);
    for (const HudArrow& arrow : state.arrows) {
        const glm::dvec3 target = placeOf(arrow.target);
        const QPointF bearing = bearingOf(sight, target);
        if (!arrow.item.key.empty()) {
            const auto onCircle = [&](double distance) {
                return middle + QPointF(bearing.x(), 0.72 * bearing.y()) * distance;
            };
            const QRectF badge(onCircle(1.45 * radius + 12.0) - QPointF(12.0, 12.0),
                               QSizeF(24.0, 24.0));
            paintArrow(canvas.painter, badge.center() + QPointF(bearing.x(), bearing.y()) * 24.0,
                       bearing, 22.0, hud::gold);
            canvas.panel(badge, hud::glass, hud::gold);
            canvas.icon(badge.adjusted(3.0, 3.0, -3.0, -3.0), arrow.item);
        } else if (!isTrackedRequesterNear(state)) {
            const QPointF centre =
                middle - QPointF(0.0, 1.05 * radius + 68.0 + 2.5 * std::sin(3.0 * sight.seconds));
            paintArrow(canvas.painter, centre, bearing, 46.0, hud::lit);
            paintDistance(canvas, centre - QPointF(0.0, 32.0), target - sight.slime);
        }
    }
}

/// It stays within the view, and clear of the hints, the column on the right, the slime and the
/// speaker's face.
QRectF paintSpeech(const HudCanvas& canvas, const Hud& state, const HudSight& sight)
{
    constexpr double width = 230.0;
    constexpr double padding = 11.0;
    constexpr double side = 34.0;
    constexpr double hintsHeight = 32.0;
    constexpr std::size_t mostPictures = 5;
    const HudRequest& request = state.ongoing.at(static_cast<std::size_t>(state.offered));
    const QString text = toQt(request.text);
    const TextStyle textStyle{12, hud::softInk};
    const double textHeight = canvas.heightOf(text, textStyle, {width - 2.0 * padding, 64.0});
    QRectF rect(0.0, 0.0, width, 80.0 + side + textHeight);

    const QRectF area = canvas.area().adjusted(0.0, 40.0, -hudColumnWidth - 8.0, -hintsHeight);
    const std::optional<QPointF> head = sight.project(placeOf(state.offeredAt));
    const QPointF anchor = head ? canvas.fromView(*head) : area.topLeft();
    const QList<QRectF> inSight = areasInSight(canvas, state, sight);
    QList<QRectF> places;
    const auto offer = [&](double left, double bottom) {
        rect.moveTo(std::max(area.left(), std::min(left, area.right() - width)),
                    std::max(area.top(), std::min(bottom, area.bottom()) - rect.height()));
        places.append(rect);
    };
    // Above the head if there is room, then beside it, and then wherever there is.
    offer(anchor.x() - 0.5 * width, anchor.y() - 8.0);
    for (const QRectF& other : std::views::reverse(inSight)) {
        offer(other.left() - 8.0 - width, anchor.y() - 8.0);
        offer(other.right() + 8.0, anchor.y() - 8.0);
    }
    for (const double bottom : {area.top(), area.bottom()}) {
        offer(area.left(), bottom);
        offer(area.right(), bottom);
    }
    rect = clearestOf(places, inSight);

    canvas.panel(rect);
    const QRectF inner = rect.adjusted(padding, 8.0, -padding, -8.0);
    canvas.line({inner.topLeft(), QSizeF(inner.width(), 14.0)}, toQt(request.requester),
                {11, hud::gold, true});
    canvas.line({inner.left(), inner.top() + 14.0, inner.width(), 18.0}, toQt(request.title),
                {14, hud::ink, true});
    canvas.paragraph({inner.left(), inner.top() + 33.0, inner.width(), 64.0}, text, textStyle);
    for (std::size_t index = 0; index < std::min(mostPictures, request.needs.size()); ++index) {
        const HudNeed& need = request.needs[index];
        const QRectF square(inner.left() + static_cast<double>(index) * (side + 9.0),
                            inner.bottom() - 25.0 - side, side, side);
        canvas.wanted(square, need.item);
        canvas.line(square.translated(3.0, 13.0),
                    need.needed > 1 ? QString::number(need.needed) : "",
                    {12, hud::ink, true, Qt::AlignRight});
    }
    QPointF place(inner.left(), inner.bottom() - 9.0);
    if (request.canTurnIn) {
        canvas.prompt(place, canvas.buttons.turnIn, "Turn in", hud::lit);
        place.rx() += canvas.widthOfPrompt(canvas.buttons.turnIn, "Turn in") + 14.0;
    }
    if (!wouldTrackFold(state)) {
        canvas.prompt(place, canvas.buttons.track, "Track");
    } else if (!request.canTurnIn) {
        canvas.line({place.x(), place.y() - 9.0, inner.width(), 18.0}, "Come back with all of it",
                    {11, hud::faintInk});
    }
    return rect;
}

} // namespace

QList<QRectF> areasInSight(const HudCanvas& canvas, const Hud& state, const HudSight& sight)
{
    QList<QRectF> areas;
    const auto addBall = [&](const glm::dvec3& centre, double radius) {
        const std::optional<QPointF> middle = sight.project(centre);
        // From straight above, the top of a ball is seen at its middle.
        double reach = 0.0;
        for (const glm::dvec3& axis :
             {worldUp, glm::dvec3(1.0, 0.0, 0.0), glm::dvec3(0.0, 0.0, 1.0)}) {
            if (const std::optional<QPointF> edge = sight.project(centre + axis * radius);
                middle && edge) {
                reach = std::max(reach, QLineF(*middle, *edge).length());
            }
        }
        if (middle) {
            areas.append({canvas.fromView(*middle - QPointF(reach, reach)),
                          canvas.fromView(*middle + QPointF(reach, reach))});
        }
    };
    addBall(sight.slime, 1.3 * sight.slimeRadius);
    if (state.offered >= 0) {
        constexpr double headRadius = 0.3; // m, with the hat
        addBall(placeOf(state.offeredAt) - worldUp * 1.15 * headRadius, headRadius);
    }
    return areas;
}

QRectF paintHudMarkers(const HudCanvas& canvas, const Hud& state, const HudSight& sight)
{
    const QRectF bubble = state.offered >= 0 ? paintSpeech(canvas, state, sight) : QRectF();
    paintArrows(canvas, state, sight);
    return bubble;
}

} // namespace slimewright
