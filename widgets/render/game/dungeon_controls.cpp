#include "widgets/render/game/dungeon_controls.h"

#include "model/dungeon/room_plan.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/render/dungeon/map_painter.h"
#include "widgets/render/dungeon/sprites.h"
#include "widgets/render/hud/hud_canvas.h"

namespace slimewright {
namespace {

constexpr double barHeight = 42.0;
constexpr QSizeF minimapSize(132.0, 96.0);

QString wordingOf(const PowerUp& ware)
{
    const int slower = qRound(100.0 * (1.0 - std::pow(0.9, ware.amount)));
    switch (ware.effect) {
    case PowerUp::Effect::Speed:
        return QString("You are %1% faster.").arg(10 * ware.amount);
    case PowerUp::Effect::SlowGoons:
        return QString("Goons are %1% slower.").arg(slower);
    case PowerUp::Effect::SlowChasers:
        return QString("Chasers are %1% slower.").arg(slower);
    case PowerUp::Effect::Shield:
        return QString("Saves you from %1 catch%2 in each fight.")
            .arg(ware.amount)
            .arg(ware.amount == 1 ? "" : "es");
    case PowerUp::Effect::Coins:
        return QString("Each mob earns %1 more.").arg(ware.amount);
    case PowerUp::Effect::Map:
        break;
    }
    return "Shows every room.";
}

/// A drop for each size, the coins, and what they have bought.
void paintBar(const HudCanvas& canvas, const DungeonSetup& setup, const DungeonFrame& frame)
{
    constexpr double step = 22.0;
    constexpr std::size_t mostShown = 6;
    std::vector<PowerUp::Effect> effects;
    for (const Row& row : setup.powerUps.rows) {
        if (effects.size() < mostShown && std::ranges::count(frame.purse.powerUps, row.key) > 0) {
            effects.push_back(row.powerUp().effect);
        }
    }
    const int largest = frame.floor->graph.sizes.largest;
    const QString coins = QString::number(frame.purse.coins);
    const TextStyle bold{15, hud::ink, true};
    const double coinsWidth = canvas.widthOf(coins, bold) + 6.0;
    const double width =
        104.0 + step * (largest + static_cast<double>(effects.size())) + coinsWidth;
    const QRectF bar(canvas.area().right() - minimapSize.width() - 8.0 - width, canvas.area().top(),
                     width, barHeight);
    canvas.panel(bar);

    QPointF place(bar.left() + 12.0, bar.center().y());
    canvas.line({place.x(), bar.top(), 52.0, barHeight}, QString("Size %1").arg(frame.slime.size),
                bold);
    place.rx() += 62.0;
    for (int size = 1; size <= largest; ++size, place.rx() += step) {
        const double radius = 4.0 + 6.0 * size / largest;
        const bool isReached = size <= frame.slime.size;
        canvas.painter.setPen(QPen(isReached ? Qt::transparent : hud::faintInk, 1.2));
        canvas.painter.setBrush(isReached ? QColor(frame.floor->look.colour.rgb) : hud::well);
        canvas.painter.drawEllipse(place, radius, radius);
    }
    paintCoin(canvas.painter, place + QPointF(10.0, 0.0), 8.0);
    canvas.line({place.x() + 23.0, bar.top(), coinsWidth, barHeight}, coins, bold);
    place.rx() += 35.0 + coinsWidth;
    for (const PowerUp::Effect effect : effects) {
        paintPowerUp(canvas.painter, place, 9.5, effect);
        place.rx() += step;
    }
}

/// A room is known once it, or one that it has a door to, has been entered.
DungeonLayout knownPartOf(const DungeonFrame& frame)
{
    const DungeonLayout& whole = frame.floor->layout;
    DungeonLayout known;
    for (std::size_t room = 0; room < whole.rooms.size(); ++room) {
        bool isKnown = frame.hasMap || frame.stateOf(room).plan != nullptr;
        for (const DungeonGraph::Exit& exit : frame.floor->graph.rooms[room].exits) {
            if (frame.hasMap || frame.stateOf(exit.room).plan != nullptr) {
                isKnown = true;
                known.doors.push_back(whole.doors[exit.door]);
            }
        }
        if (isKnown) {
            known.rooms.push_back(whole.rooms[room]);
        }
    }
    return known;
}

void paintMinimapRoom(QPainter& painter, const GridView& view, const DungeonFrame& frame,
                      std::size_t index)
{
    const DungeonRoom& room = frame.floor->layout.rooms[index];
    const RoomState& state = frame.stateOf(index);
    const QRectF rect = MapPainter::rectOfRoom(view, room.place);
    const bool isEntered = state.plan != nullptr;
    const bool isHere = index == frame.roomIndex;
    const QColor ifAway = isEntered ? QColor(92, 102, 120) : QColor(22, 26, 33);
    painter.setPen(isHere ? QPen(Qt::white, 1.5) : QPen(hud::faintInk, isEntered ? 0.0 : 0.8));
    painter.setBrush(isHere ? QColor(frame.floor->look.colour.rgb).darker(130) : ifAway);
    painter.drawRoundedRect(rect, 2.0, 2.0);

    const double radius = 0.32 * rect.width();
    if (room.type != RoomType::Normal) {
        paintRoomSign(painter, rect.center(), radius, room.type,
                      room.type == RoomType::Boss ? hud::alarm : hud::ink);
        return;
    }
    const QPointF apart(state.mobs.empty() || state.goons.empty() ? 0.0 : 0.7 * radius, 0.0);
    if (!state.mobs.empty()) {
        paintMob(painter, rect.center() - apart, 0.65 * radius);
    }
    if (!state.goons.empty()) {
        paintGoon(painter, rect.center() + apart, 0.65 * radius);
    }
}

void paintMinimap(const HudCanvas& canvas, const DungeonFrame& frame)
{
    constexpr double captionHeight = 18.0;
    const QRectF panel(canvas.area().topRight() - QPointF(minimapSize.width(), 0.0), minimapSize);
    canvas.panel(panel);
    canvas.line({panel.left() + 4.0, panel.bottom() - captionHeight - 2.0, panel.width() - 8.0,
                 captionHeight},
                QString("%1 · depth %2").arg(sentenceOf(frame.floor->key)).arg(frame.floor->depth),
                {11, hud::softInk, false, Qt::AlignHCenter});

    // One that is too large to be read whole is centred on the player.
    constexpr double leastPitch = 13.0;
    const DungeonLayout known = knownPartOf(frame);
    const QRectF area = panel.adjusted(4.0, 4.0, -4.0, -captionHeight);
    GridView view = GridView::fitting(cellsOf(known), area, 22.0);
    if (view.pitch < leastPitch) {
        const GridPoint here = frame.floor->layout.rooms[frame.roomIndex].place;
        view = GridView::fitting({1.0 * here.x, 1.0 * here.y, 1.0, 1.0}, area, leastPitch);
    }
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setClipRect(area);
    for (const DungeonDoor& door : known.doors) {
        const bool fits = door.passes(frame.slime.size);
        painter.setPen(QPen(fits ? hud::lit : hud::alarm, fits ? 3.0 : 1.0));
        painter.drawLine(view.rectOf(door.place).center(), view.rectOf(door.beyond()).center());
    }
    for (const DungeonRoom& room : known.rooms) {
        paintMinimapRoom(painter, view, frame, frame.floor->layout.roomAt(room.place).value_or(0));
    }
    painter.restore();
}

struct Card {
    QString heading;
    QString text;
    QColor colour = hud::ink;
};

std::optional<Card> cardFor(const DungeonFrame& frame, bool hasGamepad)
{
    if (frame.isAtBoss() && frame.room.isSolved) {
        return Card{"The boss is beaten!", "On to the next dungeon.", hud::lit};
    }
    if (frame.isAtBoss() && !frame.isPackAwake && !frame.slime.isInPuzzle) {
        return Card{"The boss", "Solve the puzzle before the pack catches you.", hud::alarm};
    }
    if (const std::optional<std::size_t> index = frame.stallInReach()) {
        const Stall& stall = frame.room.stalls[*index];
        return Card{toQt(stall.ware.name.empty() ? stall.key : stall.ware.name),
                    wordingOf(stall.ware), hud::gold};
    }
    if (frame.isStuck && !frame.slime.isInPuzzle) {
        return Card{"You are stuck",
                    QString("The boss is out of reach for good. %1 restarts this dungeon.")
                        .arg(hasGamepad ? "Back" : "R"),
                    hud::alarm};
    }
    return std::nullopt;
}

} // namespace

Input takeDungeonInput(HeldKeys& keys, const Gamepad::State& pad)
{
    const Input typed = keys.takeStageInput();
    return {.moveX = std::clamp(typed.moveX + pad.right, -1.0, 1.0),
            .moveZ = std::clamp(typed.moveZ - pad.forward, -1.0, 1.0),
            .jump = typed.jump || pad.buttons.jump,
            .retry = typed.retry || pad.buttons.track};
}

QList<KeyHint> dungeonHintsFor(const DungeonFrame& frame, const HeldKeys& keys, bool hasGamepad)
{
    using Control = HeldKeys::Control;
    const auto cap = [&](const char* key, const char* button, Control control) {
        return KeyCap{hasGamepad ? button : key, keys.isHeld(control)};
    };
    const bool isInPuzzle = frame.slime.isInPuzzle;
    QList<KeyHint> hints = {{{cap("W", "↑", Control::Forward), cap("A", "←", Control::Left),
                              cap("S", "↓", Control::Back), cap("D", "→", Control::Right)},
                             isInPuzzle ? "Step and push" : "Move"}};
    if (frame.room.hasPuzzleUp()) {
        hints.append(
            {{cap("Space", "A", Control::Jump)}, isInPuzzle ? "Hop out" : "Hop into the puzzle"});
    } else if (frame.stallInReach()) {
        hints.append({{cap("Space", "A", Control::Jump)}, "Buy"});
    }
    if (isInPuzzle || frame.mayRestart) {
        hints.append({{cap("R", "Back", Control::TurnIn)}, isInPuzzle ? "Reset" : "Restart"});
    }
    return hints;
}

QRectF roomAreaOf(const QRectF& view)
{
    constexpr double gap = 8.0;
    const double scale = HudCanvas::scaleFor(view.size());
    const double minimapWidth = scale * (HudCanvas::margin + minimapSize.width()) + gap;
    const double minimapHeight = scale * (HudCanvas::margin + minimapSize.height()) + gap;
    const QRectF below = view.adjusted(gap, minimapHeight, -gap, -50.0);
    QRectF beside = view.adjusted(gap, 0.115 * view.height(), -minimapWidth, -50.0);

    // It goes below the minimap or beside it, whichever lets a room of the usual shape be larger.
    const RoomPlan usual;
    const auto widthOfRoomIn = [&](const QRectF& area) {
        return std::min(area.width(), area.height() * usual.width / usual.height);
    };
    if (widthOfRoomIn(below) > widthOfRoomIn(beside)) {
        return below;
    }

    // Beside it, the room is as near to the middle of the view as it can be.
    beside.setLeft(std::min(view.left() + minimapWidth, beside.right() - widthOfRoomIn(beside)));
    return beside;
}

void paintDungeonHud(QPainter& painter, const QRectF& view, const DungeonSetup& setup,
                     const DungeonFrame& frame, bool hasGamepad)
{
    const HudCanvas canvas(painter, view, {}, {});
    paintBar(canvas, setup, frame);
    paintMinimap(canvas, frame);
    if (const std::optional<Card> card = cardFor(frame, hasGamepad)) {
        // It keeps to the half of the room that the slime is not in.
        const TextStyle plain{.colour = hud::softInk, .side = Qt::AlignHCenter};
        const QRectF pixels = roomAreaOf(view);
        const QRectF room(canvas.fromView(pixels.topLeft()), canvas.fromView(pixels.bottomRight()));
        const bool isSlimeLow = frame.slime.place.y > frame.room.plan->centre().y + 1.5;
        QRectF rect(0.0, 0.0, std::max(canvas.widthOf(card->text, plain) + 40.0, 220.0), 58.0);
        rect.moveCenter({room.center().x(), isSlimeLow ? room.top() + 70.0 : room.bottom() - 44.0});
        canvas.panel(rect, hud::glass, card->colour);
        canvas.line(rect.adjusted(8.0, 5.0, -8.0, -26.0), card->heading,
                    {18, card->colour, true, Qt::AlignHCenter});
        canvas.line(rect.adjusted(8.0, 30.0, -8.0, -6.0), card->text, plain);
    }
}

} // namespace slimewright
