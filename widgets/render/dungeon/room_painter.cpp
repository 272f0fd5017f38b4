#include "widgets/render/dungeon/room_painter.h"

#include "model/exchange/painting/dungeon_tiles.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/render/dungeon/board_painter.h"
#include "widgets/render/dungeon/door_painter.h"
#include "widgets/render/dungeon/flash_painter.h"
#include "widgets/render/dungeon/sprites.h"

#include <numbers>

namespace slimewright {
namespace {

constexpr QColor darkness(11, 13, 18);

QPointF pointOf(const glm::dvec2& vector)
{
    return {vector.x, vector.y};
}

void paintTorch(QPainter& painter, const QPointF& place, double pitch)
{
    QRadialGradient glow(place, 3.6 * pitch);
    glow.setColorAt(0.0, QColor(255, 190, 110, 85));
    glow.setColorAt(0.45, QColor(255, 170, 90, 26));
    glow.setColorAt(1.0, QColor(255, 170, 90, 0));
    painter.fillRect(squareAbout(place, 7.2 * pitch), glow);
    painter.setPen(Qt::NoPen);
    for (const auto& [radius, colour] :
         {std::pair(0.26, QColor(40, 34, 36)), std::pair(0.18, QColor(255, 150, 60)),
          std::pair(0.1, QColor(255, 236, 170))}) {
        painter.setBrush(colour);
        painter.drawEllipse(place, radius * pitch, radius * pitch);
    }
}

QImage groundOf(const RoomPlan& plan, Colour stone, bool isPuzzleUp, int pitch)
{
    QImage ground(plan.width * pitch, plan.height * pitch, QImage::Format_RGB32);
    QPainter painter(&ground);
    const GridView view{{}, static_cast<double>(pitch)};
    for (const GridPoint& tile : PuzzleBoard{plan.width, plan.height}.allTiles()) {
        paintTile(painter, tileAt(tile, plan, isPuzzleUp), stone, view.rectOf(tile));
    }

    // The wall's shadow on the floor.
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF floor = QRectF(ground.rect()).adjusted(pitch, pitch, -pitch, -pitch);
    for (const QPointF& fall : {QPointF(0.0, 0.7 * pitch), QPointF(0.4 * pitch, 0.0)}) {
        QLinearGradient shadow(floor.topLeft(), floor.topLeft() + fall);
        shadow.setColorAt(0.0, QColor(0, 0, 0, 120));
        shadow.setColorAt(1.0, Qt::transparent);
        painter.fillRect(floor, shadow);
    }
    for (const double y : {0.5, plan.height - 0.5}) {
        for (const double x : {3.5, plan.width - 3.5}) {
            paintTorch(painter, view.toPixels({x, y}), pitch);
        }
    }
    return ground;
}

/// All that stands or moves in the room.
struct Cast {
    QPainter& painter;
    const GridView& view;
    const DungeonFrame& frame;
    double seconds = 1.0 * frame.tick / dungeonTickRate;

    void paintShadow(const glm::dvec2& place, double radius) const
    {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 70));
        painter.drawEllipse(view.toPixels(place + glm::dvec2(0.0, 0.75 * radius)),
                            radius * view.pitch, 0.42 * radius * view.pitch);
    }

    void paintPieces() const
    {
        const PuzzleBoard& board = frame.room.board;
        const GridPoint corner = frame.room.plan->puzzleCorner;
        const GridView own{view.rectOf(corner).topLeft(), view.pitch};
        for (const GridPoint& piece : board.pieces) {
            paintPiece(painter, own, board, piece, frame.slideOf(piece));
        }
    }

    void paintStalls() const
    {
        const std::optional<std::size_t> near = frame.stallInReach();
        for (std::size_t index = 0; index < frame.room.stalls.size(); ++index) {
            const Stall& stall = frame.room.stalls[index];
            const QPointF place = view.toPixels(stall.place);
            painter.setPen(
                roundPen(index == near ? coinColour : QColor(92, 44, 62), 0.06 * view.pitch));
            painter.setBrush(QColor(128, 58, 82));
            painter.drawRoundedRect(squareAbout(place, 1.5 * view.pitch), 0.2 * view.pitch,
                                    0.2 * view.pitch);
            const double words = std::max(0.34 * view.pitch, 10.0);
            const QPointF tag = place + QPointF(0.0, 0.8 * view.pitch);
            if (stall.isSold) {
                paintLabel(painter, place, words, "Sold", QColor(226, 180, 196));
                continue;
            }
            const double bob = 0.06 * std::sin(2.5 * seconds + stall.place.x);
            paintPowerUp(painter, place - QPointF(0.0, (0.1 + bob) * view.pitch), 0.45 * view.pitch,
                         stall.ware.effect);
            const bool isDear = stall.ware.cost > frame.purse.coins;
            paintPlate(painter, tag, words, QString("     %1").arg(stall.ware.cost),
                       isDear ? QColor(255, 150, 120) : QColor(Qt::white), darkness, darkness);
            const double digits = static_cast<double>(QString::number(stall.ware.cost).size());
            paintCoin(painter, tag - QPointF((0.1 + 0.31 * digits) * words, 0.0), 0.45 * words);
        }
    }

