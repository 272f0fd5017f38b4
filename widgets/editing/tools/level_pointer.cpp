#include "widgets/editing/tools/level_pointer.h"

#include "widgets/controls/basic/messages.h"

namespace slimewright {
namespace {

/// Less travel than this, in pixels, is still a click.
constexpr double clickRadius = 4.0;

bool isAdding(const Pointer& pointer)
{
    return pointer.modifiers.testFlag(Qt::ShiftModifier);
}

template <class Set>
void toggle(Set& set, const typename Set::value_type& member)
{
    if (set.erase(member) == 0) {
        set.insert(member);
    }
}

} // namespace

LevelPointer::LevelPointer(Document& document, const LevelScene& scene, ToolSettings& settings)
    : m_document(document)
    , m_scene(scene)
    , m_settings(settings)
{
}

void LevelPointer::hover(const Pointer& pointer)
{
    m_target = targetAt(pointer);
}

void LevelPointer::press(const Pointer& pointer)
{
    hover(pointer);
    m_pressed = pointer.place;
    if (m_target.knob && isDrawing()) {
        // A click on a point that is there already, as in a double click, ends the outline.
        finishDrawing();
    } else if (m_target.knob) {
        selectKnob(*m_target.knob, isAdding(pointer));
    } else if (const std::optional<Gizmo> held = gizmo(); held && m_target.part) {
        // It begins at once, so that an amount can be typed without moving.
        m_drag = std::make_unique<SelectionDrag>(m_document, m_scene, *held, m_target.part,
                                                 pointer.projection, pointer.place);
    }
}

void LevelPointer::drag(const Pointer& pointer)
{
    if (!m_pressed || !m_target.placed.empty()) {
        hover(pointer);
        return;
    }
    const bool mayBeClick =
        m_drag ? m_target.extension && m_drag->readout().isEmpty() : !m_selectionBox;
    if (mayBeClick && QLineF(*m_pressed, pointer.place).length() < clickRadius) {
        return;
    }
    const bool isOnSelection = m_target.knob || (isSelected(m_target.object) && !isAdding(pointer));
    if (const std::optional<Gizmo> held = m_drag || !isOnSelection ? std::nullopt : gizmo()) {
        m_drag = std::make_unique<SelectionDrag>(m_document, m_scene, *held, std::nullopt,
                                                 pointer.projection, *m_pressed);
    }
    if (m_drag) {
        m_drag->moveTo(pointer.place, snappingFor(pointer));
    } else {
        m_selectionBox = QRectF(*m_pressed, pointer.place).normalized();
    }
}

void LevelPointer::release(const Pointer& pointer)
{
    if (m_drag && m_target.extension && m_drag->readout().isEmpty() && m_document.isInGesture() &&
        !m_document.isGestureCancelled()) {
        m_drag.reset();
    }
    if (m_selectionBox) {
        selectBox(pointer, *m_selectionBox);
    } else if (m_pressed && !m_drag && !m_target.knob) {
        click(pointer);
    }
    leave();
    hover(pointer);
}

void LevelPointer::doubleClick(const Pointer& pointer)
{
    hover(pointer);
    // A group's gizmo may be in front of the member that is meant.
    const LevelScene::Entry* entry =
        objectAt(m_scene, pointer.projection, pointer.place, m_document.selectedObjects());
    if (entry != nullptr && spline() == nullptr && !m_settings.armed() &&
        !m_document.selectedObjects().contains(entry->object.id)) {
        m_document.selectObjects({entry->object.id});
    } else {
        press(pointer);
    }
}

void LevelPointer::leave()
{
    m_target = {};
    m_pressed.reset();
    m_drag.reset();
    m_selectionBox.reset();
}

void LevelPointer::escape()
{
    leave();
    if (isDrawing()) {
        finishDrawing();
    } else if (m_settings.armed()) {
        m_settings.arm({});
    } else if (!m_document.selectedPoints().indices.empty()) {
        m_document.selectPoints({});
    } else if (!m_document.selectedObjects().empty()) {
        m_document.selectObjects({});
    }
}

bool LevelPointer::type(const QString& text)
{
    if (isDrawing() && text == "\r") {
        finishDrawing();
        return true;
    }
    if (!m_drag) {
        return false;
    }
    if (text == "\r") {
        leave();
    } else {
        m_drag->type(text, m_settings.snapping());
    }
    return true;
}

std::optional<Gizmo> LevelPointer::gizmo() const
{
    if (m_settings.armed() || m_document.selectedObjects().empty() || isDrawing()) {
        return std::nullopt;
    }
    return gizmoFor(m_document, m_scene, m_settings);
}

const LevelObject* LevelPointer::spline() const
{
    const LevelObject* object = m_document.soleObject();
    const LevelScene::Entry* entry =
        object != nullptr && splineIn(*object) != nullptr ? m_scene.find(object->id) : nullptr;
    const bool isEditable = entry != nullptr && !entry->isLocked && !entry->isHidden;
    return isEditable && !splineIn(*object)->points.empty() ? object : nullptr;
}

std::optional<std::size_t> LevelPointer::openEnd() const
{
    const SelectedPoints& selected = m_document.selectedPoints();
    if (spline() == nullptr || selected.indices.size() != 1 ||
        selected.part != PointPart::Position) {
        return std::nullopt;
    }
    const Spline& shape = *splineIn(*spline());
    const std::size_t index = *selected.indices.begin();
    const bool isOpen = !shape.isClosed || isDrawing();
    return isOpen && (index == 0 || index + 1 == shape.points.size()) ? std::optional(index)
                                                                      : std::nullopt;
}

bool LevelPointer::isDrawing() const
{
    const std::set<std::size_t>& selected = m_document.selectedPoints().indices;
    return spline() != nullptr && spline()->id == m_drawn &&
           selected == std::set{splineIn(*spline())->points.size() - 1};
}

/// An outline that goes round nothing is dropped.
void LevelPointer::finishDrawing()
{
    const std::string drawn = std::exchange(m_drawn, {});
    leave();
    m_document.selectPoints({});
    if (splineIn(*spline())->points.size() < 3) {
        m_document.perform(
            "Drop the unfinished terrain",
            removeObjects(m_document.project(), m_document.current(AssetKind::Level), {drawn}));
    }
}

LevelPointer::Target LevelPointer::targetAt(const Pointer& pointer) const
{
    const auto& [projection, place, modifiers] = pointer;
    Target target;
    if (m_document.currentLevel() == nullptr) {
        return target;
    }
    if (const std::optional<LevelObject>& item = m_settings.armed()) {
        const CameraPose& camera = projection.camera();
        const Spot spot = spotUnder(m_scene, projection, place, horizontal(camera.target));
        target.placed = objectsPlacedAt(*item, spot, glm::normalize(camera.target - camera.eye),
                                        snappingFor(pointer), m_scene, m_document.project().meshes);
        return target;
    }

    const LevelObject* rail = spline();
    if (rail != nullptr) {
        target.knob = knobAt(*rail, m_document.selectedPoints().indices, projection, place);
    }
    if (const std::optional<Gizmo> shown = target.knob ? std::nullopt : gizmo()) {
        target.part = shown->partAt(projection, place);
    }
    // The gizmo of an open end is where the next point is often wanted: a drag takes the one, and a
    // click the other.
    if (target.knob || (target.part && !openEnd())) {
        return target;
    }
    if (rail != nullptr && !isDrawing() && !target.part) {
        target.curve = curveAt(*rail, projection, place);
    }
    if (const std::optional<std::size_t> end = target.curve ? std::nullopt : openEnd()) {
        // From the side, or over a gap, the spline goes on in the plane of its end.
        const glm::dvec3 from = toWorld(*rail, splineIn(*rail)->points[*end].position);
        const bool isInPlane =
            projection.camera().isOrthographic || !m_settings.snapping().toSurface;
        const Spot spot = isInPlane ? spotOnPlane(projection, place, from)
                                    : spotUnder(m_scene, projection, place, from);
        target.extension = restingPlace(*rail, {}, spot, snappingFor(pointer));
    } else if (const auto* entry =
                   objectAt(m_scene, projection, place, m_document.selectedObjects());
               entry != nullptr && !target.curve) {
        target.object = entry->object.id;
    }
    return target;
}

Snapping LevelPointer::snappingFor(const Pointer& pointer) const
{
    const Snapping& usual = m_settings.snapping();
    return pointer.modifiers.testFlag(Qt::ControlModifier) ? Snapping{0.0, 0.0, usual.toSurface}
                                                           : usual;
}

bool LevelPointer::isSelected(const std::string& id) const
{
    const LevelScene::Entry* entry = m_scene.find(id);
    const Ids& selected = m_document.selectedObjects();
    return entry != nullptr &&
           (selected.contains(id) || selected.contains(m_scene.outermostOf(*entry).object.id));
}

void LevelPointer::click(const Pointer& pointer)
{
    // A shortcut may have changed the level since the press.
    const Target target = targetAt(pointer);
    if (!target.placed.empty()) {
        const LevelObject& first = target.placed.front();
        m_document.perform("Add " + toQt(first.name),
                           placeObjects(m_document.project(), m_document.current(AssetKind::Level),
                                        target.placed));
        const bool hasPoints = splineIn(first) != nullptr;
        if (hasPoints) {
            m_document.selectPoints({{0}});
            m_drawn = is<Terrain>(first) ? m_document.selection().object : "";
        }
        if (!isAdding(pointer) || hasPoints) {
            m_settings.arm({});
        }
    } else if (target.curve) {
        Spline shape = *splineIn(*spline());
        const std::size_t index = insertPoint(shape, *target.curve);
        setPoints("Insert a point", shape, index);
    } else if (target.extension) {
        Spline shape = *splineIn(*spline());
        const std::size_t index =
            extend(shape, openEnd().value_or(0), toOwnSpace(*spline(), *target.extension));
        setPoints("Extend the spline", shape, index);
    } else if (!target.knob && !target.part) {
        Ids ids = isAdding(pointer) ? m_document.selectedObjects() : Ids{};
        if (const LevelScene::Entry* entry = m_scene.find(target.object)) {
            // Once one member of a group is selected by itself, so are the others.
            const LevelObject* sole = m_document.soleObject();
            const bool isWithin = sole != nullptr && sole->parent == entry->object.parent;
            toggle(ids, isWithin ? target.object : m_scene.outermostOf(*entry).object.id);
        }
        m_document.selectObjects(ids);
    }
}

void LevelPointer::selectKnob(const PointHit& knob, bool isAdding)
{
    SelectedPoints points = m_document.selectedPoints();
    const bool areBothPoints =
        knob.part == PointPart::Position && points.part == PointPart::Position;
    if (areBothPoints && isAdding) {
        toggle(points.indices, knob.index);
    } else if (!areBothPoints || !points.indices.contains(knob.index)) {
        points = {{knob.index}, knob.part};
    }
    m_document.selectPoints(points);
    if (points.indices.empty()) {
        m_pressed.reset();
    }
}

/// A box takes points of the selected spline if there are any in it, and otherwise objects.
void LevelPointer::selectBox(const Pointer& pointer, const QRectF& box)
{
    SelectedPoints points;
    if (const LevelObject* rail = spline()) {
        for (const auto& [knob, position] : knobsOf(*rail, {})) {
            const std::optional<QPointF> seen = pointer.projection.project(position);
            if ((seen && box.contains(*seen)) ||
                (isAdding(pointer) && m_document.selectedPoints().indices.contains(knob.index))) {
                points.indices.insert(knob.index);
            }
        }
    }
    if (!points.indices.empty()) {
        m_document.selectPoints(points);
        return;
    }
    Ids ids = objectsIn(m_scene, pointer.projection, box);
    ids.merge(isAdding(pointer) ? Ids(m_document.selectedObjects()) : Ids{});
    m_document.selectObjects(ids);
}

void LevelPointer::setPoints(const QString& description, const Spline& spline, std::size_t selected)
{
    m_document.edit(description, {SetField{m_document.selection(), "points", spline.points}});
    m_document.selectPoints({{selected}});
}

} // namespace slimewright
