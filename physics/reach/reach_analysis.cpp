#include "physics/reach/reach_analysis.h"

#include "physics/reach/request_reach.h"
#include "physics/reach/request_supply.h"
#include "physics/reach/tour.h"

#include <algorithm>
#include <atomic>
#include <future>

namespace slimewright::reach {
namespace {

std::vector<GapFit> fitsOf(Survey& survey)
{
    std::vector<ItemInfo> types = survey.course().catalogue().types;
    std::ranges::stable_sort(types, {}, &ItemInfo::size);
    std::vector<GapFit> fits;
    for (const Gap& gap : survey.gaps()) {
        const double needed = gap.neededBy(survey.course().slime().capsule);
        GapFit fit{gap, gap.narrows.width >= needed};
        for (const ItemInfo& type : types) {
            (gap.admitsItem(type.size) ? fit.fitting : fit.stopped).push_back(type);
        }
        // What nobody would try to get through is not worth a label.
        if (gap.isOfFence || gap.areas.size() > 1 || gap.narrows.width > 0.75 * needed) {
            fits.push_back(std::move(fit));
        }
    }
    return fits;
}

Finding proved(Survey& survey, const Target& target, Scope scope)
{
    if (const std::optional<Bot> bot = survey.trailheads().botAt(target, false)) {
        return findingOf(*bot, scope);
    }
    Finding finding = target.instance && !survey.course().space.isDraft()
                          ? survey.ruleOutTaking(target)
                          : Finding{};
    if (finding.verdict == Verdict::Unknown) {
        finding.reason = "the bot found no route, but there may be one";
    }
    return finding;
}

/// A level is analysed on a rough map where that saves time, and then on the full one if that
/// leaves something unknown.
class Analysis {
public:
    Analysis(const LevelSetup& setup, Scope scope, const ReachWatch& watch)
        : m_setup(setup)
        , m_watch(watch)
        , m_report{.scope = scope, .tiles = std::make_shared<const std::vector<ReachTile>>()}
    {
    }

    LevelReach run()
    {
        if (!settleOn(m_report.scope == Scope::Verdicts ? Detail::Sketch : Detail::Draft)) {
            settleOn(Detail::Full);
        }
        m_report.isProved = !isStopped();
        return std::move(m_report);
    }

private:
    /// Gives false as soon as it finds that a rough map will not do.
    bool settleOn(Detail detail)
    {
        Survey survey(m_setup, m_watch.stop, detail, m_watch.earlier);
        if (isStopped()) {
            return true;
        }
        const Course& course = survey.course();
        const bool isDraft = course.space.isDraft();
        listSubjectsOf(survey);
        switch (m_report.scope) {
        case Scope::Verdicts:
            tour(survey, detail == Detail::Full);
            break;
        case Scope::Routes:
            m_report.gaps = fitsOf(survey);
            if (detail == Detail::Full || !proveHastily(survey)) {
                ruleOutGoals(survey);
            }
            break;
        case Scope::Surfaces:
            survey.prepareTiles();
            m_report.groundwork.maps.push_back(course.map);
            m_report.gaps = fitsOf(survey);
            ruleOutGoals(survey);
            takeTiles(survey);
            break;
        }
        tell();

        proveTheRest(survey);
        if (isDraft &&
            (std::ranges::any_of(m_report.goals, isUnknown<GoalReach>) || hasUnknownTiles())) {
            return false;
        }
        if (!isStopped() && hasUnknownTiles()) {
            survey.explore(Effort::thorough());
            takeTiles(survey);
        }
        tell();

        if (!isStopped()) {
            proveRequests(survey, m_report);
        }
        return !isDraft || (!m_report.allRequests.isUnknown() &&
                            std::ranges::none_of(m_report.requests, isUnknown<RequestReach>));
    }

    void proveTheRest(Survey& survey)
    {
        constexpr int mostFailures = 12;
        int failures = 0;
        for (GoalReach& goal : m_report.goals) {
            if (!isUnknown(goal) || isStopped()) {
                continue;
            }
            if (failures == mostFailures && hasVeryManyGoals(m_report)) {
                goal.finding.reason = "the bot found no route from nearby, but there may be one";
            } else {
                goal.finding = proved(survey, goal.target, m_report.scope);
                failures += isUnknown(goal) ? 1 : 0;
            }
        }
    }

