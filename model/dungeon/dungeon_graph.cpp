#include "model/dungeon/dungeon_graph.h"

#include <map>

namespace slimewright {

std::string_view nameOf(RouteStep step)
{
    if (const std::optional<Direction> direction = directionOf(step)) {
        return nameOf(*direction);
    }
    return step == RouteStep::Eat ? "eat" : "touch";
}

DungeonGraph::DungeonGraph(const DungeonLayout& layout, const SlimeSizes& slimeSizes)
    : start(layout.roomOf(RoomType::Start).value_or(0))
    , boss(layout.roomOf(RoomType::Boss))
    , sizes{std::min(slimeSizes.start, slimeSizes.largest), slimeSizes.largest}
{
    std::map<GridPoint, std::size_t> roomAt;
    for (const DungeonRoom& room : layout.rooms) {
        roomAt[room.place] = rooms.size();
        rooms.push_back({.mobs = std::clamp(room.mobs, 0, DungeonRoom::mostOfAnEnemy),
                         .hasGoon = room.goons > 0});
    }
    for (std::size_t index = 0; index < layout.doors.size(); ++index) {
        const DungeonDoor& door = layout.doors[index];
        const auto near = roomAt.find(door.place);
        const auto far = roomAt.find(door.beyond());
        if (near != roomAt.end() && far != roomAt.end()) {
            rooms[near->second].exits.push_back(
                {door.direction, far->second, index, door.minSize, door.maxSize});
            rooms[far->second].exits.push_back(
                {oppositeOf(door.direction), near->second, index, door.minSize, door.maxSize});
        }
    }
    for (Room& room : rooms) {
        std::ranges::sort(room.exits, {}, &Exit::direction);
    }
}

std::vector<DungeonGraph::Approach> DungeonGraph::approaches(std::span<const std::size_t> from,
                                                             int size) const
{
    std::vector<Approach> found(rooms.size());
    std::vector<std::size_t> queue(from.begin(), from.end());
    for (const std::size_t room : from) {
        found[room].doors = 0;
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const std::size_t room = queue[next];
        for (const Exit& exit : rooms[room].exits) {
            if (room != boss && found[exit.room].doors < 0 &&
                (size == anySize || exit.passes(size))) {
                found[exit.room] = {found[room].doors + 1, room, exit.direction};
                queue.push_back(exit.room);
            }
        }
    }
    return found;
}

} // namespace slimewright
