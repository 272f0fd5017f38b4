#include "widgets/editing/tools/selection_drag.h"

#include "model/field/value_text.h"
#include "widgets/editing/tools/stage_placing.h"

namespace slimewright {
namespace {

/// A group takes its members with it, and a handle its volume, unless it is moved all by itself.
std::vector<const LevelScene::Entry*> movedEntries(const Document& document,
                                                   const LevelScene& scene)
{
    Ids holders;
    for (const std::string& id : document.selectedObjects()) {
        if (const LevelScene::Entry* entry = scene.find(id);
            entry != nullptr && (is<Group>(entry->object) ||
                                 (is<Handle>(entry->object) && document.soleObject() == nullptr))) {
            holders.insert(id);
        }
    }
    const Ids members = holders.empty() ? Ids{} : withContents(*document.currentLevel(), holders);
    std::vector<const LevelScene::Entry*> entries;
    for (const LevelScene::Entry& entry : scene.entries()) {
        const bool isSelected = document.selectedObjects().contains(entry.object.id) ||
                                members.contains(entry.object.id);
        if (isSelected && !entry.isLocked && !is<Group>(entry.object) && !is<Wire>(entry.object)) {
            entries.push_back(&entry);
        }
    }
    return entries;
}

glm::dvec3 middleOfPoints(const LevelObject& object, const SelectedPoints& points)
{
    glm::dvec3 sum(0.0);
    for (const std::size_t index : points.indices) {
        sum += placeOf(*splineIn(object), index, points.part);
    }
    return toWorld(object, sum / static_cast<double>(points.indices.size()));
}

} // namespace

std::optional<Gizmo> gizmoFor(const Document& document, const LevelScene& scene,
                              const ToolSettings& settings)
{
    const std::vector<const LevelScene::Entry*> entries = movedEntries(document, scene);
    if (std::ranges::all_of(entries, &LevelScene::Entry::isHidden)) {
        return std::nullopt;
    }
    const LevelObject& first = entries.front()->object;
    Gizmo gizmo{.mode = settings.mode(), .pivot = first.position, .isFlat = scene.isStage()};
    // One object can only be stretched along its own axes.
    if (settings.usesOwnAxes() || (gizmo.mode == GizmoMode::Scale && entries.size() == 1)) {
        gizmo.axes = axesOf(first);
    }
    if (!document.selectedPoints().indices.empty()) {
        gizmo.pivot = middleOfPoints(first, document.selectedPoints());
    } else if (entries.size() > 1 || splineIn(first) != nullptr) {
        Bounds bounds = entries.front()->outline.bounds();
        for (const LevelScene::Entry* entry : entries) {
            bounds = bounds.with(entry->outline.bounds());
        }
        // The middle of a spline's bounds may be on the curve, where a click is to insert a point.
        gizmo.pivot = {bounds.centre().x, bounds.low.y - (entries.size() == 1 ? 0.4 : 0.0),
                       bounds.centre().z};
    } else if (isSolid(first) || isVolume(first) ||
               (is<Device>(first) && indexOfKey(describe(first).fields(), "height"))) {
        gizmo.box = entries.front()->outline;
    }
    return gizmo;
}

SelectionDrag::SelectionDrag(Document& document, const LevelScene& scene, const Gizmo& gizmo,
                             std::optional<GizmoPart> part, const Projection& projection,
                             const QPointF& pressed)
    : m_document(document)
    , m_scene(scene)
    , m_level(document.current(AssetKind::Level))
    , m_drag{gizmo, part.value_or(GizmoPart{}), projection, pressed}
    , m_part(part)
    , m_points(document.selectedPoints())
    , m_place(pressed)
{
    for (const LevelScene::Entry* entry : movedEntries(document, scene)) {
        m_outline = m_originals.empty() ? entry->outline : m_outline;
        m_originals.push_back(entry->object);
        m_ids.insert(entry->object.id);
    }
    document.beginGesture();
}

SelectionDrag::~SelectionDrag()
{
    m_document.endGesture();
}

void SelectionDrag::moveTo(const QPointF& place, const Snapping& snapping)
{
    if (!m_document.isInGesture() || m_document.isGestureCancelled()) {
        m_readout.clear();
        return;
    }
    m_place = place;
    const GizmoDrag::Outcome outcome =
        m_part ? m_drag.to(place, snapping, parseNumber(m_typed.toStdString()))
               : GizmoDrag::Outcome{freeMove(snapping)};
    m_readout = m_typed.isEmpty() ? outcome.readout : outcome.readout + ", typed " + m_typed;

    const bool isResize = outcome.transform.stretch != glm::dvec3(1.0);
    const char* otherwise = outcome.transform.turn != glm::dmat3(1.0) ? "Rotate" : "Move";
    m_document.edit(isResize ? "Resize" : otherwise, m_points.indices.empty()
                                                         ? changesOfObjects(outcome.transform)
                                                         : changesOfPoints(outcome.transform));
}

void SelectionDrag::type(const QString& text, const Snapping& snapping)
{
    if (text == "\b") {
        m_typed.chop(1);
    } else if (text.size() == 1 && QString("0123456789-.,").contains(text)) {
        m_typed += text;
    }
    moveTo(m_place, snapping);
}

Transform SelectionDrag::freeMove(const Snapping& snapping) const
{
    const Projection& projection = m_drag.projection;
    const glm::dvec3& pivot = m_drag.gizmo.pivot;
    const QPointF place =
        m_place - m_drag.pressed + projection.project(pivot).value_or(m_drag.pressed);

    if (m_originals.size() == 1 && is<Device>(m_originals.front())) {
        const LevelObject moved = placedInStage(
            m_originals.front(), pointOfStage(projection, place), snapping, m_scene, false);
        return {.shift = moved.position - pivot};
    }

    // A spline's points are mostly in the air, so they keep their distance from the camera.
    if (!m_points.indices.empty() || projection.camera().isOrthographic) {
        const glm::dvec3 facing =
            glm::normalize(projection.camera().eye - projection.camera().target);
        const glm::dvec3 goal =
            meetPlane(projection.rayThrough(place), pivot, facing).value_or(pivot);
        const glm::dvec3 square = glm::round(facing);
        return {.shift = projection.camera().isOrthographic
                             ? (snapping.onPlane(goal, square) - pivot) * (1.0 - glm::abs(square))
                             : goal - pivot};
    }
    const bool isOnSurfaces =
        snapping.toSurface && !is<Spline>(m_originals.front()) && !isVolume(m_originals.front());
    const Spot spot = isOnSurfaces ? spotUnder(m_scene, projection, place, pivot, m_ids)
                                   : spotOnPlane(projection, place, pivot);
    const bool isAlone = m_originals.size() == 1;
    const LevelObject whole{.position = pivot, .shape = Box{}};
    return {.shift = restingPlace(isAlone ? m_originals.front() : whole,
                                  isAlone ? m_outline : Solid{.centre = pivot}, spot, snapping) -
                     pivot};
}

Changes SelectionDrag::changesOfPoints(const Transform& transform) const
{
    const LevelObject& object = m_originals.front();
    Spline spline = *splineIn(object);
    const glm::dmat3 axes = axesOf(object);
    for (const std::size_t index : m_points.indices) {
        const glm::dvec3 place = toWorld(object, placeOf(spline, index, m_points.part));
        movePart(spline, index, m_points.part, toOwnSpace(object, transform.ofPoint(place)));
        if (m_points.part == PointPart::Position && m_drag.gizmo.mode != GizmoMode::Move) {
            for (glm::dvec3* handle : {&spline.points[index].in, &spline.points[index].out}) {
                *handle = tidied(transform.ofOffset(axes * *handle) * axes);
            }
        }
    }
    return {SetField{{AssetKind::Level, m_level, object.id}, "points", spline.points}};
}

Changes SelectionDrag::changesOfObjects(const Transform& transform) const
{
    Changes changes;
    for (const LevelObject& original : m_originals) {
        if (const LevelScene::Entry* now = m_scene.find(original.id)) {
            std::ranges::move(changesTo(m_level, now->object, transformed(original, transform)),
                              std::back_inserter(changes));
        }
    }
    return changes;
}

} // namespace slimewright
