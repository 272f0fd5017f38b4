#include "model/geometry/prefabs.h"

#include "model/geometry/placement.h"

#include <algorithm>
#include <set>

namespace slimewright {
namespace {

void expandInto(std::vector<LevelObject>& objects, const LevelObject& object,
                const Assets<Level>& levels, std::vector<std::string>& enclosing)
{
    const auto* placed = std::get_if<PlacedPrefab>(&object.shape);
    const auto prefab = placed != nullptr ? levels.find(placed->prefab) : levels.end();
    if (prefab == levels.end() || std::ranges::count(enclosing, prefab->first) > 0 ||
        objects.size() > mostExpandedObjects) {
        objects.push_back(clampedToRanges(object));
        return;
    }
    enclosing.push_back(prefab->first);
    // It stays as a group, so that even prefabs of nothing but prefabs count toward the limit.
    objects.push_back({.id = object.id,
                       .name = object.name,
                       .shape = Group{},
                       .parent = object.parent,
                       .isHidden = object.isHidden});
    for (const LevelObject& inner : contentsOf(clampedToRanges(object), prefab->second)) {
        expandInto(objects, inner, levels, enclosing);
    }
    enclosing.pop_back();
}

} // namespace

std::vector<LevelObject> expanded(const LevelObject& object, const Assets<Level>& levels)
{
    std::vector<LevelObject> objects;
    std::vector<std::string> enclosing;
    expandInto(objects, object, levels, enclosing);
    return objects;
}

Level expanded(const Level& level, const Assets<Level>& levels)
{
    Level plain = clampedToRanges(
        Level{.fallHeight = level.fallHeight, .isStage = level.isStage, .stage = level.stage});
    plain.objects.reserve(level.objects.size());
    std::vector<std::string> enclosing;
    for (const LevelObject& object : level.objects) {
        expandInto(plain.objects, object, levels, enclosing);
    }
    return plain;
}

std::vector<LevelObject> contentsOf(const LevelObject& placed, const Level& prefab)
{
    const auto within = [&](const std::string& id) {
        return id.empty() ? placed.id : placed.id + "/" + id;
    };
    std::vector<LevelObject> objects = prefab.objects;
    for (LevelObject& object : objects) {
        object.id = within(object.id);
        object.parent = within(object.parent);

        if (auto* handle = std::get_if<Handle>(&object.shape);
            handle != nullptr && !handle->wall.empty()) {
            handle->wall = within(handle->wall);
        }
        if (!is<Group>(object)) {
            object.position = toWorld(placed, object.position);
            object.rotation = anglesOf(axesOf(placed) * axesOf(object));
        }
    }
    return objects;
}

bool usesPrefab(const std::string& level, const std::string& prefab, const Assets<Level>& levels)
{
    std::set<std::string> seen = {level};
    for (std::vector<std::string> waiting = {level}; !waiting.empty();) {
        const auto found = levels.find(waiting.back());
        waiting.pop_back();
        if (found == levels.end()) {
            continue;
        }
        for (const LevelObject& object : found->second.objects) {
            const auto* placed = std::get_if<PlacedPrefab>(&object.shape);
            if (placed != nullptr && seen.insert(placed->prefab).second) {
                waiting.push_back(placed->prefab);
            }
        }
    }
    return seen.contains(prefab);
}

} // namespace slimewright
