#include "widgets/workspaces/dungeon/route_painter.h"

#include "widgets/controls/theme/theme.h"
#include "widgets/render/dungeon/map_marks.h"
#include "widgets/render/dungeon/map_painter.h"

#include <QPainterPath>

namespace slimewright {

void RoutePainter::paintRoute(std::size_t steps) const
{
    const double lane = 0.055 * view.pitch;
    const double head = 0.045 * view.pitch;
    std::array<QPainterPath, 2> parts; // Still to come, and walked.
    std::optional<QPointF> last;
    for (std::size_t index = 0; index < shown.proof.route.size(); ++index) {
        const std::optional<Direction> direction = directionOf(shown.proof.route[index]);
        if (!direction) {
            continue;
        }
        const GridPoint step = GridPoint{}.toward(*direction);
        const QPointF ahead(step.x, step.y);
        const QPointF right(-ahead.y(), ahead.x());
        const QPointF centre =
            view.rectOf(shown.layout.rooms[shown.stops[index].room].place).center();
        const QPointF from = centre + lane * (right + 2.0 * ahead);
        const QPointF to = centre + view.pitch * ahead + lane * (right - 2.0 * ahead);

        QPainterPath& path = parts.at(index < steps ? 1 : 0);
        path.moveTo(last.value_or(from));
        path.lineTo(from);
        path.lineTo(to);
        const QPointF tip = to - 0.07 * view.pitch * ahead;
        path.addPolygon(QPolygonF(
            {tip - head * (1.4 * ahead + right), tip, tip - head * (1.4 * ahead - right)}));
        last = to;
    }
    const double width = std::clamp(0.022 * view.pitch, 1.0, 3.0);
    painter.strokePath(parts[0], roundPen(withAlpha(themeColours().accent, 70), width));
    painter.strokePath(parts[1], roundPen(themeColours().accent, width));
}

void RoutePainter::paintWalker(std::size_t steps) const
{
    const RouteStop& stop = shown.stops.at(steps);
    const QPointF centre = view.rectOf(shown.layout.rooms[stop.room].place).center();
    const double radius =
        std::max(view.pitch * (0.11 + 0.1 * stop.size / shown.sizes.largest), 7.0);
    painter.setPen(roundPen(Qt::white, 1.5));
    painter.setBrush(themeColours().accentDeep);
    painter.drawEllipse(centre, radius, radius);
    paintLabel(painter, centre, 1.25 * radius, QString::number(stop.size), Qt::white);
}

void RoutePainter::paintTraps() const
{
    if (!shown.traps) {
        return;
    }
    const double size = sizeOfTrapSign(view);
    RoomSet marked;
    for (const Trap& trap : shown.traps->traps) {
        if (marked[trap.last().room]) {
            continue;
        }
        marked.set(trap.last().room);
        const QPointF corner =
            MapPainter::rectOfRoom(view, shown.layout.rooms[trap.last().room].place).topRight();
        paintTrapSign(painter, corner, size,
                      size >= 6.0 ? QString::number(trap.changes.size()) : QString());
    }
}

void paintTrapSign(QPainter& painter, const QPointF& centre, double size, const QString& text)
{
    painter.setPen(roundPen(themeColours().warning, 0.3 * size));
    painter.setBrush(themeColours().warning);
    painter.drawPolygon(
        QPolygonF({{0.0, -size}, {size, 0.7 * size}, {-size, 0.7 * size}}).translated(centre));
    paintLabel(painter, centre + QPointF(0.0, 0.14 * size), 1.25 * size, text,
               themeColours().field);
}

} // namespace slimewright
