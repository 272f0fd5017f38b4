#include "model/project/level.h"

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
    // Edits to many objects go through them in order, so the search spreads from the last find.
    thread_local std::size_t lastFound = 0;
    const std::size_t from = std::min(lastFound, objects.size());
    for (std::size_t step = 0; step <= objects.size(); ++step) {
        // Below zero, the index wraps round to a number that is too large.
        for (const std::size_t index : {from + step, from - step}) {
            if (index < objects.size() && objects[index].id == id) {
                lastFound = index;
                return index;
            }
        }
    }
    return std::nullopt;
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
