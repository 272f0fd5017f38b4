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
        m_goals.push_back(&goal);
    }
}

bool Tour::goOn()
{
    return m_graph.course().stop.stop_requested() || (finishRequests() && reachGoals());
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
        const std::vector<Target> requesters =
            openRequestersOf(m_graph.course().catalogue(), m_report, request);
        if (!m_bot->attempt([&] { return m_bot->finish(request, requesters); })) {
            return false;
        }
        m_report.requests[request].finding = {Verdict::Reachable};
        noteIfAllFinished(*m_bot, m_report);
    }
    m_requests.clear();
    return true;
}

bool Tour::reachGoals()
{
    std::size_t ticksSeen = 0;
    const auto dropSettled = [&] {
        const std::size_t firstTick = std::exchange(ticksSeen, m_bot->ticks());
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
        const auto nearest = std::ranges::min_element(m_goals, {}, [&](const GoalReach* goal) {
            return glm::distance(goal->target.centre, m_bot->capsule().foot);
        });
        if (hasVeryManyGoals(m_report)) {
            constexpr double longestDetour = 120.0; // m
            m_bot->keepNear(longestDetour);
        }
        const bool hadFailed = std::exchange(m_hasJustFailed, !m_bot->reach((*nearest)->target));
        if (m_hasJustFailed) {
            // It may have come down a drop that there is no way back up.
            if (hadFailed || !m_bot->wasCutShort()) {
                m_bot = std::make_unique<Bot>(m_graph, true);
            }
            m_goals.erase(nearest);
            return false;
        }
    }
    return true;
}

} // namespace slimewright::reach
