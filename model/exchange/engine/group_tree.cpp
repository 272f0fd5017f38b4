#include "model/exchange/engine/group_tree.h"

#include <unordered_map>

namespace slimewright {

GroupTree::GroupTree(const Level& level)
{
    // Parents that go round in a circle are as deep as this, and their objects go to the top.
    constexpr int deepest = 32;
    std::unordered_map<std::string_view, const LevelObject*> byId;
    for (const LevelObject& object : level.objects) {
        byId[object.id] = &object;
    }
    for (LevelObject object : level.objects) {
        std::string group;
        int depth = 0;
        for (auto above = byId.find(object.parent); above != byId.end() && depth < deepest;
             above = byId.find(above->second->parent), ++depth) {
            group = group.empty() && is<Group>(*above->second) ? above->second->id : group;
        }
        if (is<Group>(object)) {
            object.position = object.rotation = glm::dvec3(0.0);
        }
        m_contents[depth < deepest ? group : ""].push_back(std::move(object));
    }
}

std::span<const LevelObject> GroupTree::within(const std::string& group) const
{
    const auto found = m_contents.find(group);
    return found == m_contents.end() ? std::span<const LevelObject>() : found->second;
}

} // namespace slimewright
