#pragma once

#include "physics/reach/district.h"
#include "physics/reach/level_reach.h"
#include "physics/reach/route/bot.h"

namespace slimewright::reach {

/// For something that the bot has just done. It has the proof unless only verdicts are wanted.
Finding findingOf(const Bot& bot, Scope scope);

/// Whether only verdicts are wanted, of so many goals that a search of the whole map for each one
/// that gives trouble would take too long.
bool hasVeryManyGoals(const LevelReach& report);

/// If the bot has finished every request, the report says so, and in which order.
void noteIfAllFinished(Bot& bot, LevelReach& report);

/// One long game that finishes the requests, and then goes to each goal that it has not passed. It
/// gives verdicts with far less playing than a proof of each takes.
class Tour {
public:
    Tour(MoveGraph& graph, LevelReach& report);

    /// Makes what it does reachable in the report. It gives false at the first thing that it cannot
    /// do, and leaves that out from then on. In a level with very many goals, a request that it
    /// cannot finish is passed over, since it says nothing of most of them.
    [[nodiscard]] bool goOn();

private:
    [[nodiscard]] bool finishRequests();
    [[nodiscard]] bool reachGoals();
    [[nodiscard]] bool enterNextDistrict();
    [[nodiscard]] bool finish(std::size_t request);
    [[nodiscard]] bool reach(const Target& target);
    [[nodiscard]] bool doIn(District& district, const std::function<bool()>& task);
    [[nodiscard]] std::vector<GoalReach*>::iterator nearestOf(std::vector<GoalReach*>& goals) const;

    MoveGraph& m_graph;
    LevelReach& m_report;
    std::unique_ptr<Bot> m_bot;
    std::vector<std::size_t> m_requests; ///< Those that are yet to be tried.
    std::vector<GoalReach*> m_goals;     ///< Of the district, if the level has districts.
    std::vector<GoalReach*> m_laterGoals;
    std::unique_ptr<District> m_district;
    std::size_t m_ticksSeen = 0; ///< Of the bot's game. Goals passed in those have been settled.
    bool m_hasJustFailed = false;
};

} // namespace slimewright::reach
