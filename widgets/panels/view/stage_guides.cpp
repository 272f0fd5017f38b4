#include "widgets/panels/view/stage_guides.h"

#include "model/exchange/painting/drawing_painter.h"
#include "model/geometry/stage_shapes.h"
#include "physics/modes/stage/art/device_art.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/editing/tools/stage_placing.h"
#include "widgets/render/viewport/strokes.h"

namespace slimewright {

namespace {

constexpr QRgb inkColour = 0x2a303a;
constexpr QRgb selectedColour = 0xff8a00;

} // namespace

void StageGuides::paint(const std::optional<QPointF>& pointerPlace) const
{
    painter.save();
    paintGrid();
    painter.setRenderHint(QPainter::Antialiasing);
    paintFallHeight();
    paintGhosts();
    paintWires();
    paintPlugs();
    paintProblems();
    if (const std::optional<StagePointer::Wiring>& wiring = pointer.wiring()) {
        paintWiring(*wiring);
    } else if (pointerPlace && pointer.brush() != nullptr) {
        paintBrush(*pointer.brush(), *pointerPlace);
    } else if (pointerPlace && !pointer.hoveredPlug().empty()) {
        paintTag(painter, *pointerPlace + QPointF(10.0, -22.0),
                 "Drag to a door, a platform or a hazard", inkColour);
    }
    painter.restore();
}

/// Its squares are a metre across, or ten where those would be too small.
void StageGuides::paintGrid() const
{
    const double spacing = view.window.scale >= 14.0 ? 1.0 : 10.0;
    const Extent seen = view.extent();
    const glm::ivec2 first = glm::ceil(seen.low / spacing);
    const glm::ivec2 last = glm::floor(seen.high / spacing);
    const auto shadeOf = [](int line) { return QColor(255, 255, 255, line % 5 == 0 ? 42 : 18); };
    for (int line = first.x; line <= last.x; ++line) {
        painter.fillRect(
            QRectF(view.toPixels({line * spacing, seen.high.y}), QSizeF(1.0, view.window.size.y))
                .toRect(),
            shadeOf(line));
    }
    for (int line = first.y; line <= last.y; ++line) {
        painter.fillRect(
            QRectF(view.toPixels({seen.low.x, line * spacing}), QSizeF(view.window.size.x, 1.0))
                .toRect(),
            shadeOf(line));
    }
}

void StageGuides::paintFallHeight() const
{
    const double y = view.toPixels({0.0, document.currentLevel()->fallHeight}).y();
    if (y > 0.0 && y < view.window.size.y) {
        painter.setPen(QPen(toQt(palette::danger), 1.0, Qt::DashLine));
        painter.drawLine(QPointF(0.0, y), QPointF(view.window.size.x, y));
        paintTag(painter, {8.0, y}, "Fall height", inkColour);
    }
}

void StageGuides::paintWires() const
{
    const Ids& selected = document.selectedObjects();
    for (const LevelScene::Entry& entry : scene.entries()) {
        const LevelObject& object = entry.object;
        const Polygon line =
            is<Wire>(object) && !entry.isHidden ? lineOfWire(object, scene) : Polygon();
        if (line.empty() || !extentOf(line).overlaps(view.extent())) {
            continue;
        }
        const bool isLit = selected.contains(object.id) || selected.contains(object.parent) ||
                           selected.contains(std::get<Wire>(object.shape).target);
        const QColor usual = pointer.level().target().object == object.id ? QColor(Qt::white)
                                                                          : toQt(palette::caution);
        paintWire(view.toPixels(line), isLit ? QColor(selectedColour) : usual);
    }
}

/// With an arrowhead at its end.
void StageGuides::paintWire(const QPolygonF& line, const QColor& colour) const
{
    const double angle = QLineF(line.back(), line[line.size() - 2]).angle();
    const auto barb = [&](double turn) {
        return line.back() + QLineF::fromPolar(11.0, angle + turn).p2();
    };
    for (const QPen& pen : {QPen(QColor(inkColour), 3.6), QPen(colour, 1.8)}) {
        painter.setPen(pen);
        painter.setBrush(pen.color());
        painter.drawPolyline(line);
        painter.drawPolygon(QPolygonF({line.back(), barb(20.0), barb(-20.0)}));
    }
}

void StageGuides::paintPlugs() const
{
    for (const LevelScene::Entry& entry : scene.entries()) {
        const std::optional<QPointF> plug = plugOf(entry, projection);
        if (!plug || !view.rect().contains(*plug)) {
            continue;
        }
        const double radius = plugRadius + (entry.object.id == pointer.hoveredPlug() ? 2.0 : 0.0);
        painter.setPen(QPen(QColor(inkColour), 1.5));
        painter.setBrush(toQt(palette::caution));
        painter.drawEllipse(*plug, radius, radius);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(inkColour));
        const QPolygonF bolt = {{1.5, -6.0}, {-3.5, 1.0}, {-0.5, 1.0},
                                {-1.5, 6.0}, {3.5, -1.0}, {0.5, -1.0}};
        painter.drawPolygon(bolt.translated(*plug));
    }
}

