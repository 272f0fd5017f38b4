#include "widgets/editing/tools/picking.h"

#include "model/field/overloaded.h"
#include "model/geometry/stage_shapes.h"
#include "widgets/editing/tools/stage_placing.h"
#include "widgets/render/viewport/rules_painter.h"

namespace slimewright {
namespace {

constexpr double pickRadius = 8.0; // pixels

void addSilhouette(Strokes& strokes, const LevelObject& object)
{
    std::vector<glm::dvec3> line;
    for (const glm::dvec2& corner : silhouetteOf(clampedToRanges(object))) {
        line.emplace_back(corner, 0.0);
    }
    if (const auto* stroke = std::get_if<Stroke>(&object.shape);
        stroke != nullptr && !line.empty()) {
        for (const glm::dvec3& end : {line.front(), line.back()}) {
            strokes.circle(end, stroke->path.radius, {1.0, 0.0, 0.0}, worldUp);
        }
    } else if (!line.empty()) {
        line.push_back(line.front());
    }
    strokes.path(line);
}

void addFrustum(Strokes& strokes, const LevelObject& object, const HintCamera& camera)
{
    constexpr double depth = 0.6; // m
    const double half =
        depth * std::tan(0.5 * glm::radians(std::clamp(camera.fieldOfView, 5.0, 120.0)));
    std::vector<glm::dvec3> square;
    for (const auto& [right, up] :
         {std::pair(-half, half), {half, half}, {half, -half}, {-half, -half}, {-half, half}}) {
        strokes.line(object.position, square.emplace_back(toWorld(object, {right, up, -depth})));
    }
    strokes.path(square);
}

} // namespace

void addWires(Strokes& strokes, const LevelObject& object)
{
    const Overloaded add{
        [&](const HasRole<ObjectRole::Stage> auto& /*shape*/) { addSilhouette(strokes, object); },
        [&](const HasRole<ObjectRole::Volume> auto& /*volume*/) { addVolume(strokes, object); },
        [&](const Spline& /*spline*/) {
            strokes.path(SplinePath(clampedToRanges(object)).samples());
        },
        [&](const Start& /*start*/) {
            strokes.levelCircle(object.position, 0.7);
            strokes.arrow(toWorld(object, {0.0, 0.0, -0.7}), toWorld(object, {0.0, 0.0, -1.5}));
        },
        [&](const HintCamera& camera) { addFrustum(strokes, object, camera); },
        // These are picked by their figures, or by those of their contents.
        [](const AnyOf<AttachPoint, Handle, PlacedItem, Requester> auto& /*shape*/) {},
        [](const HasRole<ObjectRole::Solid, ObjectRole::Container> auto& /*shape*/) {},
    };
    std::visit(add, object.shape);
}

bool isLookedThrough(const LevelObject& object, const Projection& projection)
{
    return is<HintCamera>(object) && glm::distance(object.position, projection.camera().eye) < 1.0;
}

const LevelScene::Entry* objectAt(const LevelScene& scene, const Projection& projection,
                                  const QPointF& place, const Ids& selected)
{
    if (scene.isStage()) {
        return stageObjectAt(scene, pointOfStage(projection, place),
                             0.6 * pickRadius / projection.scaleAt({}));
    }
    const Ray ray = projection.rayThrough(place);
    const std::optional<Spot> surface =
        scene.castRay(ray, [](const LevelScene::Entry&) { return true; });
    const auto isBehindSurface = [&](const glm::dvec3& point) {
        return surface && glm::dot(point - surface->position, ray.direction) > 0.6;
    };
    for (const LevelScene::Entry& entry : scene.entries()) {
        const LevelObject& object = entry.object;
        if (isSolid(object) || entry.isHidden || entry.isLocked ||
            isLookedThrough(object, projection)) {
            continue;
        }
        Strokes wires(projection);
        if (!isVolume(object) || selected.contains(object.id) || selected.contains(object.parent)) {
            addWires(wires, object);
        }
        // The slime stands on the start, so a click on the slime is meant for that.
        const glm::dvec3 slime = object.position + worldUp * 0.3;
        const bool isOnSlime = is<Start>(object) && !isBehindSurface(slime) &&
                               glm::length(glm::cross(slime - ray.origin, ray.direction)) < 0.45;
        if (isOnSlime || wires.distanceTo(place) < (is<Start>(object) ? 4.0 : pickRadius)) {
            return &entry;
        }
    }
    const LevelScene::Entry* entry = surface ? scene.find(surface->object) : nullptr;
    return entry != nullptr && !entry->isLocked ? entry : nullptr;
}

Ids objectsIn(const LevelScene& scene, const Projection& projection, const QRectF& area)
{
    Ids ids;
    for (const LevelScene::Entry& entry : scene.entries()) {
        const std::optional<QPointF> middle = projection.project(entry.outline.centre);
        const bool isShown = !entry.isHidden && !is<Group>(entry.object) &&
                             !is<Wire>(entry.object) && !isVolume(entry.object);
        if (isShown && !entry.isLocked && middle && area.contains(*middle)) {
            ids.insert(scene.outermostOf(entry).object.id);
        }
    }
    return ids;
}

std::vector<std::pair<PointHit, glm::dvec3>> knobsOf(const LevelObject& spline,
                                                     const std::set<std::size_t>& selected)
{
    const SplinePoints points = withAllHandles(*splineIn(spline));
    std::vector<std::pair<PointHit, glm::dvec3>> knobs;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const SplinePoint& point = points[index];
        knobs.emplace_back(PointHit{index}, toWorld(spline, point.position));
        for (const auto& [part, offset] :
             {std::pair(PointPart::In, point.in), std::pair(PointPart::Out, point.out)}) {
            if (selected.contains(index) && offset != glm::dvec3(0.0)) {
                knobs.emplace_back(PointHit{index, part}, toWorld(spline, point.position + offset));
            }
        }
    }
    return knobs;
}

std::optional<PointHit> knobAt(const LevelObject& spline, const std::set<std::size_t>& selected,
                               const Projection& projection, const QPointF& place)
{
    std::optional<PointHit> hit;
    double nearest = pickRadius + 1.0;
    for (const auto& [knob, position] : knobsOf(spline, selected)) {
        const std::optional<QPointF> seen = projection.project(position);
        if (seen && QLineF(*seen, place).length() < nearest) {
            nearest = QLineF(*seen, place).length();
            hit = knob;
        }
    }
    return hit;
}

std::optional<SplinePath::Place> curveAt(const LevelObject& spline, const Projection& projection,
                                         const QPointF& place)
{
    if (splineIn(spline)->points.size() < 2) {
        return std::nullopt;
    }
    const SplinePath path(spline);
    std::optional<glm::dvec3> hit;
    double nearest = pickRadius;
    for (std::size_t index = 0; index + 1 < path.samples().size(); ++index) {
        const glm::dvec3& from = path.samples()[index];
        const glm::dvec3& to = path.samples()[index + 1];
        if (const std::optional<QLineF> line = projection.project(from, to)) {
            const double fraction = fractionNearest(*line, place);
            if (const double distance = QLineF(line->pointAt(fraction), place).length();
                distance < nearest) {
                nearest = distance;
                hit = glm::mix(from, to, fraction);
            }
        }
    }
    return hit ? std::optional(path.placeNearest(*hit)) : std::nullopt;
}

} // namespace slimewright
