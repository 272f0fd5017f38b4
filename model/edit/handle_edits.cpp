#include "model/edit/handle_edits.h"

namespace slimewright {

LevelObject volumeFittedTo(const LevelObject& wall, const LevelObject& handle, const Meshes& meshes)
{
    const Solid outline = outlineOf(clampedToRanges(wall), meshes);
    const glm::dvec3 offset = (handle.position - outline.centre) * outline.axes;
    const glm::dvec3 beyond = glm::abs(offset) - outline.halfSize;
    int axis = beyond.x > beyond.z ? 0 : 2;
    axis = beyond.y > beyond[axis] ? 1 : axis;

    // It reaches from the face to somewhat beyond the handle.
    constexpr double margin = 0.4; // m
    const double inner = std::min(beyond[axis] - 0.1, 0.0);
    const double outer = beyond[axis] + margin;
    glm::dvec3 size = 2.0 * outline.halfSize;
    size[axis] = outer - inner;
    glm::dvec3 centre(0.0);
    centre[axis] = std::copysign(outline.halfSize[axis] + 0.5 * (inner + outer), offset[axis]);

    return {.name = "Volume",
            .position = tidied(outline.centre + outline.axes * (centre - worldUp * (0.5 * size.y))),
            .rotation = wall.rotation,
            .shape = VolumeBox{tidied(size)},
            .parent = handle.id};
}

Result<ObjectEdit> fitVolumeToWall(const Project& project, const Address& handle)
{
    const LevelObject& object = *findObject(project, handle);
    const LevelObject* wall =
        findObject(project, {handle.kind, handle.asset, std::get<Handle>(object.shape).wall});
    if (wall == nullptr) {
        return Error{.cause = "The handle has no wall.", .cure = "Choose one in the Inspector."};
    }
    Ids parts = withContents(project.levels.at(handle.asset), {handle.object});
    parts.erase(handle.object);

    ObjectEdit edit =
        addObjects(project, handle.asset, {volumeFittedTo(*wall, object, project.meshes)});
    std::get<InsertObject>(edit.changes.front()).object.name = "Volume";
    std::ranges::move(removeObjects(project, handle.asset, parts).changes,
                      std::back_inserter(edit.changes));
    return edit;
}

ObjectEdit addVolumePart(const Project& project, const Address& handle, const ObjectShape& shape)
{
    const LevelObject& object = *findObject(project, handle);
    LevelObject part{.position = object.position,
                     .rotation = object.rotation,
                     .shape = shape,
                     .parent = object.id};
    part.name = kindOf(part).label;
    part.position = tidied(2.0 * object.position - outlineOf(part).centre);
    return addObjects(project, handle.asset, {part});
}

} // namespace slimewright
