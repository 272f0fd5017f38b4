#include "model/dungeon/traps.h"

#include "model/dungeon/size_search.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>
#include <unordered_map>

namespace slimewright {
namespace {

struct SearchPositionHash {
    std::size_t operator()(const SizeSearch::Position& position) const
    {
        return std::hash<SizeSearch::Eaten>()(position.eaten) ^ position.zone;
    }
};

std::size_t countEnemyKinds(const DungeonGraph& graph)
{
    std::size_t count = 0;
    for (const DungeonGraph::Room& room : graph.rooms) {
        count += (room.mobs > 0 ? 1U : 0U) + (room.hasGoon ? 1U : 0U);
    }
    return count;
}

} // namespace

TrapSurvey findTraps(const DungeonGraph& graph, const std::stop_token& stop)
{
    constexpr std::size_t effortForEach = 2000;
    const std::size_t mostPositions = 600'000 / std::max<std::size_t>(graph.rooms.size(), 12);
    const SizeSearch search(graph);
    TrapSurvey survey;
    const auto isLost = [&](const SizeSearch::Position& position) {
        const Solvability verdict = search.planWayToBoss(position, effortForEach).verdict;
        survey.isComplete = survey.isComplete && verdict != Solvability::GaveUp;
        return verdict == Solvability::Unsolvable;
    };

    if (isLost(search.start())) {
        return survey;
    }
    const std::size_t mostTraps = countEnemyKinds(graph);
    std::unordered_map<SizeSearch::Position, bool, SearchPositionHash> lost = {
        {search.start(), false}};
    std::deque<std::pair<SizeSearch::Position, std::vector<SizeChange>>> open = {
        {search.start(), {}}};
    for (; !open.empty() && survey.traps.size() < mostTraps; open.pop_front()) {
        const auto& [position, changes] = open.front();
        if (lost.size() > mostPositions || stop.stop_requested()) {
            survey.isComplete = false;
            break;
        }
        for (const SizeSearch::Move& move : search.movesFrom(position)) {
            std::vector<SizeChange> longer = changes;
            longer.push_back(move.change);
            const auto [known, isNew] = lost.try_emplace(move.result);
            if (isNew) {
                known->second = isLost(move.result);
            }
            if (isNew && !known->second) {
                open.emplace_back(move.result, std::move(longer));
            } else if (known->second &&
                       std::ranges::count(survey.traps, move.change, &Trap::last) == 0) {
                survey.traps.push_back({std::move(longer), search.sizeAt(position)});
            }
        }
    }
    return survey;
}

std::string wordingOf(const Trap& trap, const DungeonLayout& layout)
{
    std::vector<std::string> before;
    for (const SizeChange& change : std::span(trap.changes).first(trap.changes.size() - 1)) {
        before.push_back(
            fmt::format("{} in {}", nameOf(change.step), layout.rooms[change.room].id()));
    }
    return fmt::format("{} here at size {} strands the slime{}.",
                       trap.last().step == RouteStep::Eat ? "Eating a mob" : "Touching a goon",
                       trap.size,
                       before.empty() ? "" : fmt::format(", after: {}", fmt::join(before, "; ")));
}

} // namespace slimewright
