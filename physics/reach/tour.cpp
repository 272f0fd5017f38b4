#include "physics/reach/tour.h"

#include "physics/reach/request_supply.h"

#include <algorithm>
#include <utility>

namespace slimewright::reach {

Finding findingOf(const Bot& bot, Scope scope)
{
    return scope == Scope::Verdicts ? Finding{Verdict::Reachable} : Finding::provedBy(bot.proof());
}

bool hasVeryManyGoals(const LevelReach& report)
{
    constexpr std::size_t many = 1000;
    return report.scope == Scope::Verdicts && report.goals.size() > many;
}

void noteIfAllFinished(Bot& bot, LevelReach& report)
{
    if (bot.quests().completed.size() == report.requests.size()) {
        bot.measureAll();
        report.allRequests = findingOf(bot, report.scope);
        for (const std::size_t request : bot.quests().completed) {
            report.order.push_back(report.requests[request].key);
        }
    }
}

Tour::Tour(MoveGraph& graph, LevelReach& report)
    : m_graph(graph)
    , m_report(report)
    , m_bot(std::make_unique<Bot>(graph, true))
{
    if (report.allRequests.isUnknown()) {
        m_requests = openRequestsOf(report);
    }
    for (GoalReach& goal : report.goals) {
        (hasVeryManyGoals(report) ? m_laterGoals : m_goals).push_back(&goal);
    }
}

bool Tour::goOn()
{
    if (m_graph.course().stop.stop_requested()) {
        return true;
    }
    bool isGoingWell = finishRequests() && reachGoals();
    while (isGoingWell && enterNextDistrict()) {
        isGoingWell = reachGoals();
    }
    return isGoingWell;
}

bool Tour::finishRequests()
{
    const auto mayBeFinished = [&](std::size_t request) {
        return m_report.requests[request].finding.verdict != Verdict::Unreachable &&
               m_bot->hasRoomFor(request);
    };
    for (auto next = std::ranges::find_if(m_requests, mayBeFinished); next != m_requests.end();
         next = std::ranges::find_if(m_requests, mayBeFinished)) {
        const std::size_t request = *next;
        m_requests.erase(next);
        if (finish(request)) {
            m_report.requests[request].finding = {Verdict::Reachable};
            noteIfAllFinished(*m_bot, m_report);
        } else if (!hasVeryManyGoals(m_report)) {
            return false;
        }
    }
    m_requests.clear();
    return true;
}

bool Tour::reachGoals()
{
    const auto dropSettled = [&] {
        const std::size_t firstTick = std::exchange(m_ticksSeen, m_bot->ticks());
        const Bounds passed = m_bot->boundsSince(firstTick);
        std::erase_if(m_goals, [&](GoalReach* goal) {
            const Target& target = goal->target;
            const bool mayBeMet =
                target.instance ||
                passed.overlaps(Bounds::around(target.centre).grownBy(target.radius));
            if (goal->finding.isUnknown() && mayBeMet && m_bot->hasReached(target, firstTick)) {
                goal->finding = {Verdict::Reachable};
            }
            return !goal->finding.isUnknown();
        });
    };
    for (dropSettled(); !m_goals.empty(); dropSettled()) {
        const auto nearest = nearestOf(m_goals);
        const bool hadFailed = std::exchange(m_hasJustFailed, !reach((*nearest)->target));
        if (m_hasJustFailed) {
            // It may have come down a drop that there is no way back up.
            if (hadFailed || !m_bot->wasCutShort()) {
                m_bot = std::make_unique<Bot>(m_graph, true);
                m_ticksSeen = 0;
            }
            m_goals.erase(nearest);
            return false;
        }
    }
    return true;
}

bool Tour::enterNextDistrict()
{
    std::erase_if(m_laterGoals, [](const GoalReach* goal) { return !goal->finding.isUnknown(); });
    m_district.reset();
    if (m_laterGoals.empty()) {
        return false;
    }
    m_district = District::holding(m_graph.course(), (*nearestOf(m_laterGoals))->target.centre);
    const auto own = std::ranges::stable_partition(m_laterGoals, [&](const GoalReach* goal) {
        return !m_district->isInSquare(goal->target.centre);
    });
    m_goals.assign(own.begin(), own.end());
    m_laterGoals.erase(own.begin(), own.end());
    return true;
}

bool Tour::finish(std::size_t request)
{
    const std::vector<Target> requesters =
        openRequestersOf(m_graph.course().catalogue(), m_report, request);
    const auto finishes = [&] {
        return m_bot->attempt([&] { return m_bot->finish(request, requesters); });
    };
    if (hasVeryManyGoals(m_report) && !(m_district && m_district->isOnMap(m_bot->capsule().foot))) {
        m_district = District::closeRound(m_graph.course(), m_bot->capsule().foot);
    }
    return (m_district && doIn(*m_district, finishes)) || finishes();
}

bool Tour::reach(const Target& target)
{
    const auto reaches = [&] { return m_bot->reach(target); };
    if (!m_district) {
        return reaches();
    }
    constexpr double longestDetour = 120.0; // m
    m_bot->keepNear(longestDetour);
    // The map of the whole brings it to the district.
    return (!m_district->isOnMap(m_bot->capsule().foot) && reaches()) ||
           doIn(*m_district, reaches) ||
           doIn(*District::closeRound(m_graph.course(), target.centre), reaches);
}

bool Tour::doIn(District& district, const std::function<bool()>& task)
{
    m_bot->useGraph(district.graph());
    const bool isDone = district.isOnMap(m_bot->capsule().foot) && task();
    m_bot->useGraph(m_graph);
    return isDone;
}

std::vector<GoalReach*>::iterator Tour::nearestOf(std::vector<GoalReach*>& goals) const
{
    return std::ranges::min_element(goals, {}, [&](const GoalReach* goal) {
        return glm::distance(goal->target.centre, m_bot->capsule().foot);
    });
}

} // namespace slimewright::reach
