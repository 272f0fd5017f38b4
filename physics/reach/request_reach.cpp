#include "physics/reach/request_reach.h"

#include "physics/reach/route/bot.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright::reach {
namespace {

class RequestProver {
public:
    RequestProver(Survey& survey, LevelReach& report)
        : m_survey(survey)
        , m_catalogue(survey.course().catalogue())
        , m_report(report)
    {
    }

    void run()
    {
        for (std::size_t request = 0; request < m_catalogue.requests.size(); ++request) {
            proveNeedsOf(request);
        }
        ruleOutByCapacity();
        // A request's own proof plays others first only if it needs their slots.
        for (const std::size_t request : openRequests()) {
            Bot alone(m_survey.graph());
            const bool isDone = fits(request, alone.quests().progress.capacity) &&
                                alone.finish(request, requestersOf(request));
            m_report.requests[request].finding =
                isDone ? Finding::provedBy(alone.proof())
                       : Finding{.reason = "the bot found no way to finish it"};
        }
        playAll();
        if (m_report.allRequests.verdict == Verdict::Unknown) {
            m_report.allRequests = whyNotAll();
        }
    }

private:
    [[nodiscard]] bool isOfType(const GoalReach& goal, std::size_t type) const
    {
        return goal.target.instance && m_catalogue.instances[*goal.target.instance].type == type;
    }

    [[nodiscard]] std::vector<const GoalReach*> requesterGoalsOf(std::size_t request) const
    {
        std::vector<const GoalReach*> goals;
        for (const GoalReach& goal : m_report.goals) {
            if (!goal.target.instance &&
                goal.target.name == m_catalogue.requests[request].requester) {
                goals.push_back(&goal);
            }
        }
        return goals;
    }

    [[nodiscard]] std::vector<Target> requestersOf(std::size_t request) const
    {
        std::vector<Target> targets;
        for (const GoalReach* goal : requesterGoalsOf(request)) {
            if (goal->finding.verdict != Verdict::Unreachable) {
                targets.push_back(goal->target);
            }
        }
        return targets;
    }

    void proveNeedsOf(std::size_t request)
    {
        RequestReach& own = m_report.requests[request];
        const std::vector<Target> requesters = requestersOf(request);
        if (requesters.empty()) {
            own.finding = requesterGoalsOf(request).front()->finding;
            own.finding.reason =
                fmt::format("{} cannot be reached: {}", m_catalogue.requests[request].requester,
                            own.finding.reason);
        }
        for (std::size_t index = 0; index < own.needs.size(); ++index) {
            const Catalogue::Need& need = m_catalogue.requests[request].needs[index];
            Finding& finding = own.needs[index].finding;
            finding = requesters.empty() ? own.finding : findingOf(need, requesters);
            if (finding.verdict == Verdict::Unreachable) {
                own.finding = finding;
            }
            own.isShortOfSupply = own.isShortOfSupply || supplyOf(need.type) < need.count;
        }
    }

    [[nodiscard]] int supplyOf(std::size_t type) const
    {
        return static_cast<int>(
            std::ranges::count(m_catalogue.instances, type, &Catalogue::Instance::type));
    }

    Finding findingOf(const Catalogue::Need& need, std::span<const Target> requesters)
    {
        const std::string& name = m_catalogue.types[need.type].name;
        if (const int supply = supplyOf(need.type); supply < need.count) {
            return {Verdict::Unreachable,
                    fmt::format("the level has {} {}, of {}", supply, name, need.count)};
        }
        std::vector<const GoalReach*> left;
        Finding lost;
        for (const GoalReach& goal : m_report.goals) {
            if (isOfType(goal, need.type) && goal.finding.verdict != Verdict::Unreachable) {
                left.push_back(&goal);
            } else if (isOfType(goal, need.type) && isNearerMiss(goal.finding, lost)) {
                lost = goal.finding;
                lost.reason =
                    fmt::format("{} cannot be reached: {}", goal.target.name, lost.reason);
            }
        }
        if (std::ssize(left) < need.count) {
            return lost;
        }

        // A player meets the requester first, unless there is no coming back from there.
        for (const bool meetsFirst : {true, false}) {
            Bot bot(m_survey.graph());
            if (meetsFirst && !bot.visit(requesters)) {
                continue;
            }
            bot.startMeasuring();
            if (bot.gather(need) && bot.visit(requesters)) {
                return Finding::provedBy(bot.proof());
            }
        }
        return ruleOutCarrying(need, left, requesters);
    }

    static bool isNearerMiss(const Finding& finding, const Finding& other)
    {
        return other.verdict != Verdict::Unreachable ||
               (finding.miss && (!other.miss || finding.miss->fraction < other.miss->fraction));
    }

    Finding ruleOutCarrying(const Catalogue::Need& need, std::span<const GoalReach* const> items,
                            std::span<const Target> requesters)
    {
        // Each takes about as long as the whole survey.
        constexpr std::ptrdiff_t mostLookedAt = 12;
        std::ptrdiff_t spare = std::ssize(items) - need.count;
        int possible = 0;
        for (std::size_t index = 0;
             index < items.size() && possible < need.count && spare < mostLookedAt; ++index) {
            Finding finding = m_survey.ruleOutCarrying(items[index]->target, requesters);
            if (finding.verdict != Verdict::Unreachable) {
                ++possible;
            } else if (--spare < 0) {
                return finding;
            }
        }
        return {.reason = "the bot found no way to carry it there"};
    }

