#include "model/project/level.h"

#include "model/project/nearby_search.h"
#include "model/project/stage_kinds.h"

#include <algorithm>

namespace slimewright {

const LevelObject* Level::start() const
{
    const auto found = std::ranges::find_if(objects, isStart);
    return found == objects.end() ? nullptr : &*found;
}

bool Level::takes(const LevelObject& object) const
{
    return is<Group>(object) || isOfStage(object) == isStage;
}

ObjectTraits traitsOf(const LevelObject& object)
{
    return std::visit([]<class Shape>(const Shape& /*shape*/) { return Shape::traits; },
                      object.shape);
}

const Spline* splineIn(const LevelObject& object)
{
    if (const auto* terrain = std::get_if<Terrain>(&object.shape)) {
        return &terrain->outline;
    }
    const auto* stroke = std::get_if<Stroke>(&object.shape);
    return stroke != nullptr ? &stroke->path : std::get_if<Spline>(&object.shape);
}

bool isOfStage(const LevelObject& object)
{
    return traitsOf(object).role == ObjectRole::Stage;
}

bool isStart(const LevelObject& object)
{
    return is<Start>(object) || isDevice<Entrance>(object);
}

bool isSolid(const LevelObject& object)
{
    return traitsOf(object).role == ObjectRole::Solid;
}

bool isHold(const LevelObject& object)
{
    return traitsOf(object).role == ObjectRole::Hold;
}

bool isVolume(const LevelObject& object)
{
    return traitsOf(object).role == ObjectRole::Volume;
}

std::optional<std::size_t> Level::indexOf(const std::string& id) const
{
    return indexWith(objects, &LevelObject::id, id);
}

const ObjectKind& kindOf(const LevelObject& object)
{
    static_assert(
        std::is_same_v<
            std::variant_alternative_t<std::variant_size_v<ObjectShape> - 1, ObjectShape>, Device>,
        "Device must be the last alternative of ObjectShape.");
    const Device* device = deviceIn(object);
    return objectKinds()[object.shape.index() + (device != nullptr ? device->part.index() : 0)];
}

const Description<LevelObject>& describe(const LevelObject& object)
{
    return kindOf(object).description;
}

const Description<Level>& describe(const Level& level)
{
    static const BoundField<Level> fallHeight =
        field("fallHeight", &Level::fallHeight)
            .label("Fall height")
            .unit("m")
            .range(-Level::farthest, Level::farthest)
            .usually(-50, 0)
            .help("A slime that falls below this begins again.");
    static const Description<Level> ofLevels = Description<Level>().add(
        "Level", {fallHeight, field("prefab", &Level::isPrefab)
                                  .label("Prefab")
                                  .editedElsewhere()
                                  .help("It is a part to place in levels, and not one to play.")});
    static const Description<Level> ofStages =
        Description<Level>({.isStage = true})
            .addPart("Stage", "", &Level::stage, stageSettingFields())
            .add("Stage", {fallHeight});
    return level.isStage ? ofStages : ofLevels;
}

} // namespace slimewright
