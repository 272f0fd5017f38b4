#include "model/exchange/dungeon/map_json.h"

#include <nlohmann/json.hpp>

namespace slimewright {

nlohmann::ordered_json jsonOf(const DungeonMap& map)
{
    using Json = nlohmann::ordered_json;
    Json rooms = Json::array();
    for (const MapRoom& room : map.rooms) {
        Json doors = Json::array();
        for (const MapDoor& door : room.doors) {
            doors.push_back({{"direction", door.direction},
                             {"minSize", door.minSize},
                             {"maxSize", door.maxSize}});
        }
        rooms.push_back({{"x", room.x},
                         {"y", room.y},
                         {"type", room.type},
                         {"mobs", room.mobs},
                         {"goons", room.goons},
                         {"doors", std::move(doors)}});
    }
    return {{"seed", map.seed},
            {"startSize", map.startSize},
            {"maxSize", map.maxSize},
            {"rooms", std::move(rooms)},
            {"route", map.route}};
}

} // namespace slimewright
