#pragma once

#include "model/project/level.h"

#include <map>

namespace slimewright {

/// A level's objects within their groups, which all stand at the origin. A volume goes beside its
/// handle, since it does not move with that.
class GroupTree {
public:
    /// The level must be `expanded`.
    explicit GroupTree(const Level& level);

    /// With an empty id, those that are in no group.
    [[nodiscard]] std::span<const LevelObject> within(const std::string& group) const;

private:
    std::map<std::string, std::vector<LevelObject>> m_contents;
};

} // namespace slimewright
