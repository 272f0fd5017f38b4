#include "widgets/workspaces/dungeon/map_canvas.h"

#include "model/dungeon/blame.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/render/dungeon/map_marks.h"
#include "widgets/render/dungeon/map_painter.h"
#include "widgets/workspaces/dungeon/route_painter.h"

#include <QMouseEvent>
#include <QToolTip>

namespace slimewright {

MapCanvas::MapCanvas(DungeonStudio& studio, DungeonCommands& commands)
    : m_studio(studio)
    , m_commands(commands)
{
    setAccessibleName("Map");
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    hideGrid();

    const auto repaint = qOverload<>(&QWidget::update);
    connect(&studio, &DungeonStudio::shownChanged, this, &MapCanvas::aim);
    connect(&studio, &DungeonStudio::trapsFound, this, repaint);
    connect(&studio.document(), &Document::selectionChanged, this, repaint);
    connect(&studio.document(), &Document::problemsChanged, this, repaint);
    connect(commands.showRoute, &QAction::toggled, this, repaint);
    connect(commands.showTraps, &QAction::toggled, this, repaint);
}

void MapCanvas::showStep(std::optional<std::size_t> steps)
{
    m_steps = steps;
    update();
}

GridView MapCanvas::grid() const
{
    return {toPixels({0.0, 0.0}), scale()};
}

void MapCanvas::aim()
{
    constexpr double fewestCells = 4.5;
    constexpr double margin = 0.4;
    const QRectF cells = cellsOf(m_studio.shown().layout);
    aimAt({cells.center().x(), -cells.center().y()},
          glm::max(glm::dvec2(cells.width(), cells.height()) + margin, fewestCells));
    if (const std::pair subject(m_studio.key(), m_studio.shown().layout.seed);
        std::exchange(m_aimedAt, subject) != subject) {
        resetView();
    }
}

QString MapCanvas::helpFor(std::size_t room) const
{
    const DungeonStudio::Shown& shown = m_studio.shown();
    const DungeonRoom& own = shown.layout.rooms[room];
    QString help = QString("%1: %2, with %3 mob%4 and %5 goon%6")
                       .arg(toQt(titleOf(own)), toQt(nameOf(own.type)))
                       .arg(own.mobs)
                       .arg(own.mobs == 1 ? "" : "s")
                       .arg(own.goons)
                       .arg(own.goons == 1 ? "" : "s");
    for (const Trap& trap : shown.traps.value_or(TrapSurvey{}).traps) {
        help += trap.last().room == room ? "\n" + toQt(wordingOf(trap, shown.layout)) : "";
    }
    return help;
}

std::vector<MapCanvas::Part> MapCanvas::parts() const
{
    const DungeonStudio::Shown& shown = m_studio.shown();
    std::vector<Part> all;
    all.reserve(shown.layout.doors.size() + shown.layout.rooms.size());
    for (const DungeonDoor& door : shown.layout.doors) {
        all.push_back({door.id(), MapPainter::rectOfDoor(grid(), door),
                       toQt(titleOf(door) + ": it passes " + wordingOfSizes(door, shown.sizes))});
    }
    for (std::size_t index = 0; index < shown.layout.rooms.size(); ++index) {
        const DungeonRoom& room = shown.layout.rooms[index];
        all.push_back(
            {room.id(), MapPainter::rectOfRoom(grid(), room.place), helpFor(index), room.place});
    }
    return all;
}

MapCanvas::Part MapCanvas::partAt(const QPointF& place) const
{
    const std::vector<Part> all = parts();
    const auto found =
        std::ranges::find_if(all, [&](const Part& part) { return part.rect.contains(place); });
    return found == all.end() ? Part{} : *found;
}

std::vector<std::pair<Direction, QRectF>> MapCanvas::adders() const
{
    const Document& document = m_studio.document();
    const DungeonRoom* room = findRoom(document.project(), document.selection());
    std::vector<std::pair<Direction, QRectF>> buttons;
    for (const Direction side : allDirections) {
        if (room != nullptr && !m_studio.shown().layout.doorAt(room->place, side)) {
            const QRectF gap = MapPainter::rectOfDoor(grid(), DungeonDoor::at(room->place, side));
            buttons.emplace_back(
                side, squareAbout(gap.center(), std::clamp(0.7 * gap.width(), 12.0, 26.0)));
        }
    }
    return buttons;
}

void MapCanvas::paintContents(QPainter& painter)
{
    const DungeonStudio::Shown& shown = m_studio.shown();
    const MapPainter map{painter, grid(), shown.layout, shown.sizes};
    const RoutePainter route{painter, grid(), shown};
    const bool hasRoute = m_commands.showRoute->isChecked() && !shown.stops.empty();
    const std::size_t steps = std::min(m_steps.value_or(SIZE_MAX), shown.proof.route.size());

    map.paintGround();
    if (hasRoute) {
        route.paintRoute(steps);
    }
    map.paintContents();
    paintHighlights(painter);
    if (m_commands.showTraps->isChecked()) {
        route.paintTraps();
    }
    if (hasRoute && m_steps) {
        route.paintWalker(steps);
    }
}

void MapCanvas::paintHighlights(QPainter& painter) const
{
    const ThemeColours& colours = themeColours();
    const Document& document = m_studio.document();
    const double corner = 0.12 * scale();
    painter.setBrush(Qt::NoBrush);
    for (const Part& part : parts()) {
        const auto outline = [&](const QPen& pen, double grown) {
            painter.setPen(pen);
            painter.drawRoundedRect(part.rect.adjusted(-grown, -grown, grown, grown), corner,
                                    corner);
        };
        const Address address{AssetKind::Dungeon, m_studio.key(), part.id};
        if (m_studio.shown().isPinned &&
            std::ranges::count(document.problems(), address, &Problem::address) > 0) {
            outline(QPen(colours.error, 2.5, Qt::DashLine), 6.0);
        }
        if (address == document.selection()) {
            outline(QPen(colours.text, 2.0), 2.0);
        } else if (part.id == m_hovered) {
            outline(QPen(colours.muted, 1.0), 2.0);
        }
    }
    for (const auto& [side, rect] : adders()) {
        const double arm = 0.24 * rect.width();
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.accentDeep);
        painter.drawEllipse(rect);
        painter.setPen(roundPen(Qt::white, 1.6));
        painter.drawLine(QLineF(-arm, 0.0, arm, 0.0).translated(rect.center()));
        painter.drawLine(QLineF(0.0, -arm, 0.0, arm).translated(rect.center()));
    }
}

