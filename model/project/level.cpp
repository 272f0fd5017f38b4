#include "model/project/level.h"

#include "model/project/nearby_search.h"

#include <algorithm>

namespace slimewright {

const LevelObject* Level::start() const
{
    const auto found = std::ranges::find_if(objects, is<Start>);
    return found == objects.end() ? nullptr : &*found;
}

bool isSolid(const LevelObject& object)
{
    return std::visit([](const auto& shape) { return requires { shape.isClimbable; }; },
                      object.shape);
}

bool isVolume(const LevelObject& object)
{
    return is<VolumeBox>(object) || is<VolumeSphere>(object);
}

std::optional<std::size_t> Level::indexOf(const std::string& id) const
{
    return indexWith(objects, &LevelObject::id, id);
}

const ObjectKind& kindOf(const LevelObject& object)
{
    return objectKinds()[object.shape.index()];
}

const Description<LevelObject>& describe(const LevelObject& object)
{
    return kindOf(object).description;
}

const Description<Level>& describe(const Level& /*level*/)
{
    static const Description<Level> description = Description<Level>().add(
        "Level", {
                     field("fallHeight", &Level::fallHeight)
                         .label("Fall height")
                         .unit("m")
                         .range(-Level::farthest, Level::farthest)
                         .usually(-50, 0)
                         .help("A slime that falls below this goes back to the start."),
                     field("prefab", &Level::isPrefab)
                         .label("Prefab")
                         .editedElsewhere()
                         .help("It is a part to place in levels, and not one to play."),
                 });
    return description;
}

} // namespace slimewright
