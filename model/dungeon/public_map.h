#pragma once

#include "model/dungeon/generator.h"
#include "model/project/project.h"

#include <slimewright/dungeon_map.h>

namespace slimewright {

DungeonMap mapOf(const ProvedDungeon& proved, const SlimeSizes& sizes);

/// The project's dungeon of that name, with every value in range, if one can be made of it. A
/// pinned one needs no recipe, unless the pin is to be ignored.
Result<Dungeon> usableDungeon(const Project& project, const std::string& key, bool usesPin = true);

/// What is played and exported: the pinned one, or else the seed's. The dungeon must be usable.
ProvedDungeon chosenDungeon(const Dungeon& dungeon, std::uint64_t seed);

} // namespace slimewright