bool MapCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return Canvas::event(event);
    }
    const auto& asked = dynamic_cast<const QHelpEvent&>(*event);
    // A trap's sign stands out over its room's top right corner.
    const double overhang = RoutePainter::sizeOfTrapSign(grid());
    const Part under = partAt(asked.pos());
    const Part part = under.id.empty() ? partAt(asked.pos() + QPointF(-overhang, overhang)) : under;
    const bool needsPin = !part.id.empty() && !m_studio.dungeon()->isPinned();
    QToolTip::showText(asked.globalPos(),
                       part.help +
                           (needsPin ? "\nDouble-click to pin this dungeon and edit it." : ""),
                       this, part.rect.adjusted(0.0, -overhang, overhang, 0.0).toRect());
    return true;
}

void MapCanvas::select(const Part& part)
{
    m_studio.document().select(
        {AssetKind::Dungeon, m_studio.key(), m_studio.shown().isPinned ? part.id : ""});
}

void MapCanvas::mousePressEvent(QMouseEvent* event)
{
    Canvas::mousePressEvent(event);
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const Document& document = m_studio.document();
    for (const auto& [side, rect] : adders()) {
        if (rect.contains(event->position())) {
            m_commands.addDoorTo(
                GridPoint(findRoom(document.project(), document.selection())->place), side);
            return;
        }
    }
    const Part part = partAt(event->position());
    select(part);
    if (!part.id.empty() && !m_studio.shown().isPinned) {
        emit m_commands.done("Only a pinned dungeon can be edited by hand. Press Pin first.");
    }
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event)
{
    Canvas::mouseMoveEvent(event);
    const Part part = partAt(event->position());
    m_commands.pointAt(part.room);
    if (std::exchange(m_hovered, part.id) != part.id) {
        update();
    }
}

/// It never pins over another, whose edits would go.
void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Part part = partAt(event->position());
    if (event->button() == Qt::LeftButton && !part.id.empty() && !m_studio.dungeon()->isPinned()) {
        m_commands.pinShown();
    }
    Canvas::mouseDoubleClickEvent(event);
}

void MapCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    const Part part = partAt(event->pos());
    select(part);
    QMenu menu(this);
    if (part.room) {
        menu.addAction(themedIcon("start"), "Play from Here\tShift+F5", this,
                       [this, room = *part.room] { m_studio.play().playFromRoom(room); });
    }
    if (!m_studio.document().selection().object.empty()) {
        menu.addMenu(m_commands.doors);
        menu.addAction(themedIcon("delete"), "Delete\tDel", &m_commands, &DungeonCommands::remove);
        menu.addSeparator();
    }
    menu.addActions({m_commands.pin, m_commands.unpin, m_commands.showRoute, m_commands.showTraps});
    menu.exec(event->globalPos());
}

void MapCanvas::leaveEvent(QEvent* /*event*/)
{
    m_hovered.clear();
    m_commands.pointAt(std::nullopt);
    update();
}

} // namespace slimewright
