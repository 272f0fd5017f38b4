#include "widgets/render/hud/hud_column.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/render/hud/hud_placing.h"

#include <QPainter>

namespace slimewright {
namespace {

constexpr double gap = 8.0;
constexpr double padding = 11.0;

/// Each of these paints from that corner, and gives the height that it took.
double paintCarousel(const HudCanvas& canvas, const QPointF& corner, const Hud& state)
{
    constexpr std::array sides = {34.0, 45.0, 62.0, 45.0, 34.0};
    double left = corner.x();
    for (std::size_t place = 0; place < sides.size(); ++place) {
        const double side = sides.at(place);
        if (const int slot = state.carousel.at(place); slot >= 0) {
            canvas.slot({left, corner.y() + 0.5 * (sides[2] - side), side, side},
                        state.inventory.at(static_cast<std::size_t>(slot)),
                        slot == state.currentSlot);
        }
        left += side + 5.0;
    }

    const HudSlot& current = state.inventory.at(static_cast<std::size_t>(state.currentSlot));
    const auto used =
        std::ranges::count_if(state.inventory, [](const HudSlot& slot) { return slot.count > 0; });
    const QString name = current.count > 0 ? toQt(current.item.name) : "Empty";
    const QString fill = QString("%1/%2 slots").arg(used).arg(state.inventory.size());
    const TextStyle nameStyle{12, current.count > 0 ? hud::ink : hud::faintInk, true};
    const TextStyle fillStyle{11, used == std::ssize(state.inventory) ? hud::alarm : hud::softInk,
                              false, Qt::AlignRight};
    const double fillWidth = canvas.widthOf(fill, fillStyle) + gap;
    const double width =
        std::min(hudColumnWidth, canvas.widthOf(name, nameStyle) + fillWidth + 2.0 * padding);
    const QRectF tag(corner.x() + 0.5 * (hudColumnWidth - width), corner.y() + sides[2] + 6.0,
                     width, 22.0);
    canvas.panel(tag);
    canvas.line(tag.adjusted(padding, 0.0, -padding - fillWidth, 0.0), name, nameStyle);
    canvas.line(tag.adjusted(padding, 0.0, -padding, 0.0), fill, fillStyle);
    return tag.bottom() - corner.y();
}

double paintCollapsedTracker(const HudCanvas& canvas, const QPointF& corner,
                             const HudRequest& request)
{
    constexpr double side = 40.0;
    constexpr double inset = 6.0;
    constexpr std::size_t across = 5;
    const std::size_t count = std::clamp<std::size_t>(request.needs.size(), 1, 3 * across);
    const auto lengthOf = [](std::size_t pictures) {
        return inset + static_cast<double>(pictures) * (side + inset);
    };
    const QSizeF size(lengthOf(std::min(count, across)), lengthOf((count + across - 1) / across));
    const QRectF rect(corner + QPointF(hudColumnWidth - size.width(), 0.0), size);
    canvas.panel(rect);
    for (std::size_t index = 0; index < std::min(count, request.needs.size()); ++index) {
        canvas.wanted({rect.topLeft() + QPointF(lengthOf(index % across), lengthOf(index / across)),
                       QSizeF(side, side)},
                      request.needs[index].item);
    }
    return size.height();
}

double paintTracker(const HudCanvas& canvas, const QPointF& corner, const HudRequest& request,
                    bool offersFold)
{
    constexpr double headHeight = 48.0;
    constexpr double footHeight = 26.0;
    const double room = canvas.area().bottom() - corner.y() - headHeight - footHeight;
    std::size_t shown = 0;
    double height = 0.0;
    for (; shown < request.needs.size() && height + heightOfNeed(request.needs[shown]) <= room;
         ++shown) {
        height += heightOfNeed(request.needs[shown]);
    }

    const QRectF rect(corner, QSizeF(hudColumnWidth, headHeight + height + footHeight));
    const double left = rect.left() + padding;
    const double width = rect.width() - 2.0 * padding;
    canvas.panel(rect, hud::glass, request.canTurnIn ? hud::lit : QColor(255, 255, 255, 26));
    canvas.line({left, rect.top() + 8.0, width, 18.0}, toQt(request.title), {14, hud::ink, true});
    canvas.line({left, rect.top() + 26.0, width, 15.0},
                (request.canTurnIn ? "Ready: take it to " : "For ") + toQt(request.requester),
                {11, request.canTurnIn ? hud::lit : hud::softInk});
    double top = rect.top() + headHeight;
    for (std::size_t index = 0; index < shown; ++index) {
        top += paintNeed(canvas, {left, top}, width, request.needs[index]);
    }
    if (offersFold) {
        canvas.prompt({left, top + 9.0}, canvas.buttons.track, "Fold", hud::faintInk);
    }
    const QString reward =
        QString("+%1 point%2").arg(request.points).arg(request.points == 1 ? "" : "s");
    canvas.line({left, top, width, 18.0},
                shown < request.needs.size()
                    ? QString("and %1 more").arg(request.needs.size() - shown)
                    : reward,
                {11, hud::gold, true, Qt::AlignRight});
    return rect.height();
}

constexpr double popUpHeight = 46.0;

void paintPopUp(const HudCanvas& canvas, const QPointF& corner, const HudPopUp& popUp)
{
    const double arrival = std::min(1.0, popUp.age / 0.05);
    const bool isBad = popUp.type == "inventoryFull" || popUp.type == "itemStripped";
    const QColor goodColour = popUp.type == "requestCompleted" ? hud::lit : hud::gold;
    const QColor colour = isBad ? hud::alarm : goodColour;
    canvas.painter.setOpacity(std::min(arrival, (1.0 - popUp.age) / 0.1));
    const QRectF rect(corner + QPointF(40.0 * (1.0 - arrival) * (1.0 - arrival), 0.0),
                      QSizeF(hudColumnWidth, popUpHeight));
    canvas.panel(rect, hud::glass, QColor(colour.red(), colour.green(), colour.blue(), 170));

    const QRectF badge(rect.left() + gap, rect.top() + gap, 30.0, 30.0);
    if (!popUp.item.key.empty()) {
        canvas.icon(badge, popUp.item);
    } else if (popUp.type == "requestCompleted") {
        canvas.tick(badge.center());
    } else {
        canvas.panel(badge.adjusted(4.0, 4.0, -4.0, -4.0), colour, Qt::transparent);
        canvas.line(badge, popUp.type == "capacityRaised" ? "+" : "!",
                    {16, QColor(18, 22, 28), true, Qt::AlignHCenter});
    }
    const QRectF words(badge.right() + gap, rect.top() + 6.0,
                       rect.right() - badge.right() - 2.0 * gap, 17.0);
    canvas.line(words, toQt(popUp.heading), {13, colour, true});
    canvas.line(words.translated(0.0, 17.0), toQt(popUp.text), {12, hud::softInk});
    canvas.painter.setOpacity(1.0);
}

} // namespace

bool isTrackedRequesterNear(const Hud& state)
{
    const auto requesterOf = [&](int index) {
        return state.ongoing.at(static_cast<std::size_t>(index)).requester;
    };
    return state.offered >= 0 && state.tracked >= 0 &&
           requesterOf(state.offered) == requesterOf(state.tracked);
}

bool wouldTrackFold(const Hud& state)
{
    return state.isTrackerExpanded && (state.offered < 0 || isTrackedRequesterNear(state));
}

double heightOfNeed(const HudNeed& need)
{
    return need.item.isUnique ? 82.0 : 42.0;
}

double paintNeed(const HudCanvas& canvas, const QPointF& corner, double width, const HudNeed& need)
{
    const double side = heightOfNeed(need) - 6.0;
    const bool isMet = need.held >= need.needed;
    canvas.wanted({corner, QSizeF(side, side)}, need.item);

    const QRectF words(corner.x() + side + gap, corner.y() + 0.5 * side - 16.0, width - side - gap,
                       18.0);
    const QString count = QString("%1/%2").arg(need.held).arg(need.needed);
    const TextStyle countStyle{13, isMet ? hud::lit : hud::ink, true, Qt::AlignRight};
    canvas.line(words.adjusted(0.0, 0.0, -canvas.widthOf(count, countStyle) - 5.0, 0.0),
                toQt(need.item.name), {13});
    canvas.line(words, count, countStyle);
    canvas.bar({words.left(), words.bottom() + 5.0, words.width(), 5.0},
               static_cast<double>(need.held) / need.needed, isMet ? hud::lit : hud::gold);
    if (isMet) {
        canvas.tick(corner + QPointF(side - 3.0, side - 4.0));
    }
    return heightOfNeed(need);
}

void paintHudColumn(const HudCanvas& canvas, const Hud& state, const QList<QRectF>& inSight)
{
    QPointF corner(canvas.area().right() - hudColumnWidth, canvas.area().top());
    corner.ry() += paintCarousel(canvas, corner, state) + gap;
    if (state.tracked >= 0) {
        const HudRequest& request = state.ongoing.at(static_cast<std::size_t>(state.tracked));
        corner.ry() += gap + (state.isTrackerExpanded
                                  ? paintTracker(canvas, corner, request, wouldTrackFold(state))
                                  : paintCollapsedTracker(canvas, corner, request));
    }
    if (state.isPaused) {
        return;
    }
    // In a low view they go over the tracker, which matters less for the moment.
    const double needed = static_cast<double>(state.popUps.size()) * (popUpHeight + gap) - gap;
    const QRectF& area = canvas.area();
    const auto at = [&](double left, double top) {
        return QRectF(left, std::min(top, area.bottom() - needed), hudColumnWidth, needed);
    };
    constexpr double hintsHeight =
        40.0; // The status is along the top, and key hints along the foot.
    const double low = area.bottom() - hintsHeight - needed;
    corner = clearestOf({at(corner.x(), corner.y()), at(corner.x(), low), at(area.left(), low),
                         at(area.left(), area.top() + hintsHeight), at(corner.x(), area.top())},
                        inSight)
                 .topLeft();
    for (const HudPopUp& popUp : state.popUps) {
        paintPopUp(canvas, corner, popUp);
        corner.ry() += popUpHeight + gap;
    }
}

} // namespace slimewright
