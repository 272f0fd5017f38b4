#include "model/dungeon/gates.h"

namespace slimewright {
namespace {

/// The least and the greatest size at which a door was passed.
struct Passed {
    int least = largestSize;
    int most = 0;
};

/// Goes through a dungeon by the doors that make no loop, and enters the boss's room last.
class Walk {
public:
    Walk(const DungeonLayout& layout, const SlimeSizes& sizes, Random& random)
        : passed(layout.doors.size())
        , m_graph(layout, sizes)
        , m_random(random)
        , m_size(sizes.start)
        , m_whim(sizes.start)
    {
        for (DungeonGraph::Room& room : m_graph.rooms) {
            std::erase_if(room.exits, [&](const DungeonGraph::Exit& exit) {
                return exit.door >= layout.rooms.size() - 1;
            });
        }
        const auto ways = m_graph.approaches(std::array{m_graph.start}, DungeonGraph::anySize);
        for (std::size_t room = m_graph.boss.value_or(m_graph.start); room != m_graph.start;
             room = ways[room].from) {
            m_isOnWayToBoss.set(room);
        }
        explore(m_graph.start);
    }

    Route route;
    std::vector<Passed> passed; ///< For each door.

private:
    void explore(std::size_t room)
    {
        m_isEntered.set(room);
        std::vector<DungeonGraph::Exit> exits = m_graph.rooms[room].exits;
        std::erase_if(exits,
                      [&](const DungeonGraph::Exit& exit) { return m_isEntered[exit.room]; });
        m_random.shuffle(exits);
        std::ranges::stable_partition(
            exits, [&](const DungeonGraph::Exit& exit) { return !m_isOnWayToBoss[exit.room]; });

        for (const DungeonGraph::Exit& exit : exits) {
            leave(room, exit.direction, exit.door);
            explore(exit.room);
            if (!m_isOnWayToBoss[exit.room]) {
                leave(exit.room, oppositeOf(exit.direction), exit.door);
            }
        }
    }

    void leave(std::size_t room, Direction direction, std::size_t door)
    {
        followWhim(m_graph.rooms[room]);
        route.push_back(stepToward(direction));
        passed[door] = {std::min(passed[door].least, m_size), std::max(passed[door].most, m_size)};
    }

    /// Heading for a size over several rooms makes deeper gates than a toss for each enemy would.
    void followWhim(DungeonGraph::Room& room)
    {
        constexpr double fickleness = 0.25;
        if (m_size == m_whim || m_random.chance(fickleness)) {
            m_whim = 1 + m_random.below(m_graph.sizes.largest);
        }
        for (; m_size < m_whim && room.mobs > 0; ++m_size, --room.mobs) {
            route.push_back(RouteStep::Eat);
        }
        for (; m_size > m_whim && room.hasGoon; --m_size) {
            route.push_back(RouteStep::Touch);
        }
    }

    DungeonGraph m_graph; ///< Its mobs are those that are left.
    Random& m_random;
    int m_size;
    int m_whim; ///< The size that it would like to be.
    RoomSet m_isEntered;
    RoomSet m_isOnWayToBoss;
};

} // namespace

Route fitGates(DungeonLayout& layout, const Dungeon& dungeon, Random& random)
{
    const int largest = dungeon.sizes.largest;
    Walk walk(layout, dungeon.sizes, random);
    for (std::size_t index = 0; index < layout.doors.size(); ++index) {
        Passed passed = walk.passed[index];
        if (passed.most == 0) {
            // It closes a loop, and the route can do without it.
            passed.least = passed.most = 1 + random.below(largest);
        }
        const bool isHeavy = random.chance(dungeon.recipe.heavyDoors);
        const bool isNarrow = random.chance(dungeon.recipe.narrowDoors) && passed.most < largest;
        layout.doors[index].minSize = isHeavy ? passed.least : 1;
        layout.doors[index].maxSize = isNarrow ? passed.most : largestSize;
    }
    return std::move(walk.route);
}

} // namespace slimewright