    [[nodiscard]] bool fits(std::size_t request, std::int64_t capacity) const
    {
        return slotsFor(request) <= std::min(capacity, Inventory::mostSlots);
    }

    [[nodiscard]] std::int64_t slotsFor(std::size_t request) const
    {
        Needs needs;
        for (const Catalogue::Need& need : m_catalogue.requests[request].needs) {
            needs.push_back({m_catalogue.types[need.type].key, need.count});
        }
        return m_catalogue.ladder.slotsFor(needs);
    }

    /// Even with the points of every request that is not known to be lost.
    void ruleOutByCapacity()
    {
        Progress progress = m_catalogue.ladder.start();
        std::vector<std::size_t> waiting = openRequests();
        for (std::size_t before = 0; before != waiting.size();) {
            before = waiting.size();
            std::erase_if(waiting, [&](std::size_t request) {
                if (!fits(request, progress.capacity)) {
                    return false;
                }
                progress =
                    m_catalogue.ladder.awarded(progress, m_catalogue.requests[request].points);
                return true;
            });
        }
        for (const std::size_t request : waiting) {
            m_report.requests[request].finding = {
                Verdict::Unreachable,
                fmt::format("it needs {} slots, and the other requests earn only {}",
                            slotsFor(request), progress.capacity)};
        }
    }

    [[nodiscard]] std::vector<std::size_t> openRequests() const
    {
        std::vector<std::size_t> open;
        for (std::size_t request = 0; request < m_report.requests.size(); ++request) {
            if (m_report.requests[request].finding.verdict != Verdict::Unreachable) {
                open.push_back(request);
            }
        }
        return open;
    }

    /// After a drop that there is no coming back from, another order may do better.
    void playAll()
    {
        constexpr std::size_t mostOrders = 4;
        std::vector<std::size_t> order = openRequests();
        for (std::size_t attempt = 0; attempt < mostOrders; ++attempt) {
            const std::vector<std::size_t> left = play(order);
            const std::vector<std::size_t> before = order;
            std::ranges::stable_partition(
                order, [&](std::size_t request) { return std::ranges::count(left, request) > 0; });
            if (order == before) {
                return;
            }
        }
    }

    /// It takes the first that it has the slots for and can finish, and gives those left over.
    std::vector<std::size_t> play(std::vector<std::size_t> left)
    {
        auto bot = std::make_unique<Bot>(m_survey.graph());
        for (auto next = left.begin(); next != left.end();) {
            auto trial = std::make_unique<Bot>(*bot);
            trial->startMeasuring();
            if (!fits(*next, bot->quests().progress.capacity) ||
                !trial->finish(*next, requestersOf(*next))) {
                ++next;
                continue;
            }
            bot = std::move(trial);
            if (Finding& finding = m_report.requests[*next].finding; !finding.proof) {
                finding = Finding::provedBy(bot->proof());
            }
            left.erase(next);
            next = left.begin();
        }
        if (bot->quests().completed.size() == m_catalogue.requests.size()) {
            bot->measureAll();
            m_report.allRequests = Finding::provedBy(bot->proof());
            for (const std::size_t request : bot->quests().completed) {
                m_report.order.push_back(m_catalogue.requests[request].key);
            }
        }
        return left;
    }

    [[nodiscard]] Finding whyNotAll() const
    {
        for (const RequestReach& request : m_report.requests) {
            if (request.finding.verdict == Verdict::Unreachable) {
                return {Verdict::Unreachable,
                        fmt::format("\"{}\" cannot be finished", request.title)};
            }
        }
        std::map<std::size_t, std::ptrdiff_t> demand;
        for (const Catalogue::Request& request : m_catalogue.requests) {
            for (const Catalogue::Need& need : request.needs) {
                demand[need.type] += need.count;
            }
        }
        for (const auto& [type, count] : demand) {
            const auto supply = std::ranges::count_if(m_report.goals, [&](const GoalReach& goal) {
                return isOfType(goal, type) && goal.finding.verdict != Verdict::Unreachable;
            });
            if (supply < count) {
                return {Verdict::Unreachable,
                        fmt::format("together they need {} {}, and only {} can be reached", count,
                                    m_catalogue.types[type].name, supply)};
            }
        }
        return {.reason = "the bot found no order that finishes them all"};
    }

    Survey& m_survey;
    const Catalogue& m_catalogue;
    LevelReach& m_report;
};

} // namespace

void proveRequests(Survey& survey, LevelReach& report)
{
    RequestProver(survey, report).run();
}

std::vector<RequestReach> requestsOf(const Catalogue& catalogue)
{
    std::vector<RequestReach> requests;
    for (const Catalogue::Request& request : catalogue.requests) {
        requests.push_back({request.key, request.title});
        for (const Catalogue::Need& need : request.needs) {
            const ItemInfo& type = catalogue.types[need.type];
            requests.back().needs.push_back({type.key, type.name, need.count});
        }
    }
    return requests;
}

} // namespace slimewright::reach
