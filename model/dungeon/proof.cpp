#include "model/dungeon/proof.h"

namespace slimewright {
namespace {

/// The part of a route that is walked at one size: the shortest way to the next change, with side
/// trips to the rooms that are nearer to it than to any other leg.
class Leg {
public:
    Leg(const DungeonGraph& graph, std::size_t from, std::size_t to, int size)
        : m_graph(&graph)
        , m_way(graph.approaches(std::array{from}, size))
        , m_path{to}
    {
        while (m_path.back() != from) {
            m_path.push_back(m_way[m_path.back()].from);
        }
        std::ranges::reverse(m_path);
        m_sideWays = graph.approaches(m_path, size);
    }

    /// In doors off the path.
    [[nodiscard]] int distanceTo(std::size_t room) const
    {
        return m_sideWays[room].doors < 0 ? DungeonLayout::mostRooms : m_sideWays[room].doors;
    }

    /// Adds a side trip, and gives the rooms that its trips now enter.
    const RoomSet& addTripTo(std::size_t room)
    {
        for (; m_sideWays[room].doors > 0; room = m_sideWays[room].from) {
            m_trips.set(room);
        }
        return m_trips;
    }

    void appendTo(Route& route) const
    {
        for (const std::size_t room : m_path) {
            if (room != m_path.front()) {
                route.push_back(stepToward(m_way[room].direction));
            }
            appendTripsFrom(room, route);
        }
    }

private:
    void appendTripsFrom(std::size_t room, Route& route) const
    {
        for (const DungeonGraph::Exit& exit : m_graph->rooms[room].exits) {
            if (m_trips[exit.room] && m_sideWays[exit.room].from == room) {
                route.push_back(stepToward(exit.direction));
                appendTripsFrom(exit.room, route);
                route.push_back(stepToward(oppositeOf(exit.direction)));
            }
        }
    }

    const DungeonGraph* m_graph;
    std::vector<DungeonGraph::Approach> m_way; ///< From its first room.
    std::vector<std::size_t> m_path;
    std::vector<DungeonGraph::Approach> m_sideWays; ///< From the path.
    RoomSet m_trips;
};

Route routeThrough(const std::vector<SizeChange>& changes, const DungeonGraph& graph,
                   std::size_t boss)
{
    std::vector<Leg> legs;
    RouteStop stop{graph.start, graph.sizes.start};
    for (const SizeChange& change : changes) {
        legs.emplace_back(graph, stop.room, change.room, stop.size);
        stop = {change.room, sizeAfter(change.step, stop.size, graph.sizes)};
    }
    legs.emplace_back(graph, stop.room, boss, stop.size);

    // The farthest rooms go first, since the trips to those take in others.
    std::vector<std::tuple<int, std::size_t, Leg*>> trips;
    for (std::size_t room = 0; room < graph.rooms.size(); ++room) {
        Leg& nearest = *std::ranges::min_element(
            legs, {}, [room](const Leg& leg) { return leg.distanceTo(room); });
        trips.emplace_back(nearest.distanceTo(room), room, &nearest);
    }
    std::ranges::sort(trips, std::greater());
    RoomSet entered;
    for (const auto& [distance, room, leg] : trips) {
        if (!entered[room]) {
            entered |= leg->addTripTo(room);
        }
    }

    Route route;
    for (std::size_t index = 0; index < legs.size(); ++index) {
        legs[index].appendTo(route);
        if (index < changes.size()) {
            route.push_back(changes[index].step);
        }
    }
    return route;
}

} // namespace

int sizeAfter(RouteStep step, int size, const SlimeSizes& sizes)
{
    return std::clamp(size + (step == RouteStep::Eat ? 1 : -1), 1, sizes.largest);
}

Proof prove(const DungeonGraph& graph, std::size_t effort)
{
    const SizeSearch::Plan plan = SizeSearch(graph).planWholeTour(effort);
    if (plan.verdict != Solvability::Solvable || !graph.boss) {
        return {plan.verdict};
    }
    return {plan.verdict, routeThrough(plan.changes, graph, *graph.boss)};
}

bool isProofOf(const Route& route, const DungeonGraph& graph)
{
    std::vector<DungeonGraph::Room> rooms = graph.rooms;
    RouteStop stop{graph.start, graph.sizes.start};
    RoomSet entered = RoomSet().set(stop.room);
    for (const RouteStep step : route) {
        if (stop.room == graph.boss) {
            return false;
        }
        DungeonGraph::Room& room = rooms[stop.room];
        if (const std::optional<Direction> direction = directionOf(step)) {
            const auto exit =
                std::ranges::find(room.exits, *direction, &DungeonGraph::Exit::direction);
            if (exit == room.exits.end() || !exit->passes(stop.size)) {
                return false;
            }
            stop.room = exit->room;
            entered.set(stop.room);
        } else if (step == RouteStep::Eat ? room.mobs-- > 0 : room.hasGoon) {
            stop.size = sizeAfter(step, stop.size, graph.sizes);
        } else {
            return false;
        }
    }
    return stop.room == graph.boss && entered.count() == rooms.size();
}

std::vector<RouteStop> stopsOf(const Route& route, const DungeonGraph& graph)
{
    std::vector<RouteStop> stops = {{graph.start, graph.sizes.start}};
    for (const RouteStep step : route) {
        RouteStop stop = stops.back();
        if (const std::optional<Direction> direction = directionOf(step)) {
            stop.room = std::ranges::find(graph.rooms[stop.room].exits, *direction,
                                          &DungeonGraph::Exit::direction)
                            ->room;
        } else {
            stop.size = sizeAfter(step, stop.size, graph.sizes);
        }
        stops.push_back(stop);
    }
    return stops;
}

DungeonFigures figuresOf(const DungeonGraph& graph, const Route& route)
{
    constexpr std::size_t effort = 3000;
    DungeonFigures figures;
    for (const RouteStep step : route) {
        figures.routeLength += directionOf(step) ? 1 : 0;
    }
    for (std::size_t room = 0; room < graph.rooms.size(); ++room) {
        figures.deadEnds += graph.isDeadEnd(room) ? 1 : 0;
    }
    const SizeSearch search(graph);
    figures.sizeChanges = search.planWayToBoss(search.start(), effort).leastChanges;
    return figures;
}

} // namespace slimewright
