#include "physics/reach/reach_analysis.h"

#include "physics/reach/request_reach.h"
#include "physics/reach/route/bot.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

std::vector<GapFit> fitsOf(const Survey& survey)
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

Finding proved(Survey& survey, const Target& target)
{
    if (Bot bot(survey.graph()); bot.reach(target)) {
        return Finding::provedBy(bot.proof());
    }
    Finding finding = target.instance ? survey.ruleOutTaking(target) : Finding{};
    if (finding.verdict == Verdict::Unknown) {
        finding.reason = "the bot found no route, but there may be one";
    }
    return finding;
}

/// With all that only the eye or the spheres would notice put back to its default.
SwarmSlime rulesOf(const SwarmSlime& slime)
{
    return {.world = slime.world,
            .capsule = slime.capsule,
            .move = slime.move,
            .jump = slime.jump,
            .mantle = slime.mantle,
            .attach = slime.attach,
            .climb = slime.climb};
}

} // namespace

LevelReach analyseReach(const LevelSetup& setup, const std::stop_token& stop,
                        const ReachProgress& progress)
{
    Survey survey(setup, stop);
    if (stop.stop_requested()) {
        return {};
    }
    const Course& course = survey.course();
    LevelReach report{.requests = requestsOf(course.catalogue()),
                      .gaps = fitsOf(survey),
                      .tiles = std::make_shared<const std::vector<ReachTile>>(survey.tiles())};
    for (std::size_t target = 0; target < course.targets.size(); ++target) {
        report.goals.push_back({course.targets[target], survey.ruleOut(target)});
    }
    const auto tell = [&] {
        if (progress && !stop.stop_requested()) {
            progress(report);
        }
    };
    tell();

    for (GoalReach& goal : report.goals) {
        if (goal.finding.verdict == Verdict::Unknown && !stop.stop_requested()) {
            goal.finding = proved(survey, goal.target);
        }
    }
    if (!stop.stop_requested() &&
        std::ranges::count(*report.tiles, Verdict::Unknown, &ReachTile::verdict) > 0) {
        survey.explore(Effort::thorough());
        report.tiles = std::make_shared<const std::vector<ReachTile>>(survey.tiles());
    }
    tell();

    if (!stop.stop_requested()) {
        proveRequests(survey, report);
    }
    report.isProved = !stop.stop_requested();
    return report;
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