    void paintCreatures() const
    {
        for (const Creature& mob : frame.room.mobs) {
            const double skip =
                0.09 * glm::length(mob.heading) * std::abs(std::sin(9.0 * seconds + mob.heading.x));
            paintShadow(mob.place, Creature::mobRadius);
            paintMob(painter, view.toPixels(mob.place - glm::dvec2(0.0, skip)),
                     Creature::mobRadius * view.pitch, pointOf(mob.heading));
        }
        for (const Creature& goon : frame.room.goons) {
            paintShadow(goon.place, Creature::goonRadius);
            paintGoon(painter, view.toPixels(goon.place),
                      (1.0 + 0.04 * std::sin(7.0 * seconds)) * Creature::goonRadius * view.pitch,
                      pointOf(goon.heading), goon.waitTicks > 0);
        }
    }

    void paintPlayer() const
    {
        const TopDownSlime& slime = frame.slime;
        if (frame.pauseTicks > 0 && !frame.room.isSolved) {
            return;
        }
        const double height =
            slime.isInAir() ? 1.3 * std::sin(std::numbers::pi * slime.stride.fraction()) : 0.0;
        const double swell = 0.22 * (slime.size - slime.shownSize);
        const double lean = std::clamp(
            0.025 * (std::abs(slime.velocity.x) - std::abs(slime.velocity.y)), -0.12, 0.12);
        const bool isFaded = slime.safeTicks > 0 && slime.safeTicks / 5 % 2 == 1;
        const QPointF place = view.toPixels(slime.place - glm::dvec2(0.0, height));
        const double radius = slime.radius() * view.pitch;

        if (slime.isInAir()) {
            paintShadow(slime.place, slime.radius());
        }
        painter.setOpacity(isFaded ? 0.45 : 1.0);
        paintSlime(painter, place, radius, frame.floor->look,
                   {seconds / wobbleSeconds, 1.0, std::fmod(seconds, 3.7) > 3.58},
                   {1.0 + lean + swell, 1.0 - lean - swell});
        painter.setOpacity(1.0);
        if (frame.isAtBoss() && frame.shields > 0 && !frame.room.isSolved) {
            painter.setPen(roundPen(QColor(140, 205, 255, 200), 0.05 * view.pitch));
            painter.setBrush(QColor(140, 205, 255, 36));
            painter.drawEllipse(place, 1.45 * radius, 1.45 * radius);
        }
    }

    /// Where a hop will land.
    void paintLanding() const
    {
        const RoomState& room = frame.room;
        if (room.hasPuzzleUp() && !frame.slime.isInAir()) {
            const glm::dvec2 landing =
                frame.slime.isInPuzzle
                    ? frame.slime.hoppedFrom
                    : room.plan->middleOfPuzzleTile(room.board.slime.value_or(GridPoint{}));
            const double radius = (0.3 + 0.03 * std::sin(4.0 * seconds)) * view.pitch;
            painter.setPen(QPen(withAlpha(QColor(frame.floor->look.colour.rgb), 220),
                                0.06 * view.pitch, Qt::DotLine, Qt::RoundCap));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(view.toPixels(landing), radius, radius);
        }
    }

    void paintPack() const
    {
        for (const Hunter& hunter : frame.pack) {
            paintChaser(painter, view.toPixels(hunter.place), 0.5 * hunter.kind.size * view.pitch,
                        hunter.angle, QColor(hunter.kind.colour.rgb), frame.isPackAwake, seconds);
        }
    }
};

} // namespace

void RoomPainter::paint(QPainter& painter, const QRectF& whole, const QRectF& area,
                        const DungeonFrame& frame)
{
    // Tiles fall on whole pixels of the device, so the kept picture needs no scaling.
    const RoomPlan& plan = *frame.room.plan;
    const double ratio = painter.device()->devicePixelRatioF();
    const QRectF cells(0.0, 0.0, plan.width, plan.height);
    const int pitch = std::max(1, static_cast<int>(GridView::fitting(cells, area).pitch * ratio));
    GridView view = GridView::fitting(cells, area, pitch / ratio);
    view.origin = QPointF((view.origin * ratio).toPoint()) / ratio;

    const Subject subject{frame.room.plan, frame.floor->play.stone, frame.room.hasPuzzleUp(),
                          pitch};
    if (std::exchange(m_subject, subject) != subject) {
        m_ground = groundOf(plan, subject.stone, subject.isPuzzleUp, pitch);
        m_ground.setDevicePixelRatio(ratio);
    }

    painter.save();
    painter.fillRect(whole, darkness);
    painter.drawImage(view.origin, m_ground);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const DungeonGraph::Exit& exit : frame.floor->graph.rooms[frame.roomIndex].exits) {
        paintDoor(painter, view, frame, exit);
    }
    const Cast cast{painter, view, frame};
    if (frame.room.hasPuzzleUp()) {
        cast.paintPieces();
    }
    cast.paintLanding();
    cast.paintStalls();
    cast.paintCreatures();
    cast.paintPlayer();
    cast.paintPack();
    for (const Flash& flash : frame.flashes) {
        paintFlash(painter, view, frame, flash);
    }

    // A room fades in, but for the one that stands still while the game is stopped.
    constexpr int fadeTicks = 9;
    if (frame.tick >= fadeTicks && frame.ticksInRoom < fadeTicks) {
        painter.fillRect(whole,
                         withAlpha(darkness, 200 * (fadeTicks - frame.ticksInRoom) / fadeTicks));
    }
    painter.restore();
}

} // namespace slimewright
