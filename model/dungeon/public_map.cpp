#include "model/dungeon/public_map.h"

#include "model/dungeon/pinned_proof.h"

namespace slimewright {

DungeonMap mapOf(const ProvedDungeon& proved, const SlimeSizes& sizes)
{
    const DungeonGraph graph(proved.layout, sizes);
    DungeonMap map{static_cast<std::uint64_t>(proved.layout.seed), graph.sizes.start,
                   sizes.largest};
    for (std::size_t index = 0; index < graph.rooms.size(); ++index) {
        const DungeonRoom& room = proved.layout.rooms[index];
        MapRoom& shown = map.rooms.emplace_back(MapRoom{
            room.place.x, room.place.y, std::string(nameOf(room.type)), room.mobs, room.goons});
        for (const DungeonGraph::Exit& exit : graph.rooms[index].exits) {
            shown.doors.push_back({std::string(nameOf(exit.direction)), exit.minSize,
                                   std::min(exit.maxSize, sizes.largest)});
        }
    }
    for (const RouteStep step : proved.route) {
        map.route.emplace_back(nameOf(step));
    }
    return map;
}

Result<Dungeon> usableDungeon(const Project& project, const std::string& key, bool usesPin)
{
    if (const Result<> exists = requireAsset(project, AssetKind::Dungeon, key); !exists) {
        return exists.error();
    }
    Dungeon dungeon = clampedToRanges(project.dungeons.at(key));
    if (!usesPin) {
        dungeon.pinned = {};
    }
    for (DungeonRoom& room : dungeon.pinned.rooms) {
        room = clampedToRanges(room);
    }
    if (Result<> possible = checkRecipe(dungeon); !possible && !dungeon.isPinned()) {
        possible.error().file = fileOf(AssetKind::Dungeon, key);
        return possible.error();
    }
    dungeon.sizes.start = std::min(dungeon.sizes.start, dungeon.sizes.largest);
    return dungeon;
}

ProvedDungeon chosenDungeon(const Dungeon& dungeon, std::uint64_t seed)
{
    return dungeon.isPinned() ? ProvedDungeon{dungeon.pinned, provePinned(dungeon).route}
                              : generateDungeon(dungeon, seed);
}

} // namespace slimewright
