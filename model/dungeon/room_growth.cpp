#include "model/dungeon/room_growth.h"

#include "model/dungeon/dungeon_graph.h"

#include <set>

namespace slimewright {
namespace {

DungeonLayout growTree(const DungeonRecipe& recipe, Random& random)
{
    const GridPoint centre{recipe.width / 2, recipe.height / 2};
    DungeonLayout layout{.rooms = {{centre, RoomType::Start}}};
    std::set<GridPoint> taken = {centre};
    std::vector<GridPoint> trail = {centre};
    while (std::ssize(layout.rooms) < recipe.rooms) {
        const std::size_t index =
            random.chance(recipe.branching) ? random.below(trail.size()) : trail.size() - 1;
        const GridPoint from = trail[index];
        std::vector<Direction> ways;
        for (const Direction direction : allDirections) {
            const GridPoint to = from.toward(direction);
            if (to.x >= 0 && to.y >= 0 && to.x < recipe.width && to.y < recipe.height &&
                !taken.contains(to)) {
                ways.push_back(direction);
            }
        }
        if (ways.empty()) {
            trail.erase(trail.begin() + static_cast<std::ptrdiff_t>(index));
            continue;
        }
        const Direction way = random.pick(ways);
        layout.rooms.push_back({from.toward(way)});
        layout.doors.push_back(DungeonDoor::at(from, way));
        taken.insert(from.toward(way));
        trail.push_back(from.toward(way));
    }
    return layout;
}

/// By doors. Of several as far, it is the first.
std::size_t farthestDeadEnd(const DungeonGraph& graph)
{
    const auto ways = graph.approaches(std::array{graph.start}, DungeonGraph::anySize);
    std::size_t farthest = graph.start;
    for (std::size_t room = 0; room < ways.size(); ++room) {
        if (graph.isDeadEnd(room) && ways[room].doors > ways[farthest].doors) {
            farthest = room;
        }
    }
    return farthest;
}

/// One dead end is spared, so that there is always one for the boss.
void addLoops(DungeonLayout& layout, double chance, Random& random)
{
    const GridPoint spared = layout.rooms[farthestDeadEnd({layout, {}})].place;
    for (const DungeonRoom& room : layout.rooms) {
        for (const Direction side : {Direction::Right, Direction::Down}) {
            const GridPoint beyond = room.place.toward(side);
            if (room.place != spared && beyond != spared && layout.roomAt(beyond) &&
                !layout.doorAt(room.place, side) && random.chance(chance)) {
                layout.doors.push_back(DungeonDoor::at(room.place, side));
            }
        }
    }
}

/// Puzzles go to dead ends first, which gives the player a reason to go there.
void chooseTypes(DungeonLayout& layout, int puzzleRooms, Random& random)
{
    const DungeonGraph graph(layout, {});
    layout.rooms[farthestDeadEnd(graph)].type = RoomType::Boss;

    std::vector<std::size_t> plain;
    for (std::size_t room = 0; room < layout.rooms.size(); ++room) {
        if (layout.rooms[room].type == RoomType::Normal) {
            plain.push_back(room);
        }
    }
    random.shuffle(plain);
    std::ranges::stable_partition(plain, [&](std::size_t room) { return graph.isDeadEnd(room); });
    for (const std::size_t room : std::span(plain).first(static_cast<std::size_t>(puzzleRooms))) {
        layout.rooms[room].type = RoomType::Puzzle;
    }
}

} // namespace

DungeonLayout growRooms(const DungeonRecipe& recipe, Random& random)
{
    DungeonLayout layout = growTree(recipe, random);
    addLoops(layout, recipe.loops, random);
    chooseTypes(layout, recipe.puzzleRooms, random);
    return layout;
}

} // namespace slimewright