void StageGuides::paintWiring(const StagePointer::Wiring& wiring) const
{
    const LevelScene::Entry* from = scene.find(wiring.from);
    const LevelScene::Entry* to = scene.find(wiring.to);
    if (from == nullptr) {
        return;
    }
    painter.setBrush(Qt::NoBrush);
    for (const LevelScene::Entry& entry : scene.entries()) {
        if (const Device* device = deviceIn(entry.object);
            device != nullptr && device->takesWires() && !entry.isHidden) {
            painter.setPen(QPen(&entry == to ? toQt(palette::live) : toQt(palette::caution),
                                &entry == to ? 3.0 : 1.5));
            painter.drawRoundedRect(view.toPixels(silhouetteOf(entry.object))
                                        .boundingRect()
                                        .adjusted(-4.0, -4.0, 4.0, 4.0),
                                    4.0, 4.0);
        }
    }
    const glm::dvec2 end = to != nullptr ? socketOf(to->object) : view.toWorld(wiring.end);
    paintWire(view.toPixels(wireBetween(socketOf(from->object), end)), Qt::white);
    if (to != nullptr) {
        const bool isWired =
            std::ranges::any_of(scene.entries(), [&](const LevelScene::Entry& entry) {
                return entry.object.parent == wiring.from &&
                       entry.object.shape == ObjectShape(Wire{wiring.to});
            });
        paintTag(painter, wiring.end + QPointF(10.0, -22.0),
                 (isWired ? "Cut the wire to " : "Wire to ") + toQt(to->object.name), inkColour);
    }
}

void StageGuides::paintBrush(const Stroke& brush, const QPointF& place) const
{
    const double radius = brush.path.radius * view.window.scale;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(inkColour), 3.0), QPen(Qt::white, 1.4)}) {
        painter.setPen(pen);
        painter.drawEllipse(place, radius, radius);
    }
    const QString size =
        QString("%1, %2 m across").arg(brush.raises ? "Raise" : "Dig").arg(2.0 * brush.path.radius);
    paintTag(painter, place + QPointF(radius, 0.0),
             hasSoftGround(scene) ? size : "There is no soft ground. Draw a soft hill first.",
             inkColour);
}

void StageGuides::paintGhosts() const
{
    const auto paintGhost = [&](const LevelObject& object) {
        drawDevice(PaintedSketch(painter), view.window, object,
                   {.level = isDevice<Spikes>(object) ? 1.0 : 0.0}, 0.0,
                   document.currentLevel()->stage.isIndoors);
    };
    painter.setOpacity(0.6);
    for (const LevelScene::Entry& entry : scene.entries()) {
        const Device* device = deviceIn(entry.object);
        const bool isBehind =
            device != nullptr && !entry.isHidden && layerOf(*device) != DeviceLayer::BeforeGround;
        if (isBehind && ground.isSolidAt(inStage(entry.object, {0.0, 0.5 * device->size.y}))) {
            paintGhost(clampedToRanges(entry.object));
        }
    }
    for (const LevelObject& object : pointer.level().target().placed) {
        if (is<Device>(object)) {
            paintGhost(object);
        }
    }
    painter.setOpacity(1.0);
}

void StageGuides::paintProblems() const
{
    for (const Problem& problem : document.problems()) {
        if (problem.spot && problem.address.asset == document.current(AssetKind::Level)) {
            const QPointF place = view.toPixels(*problem.spot);
            painter.setPen(QPen(toQt(palette::danger), 3.0));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(place, 18.0, 18.0);
            paintTag(painter, place + QPointF(14.0, -24.0), "Too narrow", inkColour);
        }
    }
}

} // namespace slimewright
