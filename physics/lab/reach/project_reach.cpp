#include "physics/lab/reach/project_reach.h"

#include "model/check/reporter.h"
#include "physics/play/project_play.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright::reach {
namespace {

std::string cureFor(const Finding& finding)
{
    if (!finding.miss) {
        return "Move it, or make a way there.";
    }
    switch (finding.miss->kind) {
    case Miss::Kind::TooHigh:
        return "Lower that, add a step or a hold, or raise the jump.";
    case Miss::Kind::TooFar:
        return "Bring that closer, add a step or a hold, or strengthen the jump.";
    case Miss::Kind::TooSteep:
        return "Flatten that, make it climbable, or raise the capsule's steepest slope.";
    case Miss::Kind::TooNarrow:
    case Miss::Kind::TooLow:
        break;
    }
    return "Open the gap, or make a way round it.";
}

void reportGoal(const GoalReach& goal, bool isProved, const Reporter& reporter)
{
    const Finding& finding = goal.finding;
    if (finding.verdict == Verdict::Unreachable) {
        reporter.report(
            Severity::Error, "unreachable", "",
            {.cause = fmt::format("{} cannot be reached: {}.", goal.target.name, finding.reason),
             .cure = cureFor(finding)});
    } else if (finding.verdict == Verdict::Unknown && isProved) {
        reporter.report(
            Severity::Warning, "reach-unknown", "",
            {.cause = fmt::format("{} may be out of reach: {}.", goal.target.name, finding.reason),
             .cure = "Play to it yourself, or make the way easier."});
    }
}

void reportRequest(const RequestReach& request, const Reporter& reporter)
{
    const Finding& finding = request.finding;
    // Too small a supply is a problem already.
    if (finding.verdict == Verdict::Unreachable && !request.isShortOfSupply) {
        reporter.report(
            Severity::Error, "request-unreachable", "needs",
            {.cause = fmt::format("\"{}\" cannot be finished: {}.", request.title, finding.reason),
             .cure = finding.miss ? cureFor(finding) : "Change what it needs, or the level."});
    } else if (finding.verdict == Verdict::Unknown) {
        reporter.report(
            Severity::Warning, "reach-unknown", "needs",
            {.cause = fmt::format("\"{}\" may be impossible: {}.", request.title, finding.reason),
             .cure = "Play it yourself, or make the way easier."});
    }
}

RequestRoute routeOf(const RequestReach& request)
{
    RequestRoute route{.length = 0.0, .hardestMove = "walk"};
    const ProvedMove* hardest = nullptr;
    for (const NeedReach& need : request.needs) {
        route.details += fmt::format("{}{} ×{}: {}", route.details.empty() ? "" : "\n", need.name,
                                     need.count, need.finding.words());
        const Proof* proof = need.finding.proof.get();
        if (proof == nullptr || !route.length) {
            route.length.reset();
            continue;
        }
        *route.length += proof->length();
        const ProvedMove* own = proof->hardestMove();
        if (own != nullptr && (hardest == nullptr || isHarder(*own, *hardest))) {
            hardest = own;
            route.hardestMove = nameOf(own->kind);
        }
    }
    if (request.finding.verdict != Verdict::Reachable) {
        return {std::nullopt, std::string(nameOf(request.finding.verdict)), request.finding.reason};
    }
    if (const Proof* whole = request.finding.proof.get(); !route.length && whole != nullptr) {
        route.length = whole->length();
    }
    return route;
}

} // namespace

std::string swarmForReach(const Project& project)
{
    const std::vector<std::string> swarms = slimeKeys(project, Body::Swarm);
    if (std::ranges::count(swarms, project.manifest.playerSlime) > 0) {
        return project.manifest.playerSlime;
    }
    return swarms.empty() ? "" : swarms.front();
}

bool hasGoals(const Level& level)
{
    const auto isGoal = [](const LevelObject& object) {
        return is<PlacedItem>(object) || is<Requester>(object);
    };
    return std::ranges::any_of(level.objects, isGoal);
}

std::vector<Problem> problemsOf(const LevelReach& reach, const Project& project,
                                const std::string& level)
{
    std::vector<Problem> problems;
    const Reporter ofLevel(problems, project, {AssetKind::Level, level});
    for (const GoalReach& goal : reach.goals) {
        reportGoal(goal, reach.isProved, ofLevel.about(goal.target.id));
    }
    if (!reach.isProved) {
        return problems;
    }
    for (const RequestReach& request : reach.requests) {
        reportRequest(request, {problems, project, addressOf(TableKind::Requests, request.key)});
    }
    const bool isEachPossible =
        std::ranges::all_of(reach.requests, [](const RequestReach& request) {
            return request.finding.verdict == Verdict::Reachable;
        });
    if (isEachPossible && reach.allRequests.verdict != Verdict::Reachable) {
        const bool isSure = reach.allRequests.verdict == Verdict::Unreachable;
        ofLevel.report(isSure ? Severity::Error : Severity::Warning,
                       isSure ? "request-unreachable" : "reach-unknown", "",
                       {.cause = fmt::format("Each request can be finished, but {}.",
                                             reach.allRequests.reason),
                        .cure = "Place more items, or make a way back from every drop."});
    }
    return problems;
}

std::vector<Problem> checkReach(const Project& project)
{
    std::vector<Problem> problems;
    for (const std::string& level : playableLevels(project)) {
        const Result<PlaySetup> setup = setUpPlay(project, level, swarmForReach(project), 1);
        if (setup && hasGoals(setup->level)) {
            std::ranges::move(problemsOf(analyseReach(*setup), project, level),
                              std::back_inserter(problems));
        }
    }
    return problems;
}

Address addressInLevel(const std::string& level, const std::string& id)
{
    return {AssetKind::Level, level, id.substr(0, id.find('/'))};
}

std::vector<const Finding*> findingsAt(const LevelReach& reach, const Address& address)
{
    std::vector<const Finding*> findings;
    for (const GoalReach& goal : reach.goals) {
        if (addressInLevel(address.asset, goal.target.id) == address) {
            findings.push_back(&goal.finding);
        }
    }
    for (const RequestReach& request : reach.requests) {
        if (addressOf(TableKind::Requests, request.key) == address) {
            std::ranges::transform(request.needs, std::back_inserter(findings),
                                   [](const NeedReach& need) { return &need.finding; });
        }
    }
    return findings;
}

RequestRoutes routesOf(const LevelReach& reach)
{
    RequestRoutes routes;
    for (const RequestReach& request : reach.requests) {
        if (reach.isProved) {
            routes[request.key] = routeOf(request);
        }
    }
    return routes;
}

} // namespace slimewright::reach
