#include "widgets/tools/placing.h"

#include "model/edit/handle_edits.h"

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
    if (is<AttachPoint>(object) || is<Spline>(object) || is<Handle>(object)) {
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
    if (is<Ramp>(item) || is<Fence>(item) || is<Start>(item) || is<Handle>(item)) {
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

ObjectEdit placeObjects(const Project& project, const std::string& level,
                        std::vector<LevelObject> objects)
{
    const LevelObject* start = project.levels.at(level).start();
    if (start == nullptr || !is<Start>(objects.front())) {
        return addObjects(project, level, std::move(objects));
    }
    LevelObject moved = *start;
    moved.position = objects.front().position;
    moved.rotation = objects.front().rotation;
    return {changesTo(level, *start, moved), {start->id}};
}

} // namespace slimewright
