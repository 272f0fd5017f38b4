#include "widgets/workspaces/dungeon/map_key.h"

#include "model/drawing/dungeon_figures.h"
#include "model/exchange/painting/drawing_painter.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/render/dungeon/map_marks.h"
#include "widgets/render/dungeon/map_painter.h"
#include "widgets/workspaces/dungeon/route_painter.h"

namespace slimewright {
namespace {

constexpr double radius = 6.0; ///< Of a sign, in pixels.

} // namespace

MapKey::MapKey()
{
    setFixedHeight(fontMetrics().height() + 12);
    setToolTip(
        "Eating a mob adds 1 to the slime's size, and touching a goon takes 1 off.\n"
        "A door's plate gives the sizes that it passes.\n"
        "A triangle is where a player can get stuck for good, with the fewest changes of size that "
        "do it.\nRest the pointer on a room to see how.");
}

void MapKey::paintEvent(QPaintEvent* /*event*/)
{
    const ThemeColours& colours = themeColours();
    QPainter painter(this);
    painter.fillRect(rect(), colours.field);
    painter.setRenderHint(QPainter::Antialiasing);

    QPointF place(10.0 + radius, 0.5 * height());
    const auto explain = [&](const QString& words, double signWidth = radius) {
        const QRectF room(place.x() + signWidth + 5.0, 0.0, fontMetrics().horizontalAdvance(words),
                          height());
        painter.setPen(colours.muted);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextDontClip, words);
        place.setX(room.right() + 12.0 + radius);
    };
    for (const RoomType type : {RoomType::Start, RoomType::Puzzle, RoomType::Boss}) {
        drawRoomSign(PaintedSketch(painter), placeOf(place), radius, type,
                     tintOf(MapPainter::colourOf(type)));
        explain(QString::fromStdString(std::string(nameOf(type))));
    }
    drawMob(PaintedSketch(painter), placeOf(place), radius - 0.5);
    explain("mob +1");
    drawGoon(PaintedSketch(painter), placeOf(place), radius - 0.5);
    explain("goon −1");
    place.rx() += 4.0;
    paintSizes(painter, place, 10.0, "≥3");
    explain("door's sizes", 10.0);
    paintTrapSign(painter, place, radius, {});
    explain("stuck after so many changes");
}

} // namespace slimewright
