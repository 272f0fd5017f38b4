#pragma once

// The rules of a dungeon, written again for the map that a game is given. They share nothing with
// the generator or the solver, which they judge.

#include <slimewright/dungeon_map.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace slimewright {

struct RouteWalker {
    explicit RouteWalker(const DungeonMap& walked)
        : map(&walked)
        , room(static_cast<std::size_t>(std::ranges::find(walked.rooms, "start", &MapRoom::type) -
                                        walked.rooms.begin()))
        , size(walked.startSize)
        , entered({room})
    {
        for (const MapRoom& each : walked.rooms) {
            mobs.push_back(each.mobs);
        }
    }

    static std::optional<std::size_t> roomBeyond(const DungeonMap& map, const MapRoom& from,
                                                 const std::string& way)
    {
        const int x = from.x + (way == "right" ? 1 : 0) - (way == "left" ? 1 : 0);
        const int y = from.y + (way == "down" ? 1 : 0) - (way == "up" ? 1 : 0);
        for (std::size_t index = 0; index < map.rooms.size(); ++index) {
            if (map.rooms[index].x == x && map.rooms[index].y == y) {
                return index;
            }
        }
        return std::nullopt;
    }

    /// Gives whether the step is legal. None is, once the boss's doors have shut.
    bool take(const std::string& step)
    {
        const MapRoom& here = map->rooms.at(room);
        if (isAtBoss()) {
            return false;
        }
        if (step == "eat") {
            size = std::min(size + 1, map->maxSize);
            return mobs[room]-- > 0;
        }
        if (step == "touch") {
            size = std::max(size - 1, 1);
            return here.goons > 0;
        }
        const auto door = std::ranges::find(here.doors, step, &MapDoor::direction);
        if (door == here.doors.end() || size < door->minSize || size > door->maxSize) {
            return false;
        }
        room = roomBeyond(*map, here, step).value();
        entered.insert(room);
        return true;
    }

    [[nodiscard]] bool isAtBoss() const { return map->rooms.at(room).type == "boss"; }
    [[nodiscard]] bool hasFinished() const
    {
        return isAtBoss() && entered.size() == map->rooms.size();
    }

    const DungeonMap* map;
    std::size_t room;
    int size;
    std::set<std::size_t> entered;
    std::vector<int> mobs;
};

inline bool isRouteLegal(const DungeonMap& map)
{
    RouteWalker walker(map);
    return std::ranges::all_of(map.route,
                               [&](const std::string& step) { return walker.take(step); }) &&
           walker.hasFinished();
}

enum class WalkGoal { Boss, BossAtOneSize, EveryRoom };

/// Tries every order of steps.
inline bool canReach(WalkGoal goal, const RouteWalker& from)
{
    std::vector<std::string> steps = {"up", "down", "left", "right", "eat", "touch"};
    steps.resize(goal == WalkGoal::BossAtOneSize ? 4 : 6);
    std::set<std::tuple<std::size_t, int, std::vector<int>, std::set<std::size_t>>> seen;
    std::vector<RouteWalker> open = {from};
    while (!open.empty()) {
        RouteWalker walker = std::move(open.back());
        open.pop_back();
        if (goal == WalkGoal::EveryRoom ? walker.hasFinished() : walker.isAtBoss()) {
            return true;
        }
        if (goal != WalkGoal::EveryRoom) {
            walker.entered.clear();
        }
        if (seen.emplace(walker.room, walker.size, walker.mobs, walker.entered).second) {
            for (const std::string& step : steps) {
                if (RouteWalker next = walker; next.take(step)) {
                    open.push_back(std::move(next));
                }
            }
        }
    }
    return false;
}

} // namespace slimewright
