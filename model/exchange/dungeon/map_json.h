#pragma once

#include <nlohmann/json_fwd.hpp>
#include <slimewright/dungeon_map.h>

namespace slimewright {

/// As the `dungeon` command prints it.
nlohmann::ordered_json jsonOf(const DungeonMap& map);

} // namespace slimewright
