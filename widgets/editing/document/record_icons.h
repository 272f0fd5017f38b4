#pragma once

#include "model/check/problem.h"
#include "model/project/slimes/body_traits.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"

namespace slimewright {

/// Such as "slime" or "fence". It is also the name of the record's icon.
inline QString kindNameAt(const Project& project, const Address& address)
{
    if (address.kind == AssetKind::Table && !address.object.empty()) {
        return toQt(rowNounOf(project.tables.at(address.asset).kind()));
    }
    if (address.kind == AssetKind::Dungeon && !address.object.empty()) {
        return findDoor(project, address) != nullptr ? "door" : "room";
    }
    const LevelObject* object = findObject(project, address);
    const auto level = project.levels.find(address.asset);
    if (object == nullptr && address.kind == AssetKind::Level && level != project.levels.end() &&
        (level->second.isPrefab || level->second.isStage)) {
        return level->second.isStage ? "stage" : "prefab";
    }
    const auto slime = project.slimes.find(address.asset);
    if (address.kind == AssetKind::Slime && slime != project.slimes.end()) {
        return toQt(traitsOf(slime->second.kind()).icon);
    }
    return toQt(object != nullptr ? kindOf(*object).key : nounOf(address.kind));
}

inline QIcon iconOf(Severity severity)
{
    return severity == Severity::Error ? themedIcon("error", &ThemeColours::error)
                                       : themedIcon("warning", &ThemeColours::warning);
}

} // namespace slimewright
