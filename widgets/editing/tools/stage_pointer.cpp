#include "widgets/editing/tools/stage_pointer.h"

#include "model/edit/stage_edits.h"
#include "model/edit/transform.h"
#include "model/geometry/stage_shapes.h"
#include "widgets/editing/tools/stage_placing.h"

#include <QLineF>

namespace slimewright {

StagePointer::StagePointer(Document& document, const LevelScene& scene, ToolSettings& settings)
    : m_document(document)
    , m_scene(scene)
    , m_settings(settings)
{
}

StagePointer::~StagePointer()
{
    leave();
}

void StagePointer::press(const Pointer& pointer)
{
    if (brush() != nullptr) {
        m_brushedTo = pointOfStage(pointer.projection, pointer.place);
        brushOn(pointer, 0.6);
    } else if (const std::string plug = plugAt(pointer); !plug.empty()) {
        m_level.leave();
        m_wiring = Wiring{plug, pointer.place};
    } else {
        m_level.press(pointer);
    }
}

void StagePointer::move(const Pointer& pointer)
{
    m_hoveredPlug = isBusy() ? std::string() : plugAt(pointer);
    if (m_wiring) {
        m_wiring = Wiring{m_wiring->from, pointer.place, wireTargetAt(pointer)};
    } else if (m_brushedTo) {
        brushOn(pointer, 0.6);
    } else if (brush() == nullptr) {
        m_level.drag(pointer);
    }
}

void StagePointer::release(const Pointer& pointer)
{
    if (const std::optional<Wiring> wiring = std::exchange(m_wiring, std::nullopt)) {
        if (const std::string to = wireTargetAt(pointer);
            !to.empty() && m_scene.find(wiring->from) != nullptr) {
            m_document.perform("Wire a switch",
                               toggleWire(m_document.project(),
                                          m_document.current(AssetKind::Level), wiring->from, to));
        }
    } else if (m_brushedTo) {
        brushOn(pointer, 0.15);
        leave();
    } else if (brush() == nullptr) {
        m_level.release(pointer);
    }
}

void StagePointer::doubleClick(const Pointer& pointer)
{
    if (brush() != nullptr || !plugAt(pointer).empty()) {
        press(pointer);
    } else {
        m_level.doubleClick(pointer);
    }
}

void StagePointer::leave()
{
    m_level.leave();
    m_hoveredPlug.clear();
    m_wiring.reset();
    m_brushedTo.reset();
    if (!std::exchange(m_stroke, {}).empty()) {
        m_document.endGesture();
    }
}

void StagePointer::escape()
{
    if (!std::exchange(m_wiring, std::nullopt)) {
        m_level.escape();
    }
}

void StagePointer::resizeBrush(double factor)
{
    if (std::optional<LevelObject> armed = m_settings.armed(); armed && is<Stroke>(*armed)) {
        double& radius = std::get<Stroke>(armed->shape).path.radius;
        radius = std::round(100.0 * std::clamp(radius * factor, 0.1, 20.0)) / 100.0;
        m_settings.arm(armed);
    }
}

const Stroke* StagePointer::brush() const
{
    const std::optional<LevelObject>& armed = m_settings.armed();
    return armed ? std::get_if<Stroke>(&armed->shape) : nullptr;
}

std::string StagePointer::plugAt(const Pointer& pointer) const
{
    if (m_settings.armed() || m_level.isDrawing()) {
        return {};
    }
    for (const LevelScene::Entry& entry : m_scene.entries()) {
        const std::optional<QPointF> plug = plugOf(entry, pointer.projection);
        if (plug && QLineF(*plug, pointer.place).length() <= plugRadius + 2.0) {
            return entry.object.id;
        }
    }
    return {};
}

std::string StagePointer::wireTargetAt(const Pointer& pointer) const
{
    const glm::dvec2 point = pointOfStage(pointer.projection, pointer.place);
    double nearest = 2.0 * plugRadius / pointer.projection.scaleAt({});
    std::string id;
    for (const LevelScene::Entry& entry : m_scene.entries()) {
        const Device* device = deviceIn(entry.object);
        if (device == nullptr || !device->takesWires() || entry.isHidden) {
            continue;
        }
        double distance = nearestEdge(silhouetteOf(entry.object), point).distance;
        if (const auto* laser = std::get_if<Laser>(&device->part)) {
            const glm::dvec2 from = muzzleOf(entry.object);
            const glm::dvec2 far = from + upOf(entry.object) * laser->reach;
            const glm::dvec2 to =
                castRay(m_scene.ground().edgesNear(Extent::between(from, far)), from, far)
                    .value_or(EdgeHit{far})
                    .point;
            distance = std::min(
                distance,
                glm::distance(glm::mix(from, to, fractionNearest(from, to, point)), point));
        }
        if (distance < nearest) {
            nearest = distance;
            id = entry.object.id;
        }
    }
    return id;
}

/// A stroke begins only where the brush first changes something.
void StagePointer::brushOn(const Pointer& pointer, double leastStep)
{
    const glm::dvec2 point = pointOfStage(pointer.projection, pointer.place);
    const glm::dvec2 from = std::exchange(m_brushedTo, point).value_or(point);
    std::optional<LevelObject> stroke = m_settings.armed();
    if (m_stroke.empty() && stroke && brush() != nullptr) {
        Ground ground = m_scene.ground();
        const Region trail = trailOf({from, point}, brush()->path.radius);
        if (brush()->raises ? ground.raise(trail) : ground.dig(trail)) {
            stroke->position = tidied(glm::dvec3(from, 0.0));
            const ObjectEdit edit =
                addObjects(m_document.project(), m_document.current(AssetKind::Level), {*stroke});
            m_document.beginGesture();
            m_document.edit(brush()->raises ? "Raise" : "Dig", edit.changes);
            m_stroke = *edit.selected.begin();
        }
    }
    if (!m_stroke.empty()) {
        extendStroke(pointer, leastStep);
    }
}

/// It gains a point once the pointer has gone that fraction of its radius.
void StagePointer::extendStroke(const Pointer& pointer, double leastStep)
{
    const Address address{AssetKind::Level, m_document.current(AssetKind::Level), m_stroke};
    const LevelObject* object = findObject(m_document.project(), address);
    if (object == nullptr || !m_document.isInGesture()) {
        return;
    }
    Stroke stroke = std::get<Stroke>(object->shape);
    const glm::dvec3 place =
        tidied(glm::dvec3(pointOfStage(pointer.projection, pointer.place), 0.0) - object->position);
    if (glm::distance(place, stroke.path.points.back().position) >=
        leastStep * stroke.path.radius) {
        stroke.path.points.push_back({place});
        m_document.edit(stroke.raises ? "Raise" : "Dig",
                        {SetField{address, "points", stroke.path.points}});
    }
}

std::optional<QPointF> plugOf(const LevelScene::Entry& entry, const Projection& projection)
{
    const Device* device = deviceIn(entry.object);
    if (device == nullptr || !device->isSwitch() || entry.isHidden || entry.isLocked) {
        return std::nullopt;
    }
    // It is off to the left, clear of the gizmo's arrows.
    const double away = 1.8 * plugRadius / projection.scaleAt({});
    const glm::dvec2 corner(-std::max(0.5 * device->size.x - away, away), device->size.y + away);
    return projection.project({inStage(entry.object, corner), 0.0});
}

} // namespace slimewright
