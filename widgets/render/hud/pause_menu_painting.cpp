#include "widgets/controls/basic/messages.h"
#include "widgets/render/hud/hud_column.h"
#include "widgets/render/hud/pause_menu.h"

#include <QPainter>

namespace slimewright {
namespace {

constexpr double menuPadding = 16.0;
constexpr double tabHeight = 46.0;
constexpr double footHeight = 40.0;
constexpr QColor chosenFill(110, 226, 155, 46);

/// The first of `count` things to show, so that the chosen one is among the `shown`.
int firstShown(int chosen, int shown, int count)
{
    return std::clamp(chosen - shown / 2, 0, std::max(0, count - shown));
}

void paintCapacity(const HudCanvas& canvas, const QRectF& rect, const Hud& state)
{
    const auto used =
        std::ranges::count_if(state.inventory, [](const HudSlot& slot) { return slot.count > 0; });
    const QRectF words(rect.topLeft(), QSizeF(rect.width(), 18.0));
    canvas.line(words, QString("%1 of %2 slots").arg(used).arg(state.inventory.size()),
                {14, hud::ink, true});
    canvas.line(words,
                state.pointsNeeded > 0
                    ? QString("%1/%2 points to grow").arg(state.points).arg(state.pointsNeeded)
                    : "Fully grown",
                {12, hud::gold, false, Qt::AlignRight});
    canvas.bar({rect.left(), words.bottom() + 5.0, rect.width(), 6.0},
               state.pointsNeeded > 0 ? static_cast<double>(state.points) / state.pointsNeeded
                                      : 1.0,
               hud::gold);
}

void paintHeldItem(const HudCanvas& canvas, const QRectF& rect, const Hud& state)
{
    const HudSlot& slot = state.inventory.at(static_cast<std::size_t>(state.currentSlot));
    canvas.panel(rect, hud::well, Qt::transparent);
    if (slot.count == 0) {
        canvas.line(rect, "This slot is free. Roll over an item to pick it up.",
                    {12, hud::faintInk, false, Qt::AlignHCenter});
        return;
    }
    const double side = rect.height() - 16.0;
    canvas.icon({rect.left() + 10.0, rect.top() + 8.0, side, side}, slot.item);
    const QRectF words(rect.left() + side + 22.0, rect.center().y() - 19.0,
                       rect.width() - side - 32.0, 20.0);
    canvas.line(words, toQt(slot.item.name), {15, hud::ink, true});
    QStringList facts = {slot.item.isUnique ? "Unique" : QString("%1 held").arg(slot.count),
                         QString("%1 cm wide").arg(qRound(100.0 * slot.item.size))};
    for (const HudRequest& request : state.ongoing) {
        if (facts.size() == 2 && std::ranges::any_of(request.needs, [&](const HudNeed& need) {
                return need.item.key == slot.item.key;
            })) {
            facts.append("wanted by " + toQt(request.requester));
        }
    }
    canvas.line(words.translated(0.0, 20.0), facts.join(" · "), {12, hud::softInk});
}

void paintRequest(const HudCanvas& canvas, const QRectF& rect, const HudRequest& request)
{
    const QString reward =
        QString(" · %1 point%2").arg(request.points).arg(request.points == 1 ? "" : "s");
    canvas.line({rect.topLeft(), QSizeF(rect.width(), 22.0)}, toQt(request.title),
                {17, hud::ink, true});
    canvas.line({rect.left(), rect.top() + 23.0, rect.width(), 16.0},
                toQt(request.requester) + reward, {12, hud::gold});
    double top = rect.top() + 46.0;
    const QRectF room(rect.left(), top, rect.width(), 0.3 * rect.height());
    const TextStyle style{13, hud::softInk};
    canvas.paragraph(room, toQt(request.text), style);
    top += canvas.heightOf(toQt(request.text), style, room.size()) + 10.0;
    for (const HudNeed& need : request.needs) {
        if (top + heightOfNeed(need) > rect.bottom() + 6.0) {
            canvas.line({rect.left(), top - 4.0, rect.width(), 14.0},
                        QString("and %1 more").arg(&request.needs.back() - &need + 1),
                        {11, hud::faintInk});
            return;
        }
        top += paintNeed(canvas, {rect.left(), top}, rect.width(), need);
    }
}

} // namespace

void PauseMenu::paint(const HudCanvas& canvas, const Hud& state)
{
    m_spots.clear();
    canvas.painter.fillRect(canvas.area().adjusted(-100.0, -100.0, 100.0, 100.0),
                            QColor(10, 13, 18, 130));
    const QRectF rect = canvas.area().adjusted(0.0, 0.0, -hudColumnWidth - 14.0, 0.0);
    canvas.panel(rect, QColor(18, 22, 28, 232));
    paintTabs(canvas,
              {rect.left() + menuPadding, rect.top(), rect.width() - 2.0 * menuPadding, tabHeight},
              state);

    const QRectF body = rect.adjusted(menuPadding, tabHeight + 14.0, -menuPadding, -footHeight);
    if (m_tab == Tab::Inventory) {
        paintInventory(canvas, body, state);
    } else {
        paintRequests(canvas, body, state);
    }
    paintPrompts(canvas, {body.left(), rect.bottom() - 0.5 * footHeight}, state);
}

void PauseMenu::paintTabs(const HudCanvas& canvas, const QRectF& rect, const Hud& state)
{
    const std::array<QString, 3> names = {"Inventory",
                                          QString("Ongoing %1").arg(state.ongoing.size()),
                                          QString("Completed %1").arg(state.completed.size())};
    canvas.prompt({rect.left(), rect.center().y()}, canvas.buttons.previous, {});
    const double left = rect.left() + canvas.widthOfPrompt(canvas.buttons.previous, {}) + 4.0;
    const double right = rect.right() - canvas.widthOfPrompt(canvas.buttons.next, {});
    canvas.prompt({right, rect.center().y()}, canvas.buttons.next, {});
    canvas.painter.fillRect(QRectF(rect.left(), rect.bottom(), rect.width(), 1.0),
                            QColor(255, 255, 255, 30));

    QRectF place(left, rect.top(), (right - 4.0 - left) / 3.0, rect.height());
    for (const Tab tab : {Tab::Inventory, Tab::Ongoing, Tab::Completed}) {
        canvas.line(place, names.at(static_cast<std::size_t>(tab)),
                    {14, tab == m_tab ? hud::ink : hud::faintInk, true, Qt::AlignHCenter});
        if (tab == m_tab) {
            canvas.panel({place.left() + 8.0, place.bottom() - 2.0, place.width() - 16.0, 3.0},
                         hud::lit, Qt::transparent);
        }
        m_spots.push_back({canvas.toView(place), [tab](PauseMenu& menu) {
                               menu.m_tab = tab;
                               menu.m_entry = 0;
                           }});
        place.translate(place.width(), 0.0);
    }
}

void PauseMenu::paintInventory(const HudCanvas& canvas, const QRectF& rect, const Hud& state)
{
    constexpr double detailHeight = 68.0;
    constexpr double pitch = 76.0;
    paintCapacity(canvas, rect, state);
    paintHeldItem(canvas, {rect.left(), rect.bottom() - detailHeight, rect.width(), detailHeight},
                  state);

    const QRectF grid = rect.adjusted(0.0, 44.0, 0.0, -detailHeight);
    m_columns = std::max(1, static_cast<int>((grid.width() + 10.0) / pitch));
    const auto count = static_cast<int>(state.inventory.size());
    const int rows = std::max(1, static_cast<int>(grid.height() / pitch));
    const int first = m_columns * firstShown(state.currentSlot / m_columns, rows,
                                             (count + m_columns - 1) / m_columns);
    for (int slot = first; slot < std::min(count, first + rows * m_columns); ++slot) {
        const QPoint cell((slot - first) % m_columns, (slot - first) / m_columns);
        const QRectF square(grid.topLeft() + QPointF(cell) * pitch,
                            QSizeF(pitch - 10.0, pitch - 10.0));
        canvas.slot(square, state.inventory[static_cast<std::size_t>(slot)],
                    slot == state.currentSlot);
        m_spots.push_back(
            {canvas.toView(square), [slot](PauseMenu& menu) { menu.m_clicked.chosenSlot = slot; }});
    }
}

void PauseMenu::paintRequests(const HudCanvas& canvas, const QRectF& rect, const Hud& state)
{
    constexpr double pitch = 46.0;
    const bool isOngoing = m_tab == Tab::Ongoing;
    const std::vector<HudRequest>& requests = isOngoing ? state.ongoing : state.completed;
    if (requests.empty()) {
        canvas.line(rect,
                    isOngoing ? "Nobody is waiting on you. Go and meet somebody."
                              : "Nothing is finished yet.",
                    {13, hud::faintInk, false, Qt::AlignHCenter});
        return;
    }
    const auto count = static_cast<int>(requests.size());
    m_entry = std::min(m_entry, count - 1);
    const double listWidth = std::min(240.0, 0.42 * rect.width());
    const int shown = std::max(1, static_cast<int>(rect.height() / pitch));
    const int first = firstShown(m_entry, shown, count);
    for (int entry = first; entry < std::min(count, first + shown); ++entry) {
        const HudRequest& request = requests[static_cast<std::size_t>(entry)];
        const QRectF row(rect.left(), rect.top() + (entry - first) * pitch, listWidth, pitch - 5.0);
        const bool isTicked = request.canTurnIn || !isOngoing;
        const bool isTracked = isOngoing && entry == state.tracked;
        canvas.panel(row, entry == m_entry ? chosenFill : hud::well,
                     entry == m_entry ? hud::lit : QColor(Qt::transparent));
        const QRectF words(row.left() + 10.0, row.top() + 4.0,
                           row.width() - (isTicked ? 38.0 : 18.0), 17.0);
        canvas.line(words, toQt(request.title), {13, hud::ink, true});
        canvas.line(words.translated(0.0, 16.0),
                    (isTracked ? "Tracked · " : "") + toQt(request.requester),
                    {11, isTracked ? hud::gold : hud::softInk});
        if (isTicked) {
            canvas.tick({row.right() - 17.0, row.center().y()});
        }
        m_spots.push_back({canvas.toView(row), [entry](PauseMenu& menu) { menu.m_entry = entry; }});
    }
    paintRequest(canvas, rect.adjusted(listWidth + menuPadding, 0.0, 0.0, 0.0),
                 requests[static_cast<std::size_t>(m_entry)]);
}

void PauseMenu::paintPrompts(const HudCanvas& canvas, QPointF place, const Hud& state)
{
    const auto add = [&](const QString& button, const QString& meaning,
                         std::function<void(PauseMenu&)> act) {
        canvas.prompt(place, button, meaning);
        const double width = canvas.widthOfPrompt(button, meaning);
        m_spots.push_back({canvas.toView({place.x() - 4.0, place.y() - 14.0, width + 8.0, 28.0}),
                           std::move(act)});
        place.rx() += width + 18.0;
    };
    if (m_tab == Tab::Inventory &&
        state.inventory.at(static_cast<std::size_t>(state.currentSlot)).count > 0) {
        add(canvas.buttons.dropOne, "Drop one",
            [](PauseMenu& menu) { menu.m_clicked.dropOne = true; });
        add(canvas.buttons.dropAll, "Drop all",
            [](PauseMenu& menu) { menu.m_clicked.dropAll = true; });
    } else if (m_tab == Tab::Ongoing && !state.ongoing.empty()) {
        add(canvas.buttons.track, "Track",
            [](PauseMenu& menu) { menu.m_clicked.chosenRequest = menu.m_entry; });
    }
    add(canvas.buttons.menu, "Resume", &PauseMenu::close);
}

} // namespace slimewright
