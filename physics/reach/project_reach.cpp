#include "physics/reach/project_reach.h"

#include "physics/session/session_setup.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright::reach {
namespace {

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