    /// What a rough map has proved is kept.
    void listSubjectsOf(const Survey& survey)
    {
        if (m_report.goals.empty()) {
            m_report.requests = requestsOf(survey.course().catalogue());
            for (const Target& target : survey.course().targets) {
                m_report.goals.push_back({target, survey.ruleOutIfShutIn(target)});
            }
        }
    }

    void ruleOutGoals(Survey& survey)
    {
        survey.explore(Effort::quick());
        for (std::size_t target = 0; target < m_report.goals.size(); ++target) {
            if (GoalReach& goal = m_report.goals[target]; isUnknown(goal)) {
                goal.finding = survey.ruleOut(target);
            }
        }
    }

    // Most levels can be finished. A search for a goal that is out of reach goes everywhere, so
    // these two rule such goals out as soon as one gives trouble.

    void tour(Survey& survey, bool hasMetTrouble)
    {
        Tour tour(survey.graph(), m_report);
        if (hasMetTrouble || !tour.goOn()) {
            ruleOutGoals(survey);
            ruleOutBySupply(survey.course().catalogue(), m_report);
            while (!tour.goOn()) {
            }
        }
    }

    bool proveHastily(Survey& survey)
    {
        return std::ranges::all_of(m_report.goals, [&](GoalReach& goal) {
            if (isUnknown(goal)) {
                const std::optional<Bot> bot = survey.trailheads().botAt(goal.target, true);
                if (!bot) {
                    return false;
                }
                goal.finding = Finding::provedBy(bot->proof());
            }
            return true;
        });
    }

    template <class Judged>
    static bool isUnknown(const Judged& judged)
    {
        return judged.finding.isUnknown();
    }

    [[nodiscard]] bool isStopped() const { return m_watch.stop.stop_requested(); }

    [[nodiscard]] bool hasUnknownTiles() const
    {
        return std::ranges::count(*m_report.tiles, Verdict::Unknown, &ReachTile::verdict) > 0;
    }

    void takeTiles(Survey& survey)
    {
        m_report.tiles = std::make_shared<const std::vector<ReachTile>>(survey.tiles());
        m_report.groundwork.rehearsals =
            std::make_shared<const RehearsalBook>(survey.graph().book());
    }

    void tell() const
    {
        if (m_watch.progress && !isStopped()) {
            m_watch.progress(m_report);
        }
    }

    const LevelSetup& m_setup;
    const ReachWatch& m_watch;
    LevelReach m_report;
};

/// With all that only the eye or the spheres would notice put back to its default.
SwarmSlime rulesOf(const SwarmSlime& slime)
{
    return {.world = slime.world,
            .capsule = slime.capsule,
            .move = slime.move,
            .jump = slime.jump,
            .mantle = slime.mantle,
            .lean = slime.lean,
            .climb = slime.climb};
}

} // namespace

LevelReach analyseReach(const LevelSetup& setup, Scope scope, const ReachWatch& watch)
{
    return Analysis(setup, scope, watch).run();
}

std::vector<LevelReach> verdictsOfEach(std::span<const LevelSetup> setups)
{
    std::vector<LevelReach> reports(setups.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < setups.size(); index = next++) {
            reports[index] = analyseReach(setups[index], Scope::Verdicts);
        }
    };
    // A large level may take hundreds of megabytes.
    constexpr unsigned mostAtOnce = 4;
    std::vector<std::future<void>> workers(
        std::clamp(std::thread::hardware_concurrency(), 1U, mostAtOnce));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
    return reports;
}

bool playAlike(const LevelSetup& first, const LevelSetup& second)
{
    return rulesOf(first.slime) == rulesOf(second.slime) && first.level == second.level &&
           first.meshes == second.meshes &&
           std::ranges::all_of(levelTableKinds, [&](TableKind kind) {
               return tableOf(first.tables, kind) == tableOf(second.tables, kind);
           });
}

} // namespace slimewright::reach
