#include "widgets/editing/tools/placing.h"

#include "model/edit/handle_edits.h"
#include "model/rules/census.h"
#include "widgets/editing/tools/stage_placing.h"

namespace slimewright {
namespace {

bool isWall(const Spot& spot)
{
    return std::abs(spot.normal.y) < 0.6;
}

std::vector<LevelObject> handleOn(const LevelObject& wall, LevelObject handle,
                                  const glm::dvec3& normal, const Meshes& meshes)
{
    handle.id = "handle";
    handle.rotation = {0.0, tidied(glm::degrees(yawOf(-normal))), 0.0};
    std::get<Handle>(handle.shape).wall = wall.id;
    return {handle, volumeFittedTo(wall, handle, meshes)};
}

/// A wall that stands at the handle's place, with the handle on its near side, as one group.
std::vector<LevelObject> handleWithWall(LevelObject handle, const glm::dvec3& base,
                                        const Meshes& meshes)
{
    const LevelObject group{.id = "group", .name = "Handle wall", .shape = Group{}};
    const Box box{.size = {4.0, 3.0, 0.5}, .colour = {0xa9b7c6}};
    const LevelObject wall{.id = "wall",
                           .name = "Wall",
                           .position = base,
                           .rotation = handle.rotation,
                           .shape = box,
                           .parent = group.id};
    handle.position = tidied(toWorld(wall, {0.0, 0.5, 0.5 * box.size.z + holdClearance}));
    handle.parent = group.id;
    std::vector<LevelObject> objects = handleOn(wall, handle, axesOf(wall)[2], meshes);
    objects.insert(objects.begin(), {group, wall});
    return objects;
}

/// One with no camera before one that has, and the nearer before the farther.
std::string itemToHintAt(const Project& project, const glm::dvec3& place)
{
    const Census census(project);
    std::map<std::pair<std::size_t, double>, std::string> ranked;
    for (const Row& row : project.table(TableKind::Items).rows) {
        if (row.item().isUnique) {
            const std::span<const Placement> instances = census.instancesOf(row.key);
            ranked.emplace(std::pair(census.hintCamerasOf(row.key).size(),
                                     instances.empty()
                                         ? HUGE_VAL
                                         : glm::distance(instances.front().position, place)),
                           row.key);
        }
    }
    return ranked.empty() ? std::string() : ranked.begin()->second;
}

} // namespace

Spot spotOnPlane(const Projection& projection, const QPointF& place, const glm::dvec3& through)
{
    constexpr double farthest = 150.0; // m
    const Ray ray = projection.rayThrough(place);
    const std::optional<glm::dvec3> level = meetPlane(ray, through, worldUp);
    if (level && glm::distance(*level, through) < farthest) {
        return {*level};
    }
    const glm::dvec3 facing =
        -directionOr(horizontal(projection.directionTo(through)), directionOf(0.0));
    return {meetPlane(ray, through, facing).value_or(through), facing};
}

Spot spotUnder(const LevelScene& scene, const Projection& projection, const QPointF& place,
               const glm::dvec3& fallback, const Ids& ignored)
{
    const std::optional<Spot> surface = scene.surfaceAlong(projection.rayThrough(place), ignored);
    return surface ? *surface : spotOnPlane(projection, place, fallback);
}

glm::dvec3 restingPlace(const LevelObject& object, const Solid& outline, const Spot& spot,
                        const Snapping& snapping)
{
    const glm::dvec3 place = snapping.onPlane(spot.position, spot.normal);
    if (spot.object.empty()) {
        return tidied(place);
    }
    if (isHold(object)) {
        return tidied(place + spot.normal * holdClearance);
    }
    if (spot.normal.y >= 0.6) {
        return tidied(place);
    }
    const double reach = glm::dot(glm::abs(spot.normal * outline.axes), outline.halfSize);
    return tidied(place +
                  spot.normal * (reach - glm::dot(outline.centre - object.position, spot.normal)));
}

std::vector<LevelObject> objectsPlacedAt(LevelObject item, const Spot& spot, const glm::dvec3& view,
                                         const Snapping& snapping, const LevelScene& scene,
                                         const Meshes& meshes)
{
    if (scene.isStage()) {
        return {placedInStage(std::move(item), spot.position, snapping, scene, true)};
    }
    if (is<HintCamera>(item)) {
        constexpr double standOff = 4.0; // m
        return {aimedLike(item, {spot.position - view * standOff, spot.position,
                                 std::get<HintCamera>(item.shape).fieldOfView})};
    }
    const Placing placing = traitsOf(item).placing;
    if (placing == Placing::FacingCamera) {
        item.rotation.y = 45.0 * std::round(glm::degrees(yawOf(-view)) / 45.0) + 0.0;
    }
    if (placing == Placing::FacingAway) {
        const bool isFromAbove = view.y < -0.99;
        item.rotation.y =
            isFromAbove ? 0.0 : 90.0 * std::round(glm::degrees(yawOf(view)) / 90.0) + 0.0;
    }
    const LevelScene::Entry* under = scene.find(spot.object);
    if (is<Handle>(item) && (under == nullptr || !isWall(spot) || !isSolid(under->object))) {
        return handleWithWall(item, tidied(snapping.onPlane(spot.position, spot.normal)), meshes);
    }
    item.position = restingPlace(item, outlineOf(item, meshes), spot, snapping);
    return is<Handle>(item) ? handleOn(under->object, item, spot.normal, meshes)
                            : std::vector{item};
}

LevelObject aimedLike(LevelObject hintCamera, const CameraPose& pose)
{
    const glm::dvec3 forward = directionOr(pose.target - pose.eye, directionOf(0.0));
    hintCamera.position = tidied(pose.eye);
    hintCamera.rotation =
        tidied(glm::degrees(glm::dvec3(std::asin(forward.y), yawOf(forward), 0.0)));
    std::get<HintCamera>(hintCamera.shape).fieldOfView = pose.fieldOfView;
    return hintCamera;
}

LevelObject objectFor(const Row& item)
{
    return {.id = "item", .name = item.title(), .shape = PlacedItem{item.key}};
}

ObjectEdit placeObjects(const Project& project, const std::string& level,
                        std::vector<LevelObject> objects)
{
    if (auto* camera = std::get_if<HintCamera>(&objects.front().shape);
        camera != nullptr && camera->item.empty()) {
        camera->item = itemToHintAt(project, objects.front().position);
    }
    const LevelObject* start = project.levels.at(level).start();
    if (start == nullptr || !isStart(objects.front())) {
        return addObjects(project, level, std::move(objects));
    }
    LevelObject moved = *start;
    moved.position = objects.front().position;
    moved.rotation = objects.front().rotation;
    return {changesTo(level, *start, moved), {start->id}};
}

} // namespace slimewright
