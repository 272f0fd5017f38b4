#include "widgets/editing/tools/level_painter.h"

#include "model/field/overloaded.h"
#include "widgets/render/viewport/rules_painter.h"

#include <QPainter>

namespace slimewright {
namespace {

constexpr QRgb selectedColour = 0xff8a00;
constexpr QRgb hoverColour = 0xffffff;
constexpr QRgb startColour = 0x00794f;
constexpr QRgb inkColour = 0x2a303a;

void addOutline(Strokes& strokes, const LevelObject& object, const Solid& outline)
{
    const Overloaded add{
        [&](const AnyOf<AttachPoint, Handle> auto& hold) {
            strokes.ball(object.position, hold.radius, true);
        },
        [&](const Requester& requester) {
            strokes.box(outline);
            strokes.levelCircle(object.position, requester.radius, true);
        },
        [&](const HasRole<ObjectRole::Solid> auto& /*solid*/) { strokes.box(outline); },
        [&](const AnyOf<PlacedPrefab, PlacedItem> auto& /*shape*/) { strokes.box(outline); },
        [&](const AnyOf<Start, Spline, HintCamera, Group> auto& /*shape*/) {
            addWires(strokes, object);
        },
        [&](const HasRole<ObjectRole::Volume, ObjectRole::Stage> auto& /*shape*/) {
            addWires(strokes, object);
        },
    };
    std::visit(add, object.shape);
}

} // namespace

void LevelPainter::paint(const QPointF& pointerPlace) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (document.currentLevel()->isPrefab) {
        paintGrid();
    }
    paintObjects();
    paintPreview();

    const SelectionDrag* drag = pointer.currentDrag();
    if (const std::optional<Gizmo> gizmo = pointer.gizmo()) {
        gizmo->paint(painter, projection, drag != nullptr ? drag->part() : pointer.target().part);
    }
    if (const LevelObject* spline = pointer.spline()) {
        paintSpline(*spline);
    }
    if (drag != nullptr && !drag->readout().isEmpty()) {
        paintTag(painter, pointerPlace + QPointF(10.0, 22.0), drag->readout(), inkColour);
    }
    if (const std::optional<QRectF>& box = pointer.selectionBox()) {
        painter.setPen(QColor(selectedColour));
        painter.setBrush(QColor(255, 138, 0, 36));
        painter.drawRect(*box);
    }
    painter.restore();
}

/// A prefab has no floor, so its origin is shown by a grid.
void LevelPainter::paintGrid() const
{
    constexpr int reach = 6; // m
    Strokes grid(projection);
    for (int line = -reach; line <= reach; ++line) {
        grid.line({line, 0.0, -reach}, {line, 0.0, reach});
        grid.line({-reach, 0.0, line}, {reach, 0.0, line});
    }
    grid.levelCircle({}, 0.2);
    painter.setOpacity(0.25);
    grid.paint(painter, inkColour, 1.0);
    painter.setOpacity(1.0);
}

void LevelPainter::paintObjects() const
{
    const Ids& chosen = document.selectedObjects();
    const Ids within = chosen.empty() ? Ids{} : withContents(*document.currentLevel(), chosen);
    const LevelObject* sole = document.soleObject();
    const std::string handle = sole != nullptr && isVolume(*sole) ? sole->parent : "";

    // Thousands of outlines would hide each other, and take longer to paint than the level.
    constexpr std::size_t mostOutlined = 1000;
    const bool areOutlined = within.size() <= mostOutlined;

    Strokes starts(projection);
    Strokes volumes(projection);
    Strokes selected(projection);
    for (const LevelScene::Entry& entry : scene.entries()) {
        const LevelObject& object = entry.object;
        if (entry.isHidden || isLookedThrough(object, projection)) {
            continue;
        }
        if (isVolume(object) && !chosen.contains(object.id)) {
            if (within.contains(object.id) || object.parent == handle) {
                addWires(volumes, object);
            }
        } else if (within.contains(object.id)) {
            if (areOutlined) {
                addOutline(selected, object, entry.outline);
            } else if (const std::optional<QPointF> place =
                           projection.project(entry.outline.centre);
                       place && !is<Group>(object) && !is<Wire>(object)) {
                painter.fillRect(QRectF(*place - QPointF(2.0, 2.0), QSizeF(4.0, 4.0)),
                                 QColor(selectedColour));
            }
        } else if (is<Start>(object) || is<HintCamera>(object)) {
            addWires(starts, object);
        }
    }
    starts.paint(painter, startColour, 2.0);
    volumes.paint(painter, volumeColour, 2.0);
    selected.paint(painter, selectedColour, 2.0);
}

void LevelPainter::paintSpline(const LevelObject& spline) const
{
    const SelectedPoints& selected = document.selectedPoints();
    // From afar, thousands of points would hide each other, and take long to paint.
    constexpr double leastSpacing = 4.0; // pixels
    QPointF point(-HUGE_VAL, 0.0);
    for (const auto& [knob, position] : knobsOf(spline, selected.indices)) {
        const std::optional<QPointF> seen = projection.project(position);
        const bool isNeeded =
            selected.indices.contains(knob.index) || knob == pointer.target().knob;
        if (!seen || (!isNeeded && ((*seen - point).manhattanLength() < leastSpacing ||
                                    !painter.window().contains(seen->toPoint())))) {
            continue;
        }
        const bool isSelected = selected.indices.contains(knob.index) && selected.part == knob.part;
        const double radius = knob == pointer.target().knob ? 7.5 : 5.5;
        painter.setPen(QPen(QColor(inkColour), 1.5));
        painter.setBrush(QColor(isSelected ? selectedColour : hoverColour));
        if (knob.part == PointPart::Position) {
            point = *seen;
            painter.drawEllipse(*seen, radius, radius);
        } else {
            painter.drawLine(point, *seen);
            painter.drawPolygon(
                QPolygonF({*seen + QPointF(radius, 0.0), *seen + QPointF(0.0, radius),
                           *seen - QPointF(radius, 0.0), *seen - QPointF(0.0, radius)}));
        }
    }
}

void LevelPainter::paintPreview() const
{
    const LevelPointer::Target& target = pointer.target();
    if (pointer.currentDrag() != nullptr || pointer.selectionBox()) {
        return;
    }
    Strokes strokes(projection);
    for (const LevelObject& object : target.placed) {
        addOutline(strokes, object, outlineOf(object, document.project().meshes));
        strokes.levelCircle(object.position, 0.08);
    }
    if (const LevelScene::Entry* hovered = scene.find(target.object);
        hovered != nullptr && outlinesHovered &&
        !document.selectedObjects().contains(target.object)) {
        addOutline(strokes, hovered->object, hovered->outline);
    }
    if (const LevelObject* spline = pointer.spline()) {
        const std::optional<std::size_t> end = pointer.openEnd();
        if (target.extension && end && !target.part) {
            strokes.line(toWorld(*spline, splineIn(*spline)->points[*end].position),
                         *target.extension);
            strokes.ball(*target.extension, 6.0 / projection.scaleAt(*target.extension));
        }
        const SplinePath path(clampedToRanges(*spline));
        if (target.curve && target.curve->segment < path.segments().size()) {
            const glm::dvec3 place =
                path.segments()[target.curve->segment].at(target.curve->parameter);
            strokes.ball(place, 6.0 / projection.scaleAt(place));
        }
    }
    strokes.paint(painter, inkColour, 3.0);
    strokes.paint(painter, hoverColour, 1.4);
}

} // namespace slimewright
