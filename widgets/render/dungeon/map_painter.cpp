#include "widgets/render/dungeon/map_painter.h"

#include "model/drawing/dungeon_figures.h"
#include "model/exchange/painting/drawing_painter.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/render/dungeon/map_marks.h"

namespace slimewright {
namespace {

constexpr double roomFraction = 0.64; ///< Of a cell's side.
constexpr double leastPitchWithWords = 34.0;

QColor tinged(const QColor& ground, const QColor& colour, double fraction)
{
    return toQt(mixed(tintOf(ground), tintOf(colour), fraction));
}

} // namespace

QRectF cellsOf(const DungeonLayout& layout)
{
    QRectF cells;
    for (const DungeonRoom& room : layout.rooms) {
        cells |= QRectF(room.place.x, room.place.y, 1.0, 1.0);
    }
    return cells;
}

QRectF MapPainter::rectOfRoom(const GridView& view, const GridPoint& place)
{
    return squareAbout(view.rectOf(place).center(), roomFraction * view.pitch);
}

QRectF MapPainter::rectOfDoor(const GridView& view, const DungeonDoor& door)
{
    const QPointF middle =
        0.5 * (view.rectOf(door.place).center() + view.rectOf(door.beyond()).center());
    return squareAbout(middle, (1.0 - roomFraction) * view.pitch);
}

QColor MapPainter::colourOf(RoomType type)
{
    const ThemeColours& colours = themeColours();
    return std::array{colours.accent, colours.faint, colours.second, colours.error}.at(
        static_cast<std::size_t>(type));
}

void MapPainter::paintGround() const
{
    const ThemeColours& colours = themeColours();
    const bool hasWords = view.pitch >= leastPitchWithWords;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const DungeonDoor& door : layout.doors) {
        // With no room for its sizes, a gate is told by being thin, and by its colour.
        const bool isMarked = !hasWords && !labelOfSizes(door.minSize, door.maxSize, sizes).empty();
        painter.setPen(QPen(isMarked ? colours.warning : tinged(colours.field, colours.faint, 0.55),
                            std::max(1.5, view.pitch * (isMarked ? 0.13 : 0.24)), Qt::SolidLine,
                            Qt::FlatCap));
        painter.drawLine(view.rectOf(door.place).center(), view.rectOf(door.beyond()).center());
    }
    for (const DungeonRoom& room : layout.rooms) {
        const QColor colour = colourOf(room.type);
        const bool isPlain = room.type == RoomType::Normal;
        painter.setPen(hasWords ? QPen(colour, isPlain ? 1.0 : 1.8) : QPen(Qt::NoPen));
        painter.setBrush(hasWords ? tinged(colours.raised, colour, isPlain ? 0.1 : 0.2) : colour);
        painter.drawRoundedRect(rectOfRoom(view, room.place), 0.1 * view.pitch, 0.1 * view.pitch);
    }
}

void MapPainter::paintContents() const
{
    const ThemeColours& colours = themeColours();
    const bool hasWords = view.pitch >= leastPitchWithWords;
    for (const DungeonRoom& room : layout.rooms) {
        const bool hasEnemies = hasWords && room.mobs + room.goons > 0;
        const double radius = view.pitch * (hasEnemies ? 0.11 : 0.18);
        const QPointF lift(0.0, hasEnemies ? 0.15 * view.pitch : 0.0);
        drawRoomSign(PaintedSketch(painter), placeOf(view.rectOf(room.place).center() - lift),
                     hasWords ? radius : 0.24 * view.pitch, room.type,
                     tintOf(hasWords ? colourOf(room.type) : colours.field));
        if (hasEnemies) {
            paintEnemies(room);
        }
    }
    for (const DungeonDoor& door : layout.doors) {
        if (const std::string label = labelOfSizes(door.minSize, door.maxSize, sizes);
            hasWords && !label.empty()) {
            paintSizes(painter, rectOfDoor(view, door).center(),
                       std::clamp(0.16 * view.pitch, 9.0, 22.0), label);
        }
    }
}

/// Mobs are along the top of a plain room and goons along its foot, clear of the route.
void MapPainter::paintEnemies(const DungeonRoom& room) const
{
    constexpr int mostDrawn = 3;
    const double radius = 0.082 * view.pitch;
    const auto paintRow = [&](int count, const QPointF& middle, bool areMobs) {
        const bool isCounted = count > mostDrawn || (room.type != RoomType::Normal && count > 1);
        const int places = isCounted ? 2 : count;
        for (int index = 0; index < places; ++index) {
            const QPointF place =
                middle + QPointF((index - 0.5 * (places - 1)) * 2.2 * radius, 0.0);
            if (isCounted && index == 1) {
                paintLabel(painter, place, 2.1 * radius, QString::number(count),
                           themeColours().text);
            } else {
                const PaintedSketch sketch(painter);
                areMobs ? drawMob(sketch, placeOf(place), radius)
                        : drawGoon(sketch, placeOf(place), radius);
            }
        }
    };
    const QPointF centre = view.rectOf(room.place).center();
    const double off = 0.19 * view.pitch;
    if (room.type == RoomType::Normal) {
        paintRow(room.mobs, centre - QPointF(0.0, off), true);
        paintRow(room.goons, centre + QPointF(0.0, off), false);
    } else {
        const double apart = room.mobs > 0 && room.goons > 0 ? 0.17 * view.pitch : 0.0;
        paintRow(room.mobs, centre + QPointF(-apart, off), true);
        paintRow(room.goons, centre + QPointF(apart, off), false);
    }
}

} // namespace slimewright
