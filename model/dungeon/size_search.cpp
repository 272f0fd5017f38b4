#include "model/dungeon/size_search.h"

#include <queue>

namespace slimewright {
namespace {

/// A position that a search has come to.
struct Visit {
    SizeSearch::Position position;
    RoomSet unseen;
    std::size_t parent = 0;
    SizeChange change;
    int depth = 0;

    /// In the same zone, whatever can be done from the other can be done from this, and as soon.
    [[nodiscard]] bool isAsGoodAs(const Visit& other, bool mindsDepth) const
    {
        return (!mindsDepth || depth <= other.depth) && (unseen & ~other.unseen).none() &&
               (position.eaten & ~other.position.eaten).none();
    }
};

std::vector<SizeChange> changesTo(std::size_t last, const std::vector<Visit>& visits)
{
    std::vector<SizeChange> changes;
    for (std::size_t index = last; index != 0; index = visits[index].parent) {
        changes.push_back(visits[index].change);
    }
    std::ranges::reverse(changes);
    return changes;
}

std::size_t bitOfMob(std::size_t room, int mob)
{
    return room * DungeonRoom::mostOfAnEnemy + static_cast<std::size_t>(mob);
}

} // namespace

SizeSearch::SizeSearch(const DungeonGraph& graph)
    : m_graph(graph)
    , m_zoneByRoomAndSize(graph.rooms.size())
{
    for (int size = 1; size <= graph.sizes.largest; ++size) {
        for (std::size_t room = 0; room < graph.rooms.size(); ++room) {
            if (!m_zoneByRoomAndSize[room].at(static_cast<std::size_t>(size))) {
                addZoneAround(room, size);
            }
        }
    }
}

/// The boss's room is a zone by itself, with nothing to do in it.
void SizeSearch::addZoneAround(std::size_t room, int size)
{
    Zone zone{.size = size, .leadsToBoss = room == m_graph.boss};
    std::vector<std::size_t> open = {room};
    zone.rooms.set(room);
    while (!open.empty()) {
        const std::size_t inner = open.back();
        open.pop_back();
        m_zoneByRoomAndSize[inner].at(static_cast<std::size_t>(size)) = m_zones.size();
        if (inner == m_graph.boss) {
            break;
        }
        if (m_graph.rooms[inner].mobs > 0 || m_graph.rooms[inner].hasGoon) {
            zone.roomsWithEnemies.push_back(inner);
        }
        for (const DungeonGraph::Exit& exit : m_graph.rooms[inner].exits) {
            if (exit.passes(size) && exit.room == m_graph.boss) {
                zone.leadsToBoss = true;
            } else if (exit.passes(size) && !zone.rooms[exit.room]) {
                zone.rooms.set(exit.room);
                open.push_back(exit.room);
            }
        }
    }
    m_zones.push_back(std::move(zone));
}

std::size_t SizeSearch::zoneOf(std::size_t room, int size) const
{
    const int inRange = std::clamp(size, 1, m_graph.sizes.largest);
    return m_zoneByRoomAndSize[room].at(static_cast<std::size_t>(inRange)).value_or(0);
}

std::optional<std::size_t> SizeSearch::nextMob(std::size_t room, const Eaten& eaten) const
{
    for (int mob = 0; mob < m_graph.rooms[room].mobs; ++mob) {
        if (!eaten[bitOfMob(room, mob)]) {
            return bitOfMob(room, mob);
        }
    }
    return std::nullopt;
}

SizeSearch::Position SizeSearch::start() const
{
    return {zoneOf(m_graph.start, m_graph.sizes.start)};
}

SizeSearch::Position SizeSearch::positionAt(std::size_t room, int size,
                                            std::span<const int> mobsLeft) const
{
    Position position{zoneOf(room, size)};
    for (std::size_t other = 0; other < m_graph.rooms.size(); ++other) {
        for (int mob = 0; mob < m_graph.rooms[other].mobs - mobsLeft[other]; ++mob) {
            position.eaten.set(bitOfMob(other, mob));
        }
    }
    return position;
}

std::vector<SizeSearch::Move> SizeSearch::movesFrom(const Position& position) const
{
    const Zone& zone = m_zones[position.zone];
    std::vector<Move> moves;
    for (const std::size_t room : zone.roomsWithEnemies) {
        if (const std::optional<std::size_t> mob = nextMob(room, position.eaten)) {
            moves.push_back({{room, RouteStep::Eat},
                             {zoneOf(room, zone.size + 1), Eaten(position.eaten).set(*mob)}});
        }
        if (m_graph.rooms[room].hasGoon && zone.size > 1) {
            moves.push_back(
                {{room, RouteStep::Touch}, {zoneOf(room, zone.size - 1), position.eaten}});
        }
    }
    return moves;
}

SizeSearch::Hope SizeSearch::hopeFrom(const Position& position) const
{
    Hope hope{.zones = {position.zone}};
    std::vector<int> changes(m_zones.size(), -1);
    changes[position.zone] = 0;
    for (std::size_t next = 0; next < hope.zones.size(); ++next) {
        const Zone& zone = m_zones[hope.zones[next]];
        const int soFar = changes[hope.zones[next]];
        const auto reach = [&](std::size_t other) {
            if (changes[other] < 0) {
                changes[other] = soFar + 1;
                hope.zones.push_back(other);
            }
        };
        hope.rooms |= zone.rooms;
        if (zone.leadsToBoss && !hope.changesToBoss) {
            hope.changesToBoss = soFar;
        }
        for (const std::size_t room : zone.roomsWithEnemies) {
            if (nextMob(room, position.eaten)) {
                reach(zoneOf(room, zone.size + 1));
            }
            if (m_graph.rooms[room].hasGoon) {
                reach(zoneOf(room, zone.size - 1));
            }
        }
    }
    return hope;
}

/// With rooms to see, it goes first where the fewest are left. With none it is A*, and so finds the
/// fewest changes.
SizeSearch::Plan SizeSearch::search(const Position& from, const RoomSet& wanted,
                                    std::size_t effort) const
{
    using Rank = std::tuple<std::size_t, int, int, std::size_t>; // The last is of the visit.
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> open;
    std::vector<Visit> visits;
    std::vector<std::vector<std::size_t>> visitsByZone(m_zones.size());

    const auto consider = [&](Visit visit) {
        visit.unseen &= ~m_zones[visit.position.zone].rooms;
        std::vector<std::size_t>& rivals = visitsByZone[visit.position.zone];
        if (std::ranges::any_of(rivals, [&](std::size_t rival) {
                return visits[rival].isAsGoodAs(visit, wanted.none());
            })) {
            return;
        }
        const Hope hope = hopeFrom(visit.position);
        if (hope.changesToBoss && (visit.unseen & ~hope.rooms).none()) {
            open.emplace(visit.unseen.count(), visit.depth + *hope.changesToBoss,
                         *hope.changesToBoss, visits.size());
            rivals.push_back(visits.size());
            visits.push_back(visit);
        }
    };

    consider({from, wanted});
    for (std::size_t tried = 0; !open.empty();) {
        const auto [unseen, leastChanges, changesLeft, index] = open.top();
        open.pop();
        const Visit visit = visits[index];
        if (visit.unseen.none() && m_zones[visit.position.zone].leadsToBoss) {
            return {Solvability::Solvable, changesTo(index, visits), leastChanges};
        }
        if (tried > effort) {
            return {Solvability::GaveUp, {}, leastChanges};
        }
        for (const Move& move : movesFrom(visit.position)) {
            consider({move.result, visit.unseen, index, move.change, visit.depth + 1});
            ++tried;
        }
    }
    return {Solvability::Unsolvable};
}

SizeSearch::Plan SizeSearch::planWholeTour(std::size_t effort) const
{
    RoomSet wanted;
    for (std::size_t room = 0; room < m_graph.rooms.size(); ++room) {
        wanted[room] = room != m_graph.boss;
    }
    return search(start(), wanted, effort);
}

SizeSearch::Plan SizeSearch::planWayToBoss(const Position& from, std::size_t effort) const
{
    return search(from, {}, effort);
}

std::vector<std::bitset<largestSize + 1>> SizeSearch::hopedSizes() const
{
    std::vector<std::bitset<largestSize + 1>> sizes(m_graph.rooms.size());
    for (const std::size_t index : hopeFrom(start()).zones) {
        for (std::size_t room = 0; room < sizes.size(); ++room) {
            if (m_zones[index].rooms[room]) {
                sizes[room].set(static_cast<std::size_t>(m_zones[index].size));
            }
        }
    }
    return sizes;
}

} // namespace slimewright
