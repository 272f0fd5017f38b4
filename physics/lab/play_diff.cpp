#include "physics/lab/play_diff.h"

#include "model/check/check_project.h"
#include "physics/lab/replay_end.h"
#include "physics/lab/tune/kept_goals.h"
#include "physics/reach/project_reach.h"
#include "physics/session/replaying.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {
namespace {

using PlayChanges = std::vector<PlayChange>;

/// The key of the same asset in the earlier version: its own, or one that has gone and is `alike`.
template <class Asset, class Alike>
std::string earlierKey(const Assets<Asset>& before, const Assets<Asset>& after,
                       const std::string& key, const Alike& alike)
{
    const auto renamed = std::ranges::find_if(before, [&](const auto& entry) {
        return !after.contains(entry.first) && alike(entry.second, after.at(key));
    });
    return before.contains(key) || renamed == before.end() ? key : renamed->first;
}

bool shareAnObject(const Level& first, const Level& second)
{
    return std::ranges::any_of(first.objects, [&](const LevelObject& object) {
        return second.indexOf(object.id).has_value();
    });
}

struct Subject {
    std::string_view noun;
    std::string_view participle;
};

constexpr Subject aGoal{"goal", "reached"};
constexpr Subject aRequest{"request", "finished"};

/// One goal or request, in both versions.
struct Compared {
    Subject subject;
    Address address;
    std::string title;
    const reach::Finding* before = nullptr; ///< Null if it is new.
    const reach::Finding* after = nullptr;
};

void addChange(PlayChanges& changes, const Compared& compared)
{
    // Something new is only news if it cannot be done.
    const reach::Verdict before =
        compared.before != nullptr ? compared.before->verdict : reach::Verdict::Reachable;
    const reach::Verdict after = compared.after->verdict;
    if (before == after) {
        return;
    }
    const std::string_view verb = compared.subject.participle;
    PlayChange change{std::string(compared.subject.noun), compared.address,
                      compared.before != nullptr ? std::string(nameOf(before)) : "",
                      std::string(nameOf(after))};
    if (after == reach::Verdict::Reachable) {
        change.type += "Gained";
        change.message = fmt::format(
            "{} {} be {}", compared.title,
            before == reach::Verdict::Unknown ? "was in doubt, and can" : "can now", verb);
    } else if (after == reach::Verdict::Unreachable) {
        const bool wasProved = compared.before != nullptr && before == reach::Verdict::Reachable;
        change.type += "Lost";
        change.message =
            fmt::format("{} {} be {}: {}", compared.title, wasProved ? "can no longer" : "cannot",
                        verb, compared.after->reason);
    } else {
        change.type += "InDoubt";
        change.message =
            fmt::format("{} is now in doubt: {}", compared.title, compared.after->reason);
    }
    changes.push_back(std::move(change));
}

void compareReach(PlayChanges& changes, const std::string& level, const reach::LevelReach& before,
                  const reach::LevelReach& after)
{
    for (const reach::GoalReach& goal : after.goals) {
        const auto old =
            std::ranges::find(before.goals, goal.target.id,
                              [](const reach::GoalReach& other) { return other.target.id; });
        addChange(changes, {aGoal,
                            {AssetKind::Level, level, goal.target.id},
                            level + ": " + goal.target.name,
                            old != before.goals.end() ? &old->finding : nullptr,
                            &goal.finding});
    }
    for (const reach::RequestReach& request : after.requests) {
        const auto old = std::ranges::find(before.requests, request.key, &reach::RequestReach::key);
        addChange(changes,
                  {aRequest, addressOf(TableKind::Requests, request.key),
                   fmt::format("{}: \"{}\"", level, request.title),
                   old != before.requests.end() ? &old->finding : nullptr, &request.finding});
    }
    if (before.isEachRequestReachable() && after.isEachRequestReachable()) {
        addChange(changes, {aRequest,
                            {AssetKind::Level, level},
                            level + ": the whole list of requests",
                            before.isProved ? &before.allRequests : nullptr,
                            &after.allRequests});
    }
}

void addReachChanges(PlayChanges& changes, const Project& before, const Project& after)
{
    std::vector<std::pair<std::string, bool>> levels; // Each with whether it was there before.
    std::vector<LevelSetup> setups;
    for (const std::string& level : playableLevels(after)) {
        Result<LevelSetup> now = setUpLevel(after, level, reach::swarmForReach(after), 1);
        Result<LevelSetup> then =
            setUpLevel(before, earlierKey(before.levels, after.levels, level, shareAnObject),
                       reach::swarmForReach(before), 1);
        if (!now || !reach::hasGoals(now->level) || (then && reach::playAlike(*then, *now))) {
            continue;
        }
        levels.emplace_back(level, static_cast<bool>(then));
        setups.push_back(std::move(*now));
        if (then) {
            setups.push_back(std::move(*then));
        }
    }
    const std::vector<reach::LevelReach> reports = reach::verdictsOfEach(setups);
    const reach::LevelReach none;
    auto next = reports.begin();
    for (const auto& [level, wasThere] : levels) {
        const reach::LevelReach& later = *next++;
        compareReach(changes, level, wasThere ? *next++ : none, later);
    }
}

/// No level offers such a request, so no analysis of one comes to it.
void addRequestsWithNoRequester(PlayChanges& changes, const Project& before, const Project& after)
{
    const auto orphansOf = [](const Project& project) {
        std::vector<Problem> problems = checkProject(project);
        std::erase_if(problems,
                      [](const Problem& problem) { return problem.code != "missing-requester"; });
        return problems;
    };
    const std::vector<Problem> earlier = orphansOf(before);
    for (const Problem& problem : orphansOf(after)) {
        if (std::ranges::count(earlier, problem.address, &Problem::address) == 0) {
            changes.push_back(
                {"requestLost", problem.address, "", "unreachable",
                 fmt::format("\"{}\" cannot be finished. {}", titleAt(after, problem.address),
                             problem.details.cause)});
        }
    }
}

void addTuningChanges(PlayChanges& changes, const Project& before, const Project& after)
{
    if (partForGoals(before) == partForGoals(after)) {
        return;
    }
    const std::vector<Problem> then = checkGoals(before);
    const std::vector<Problem> now = checkGoals(after);
    for (const auto& [key, goal] : after.goals) {
        const Address address{AssetKind::Goal, key};
        const Address earlier{AssetKind::Goal,
                              earlierKey(before.goals, after.goals, key, std::equal_to())};
        const bool wasMissed = std::ranges::count(then, earlier, &Problem::address) > 0;
        const auto miss = std::ranges::find(now, address, &Problem::address);
        if (miss != now.end() && !wasMissed) {
            changes.push_back(
                {"tuningGoalMissed", address, before.goals.contains(earlier.asset) ? "met" : "",
                 "missed",
                 fmt::format("The goal \"{}\" is now missed. {}", key, miss->details.cause)});
        } else if (miss == now.end() && wasMissed) {
            changes.push_back({"tuningGoalMet", address, "missed", "met",
                               fmt::format("The goal \"{}\" is now met", key)});
        }
    }
}

} // namespace

std::vector<PlayChange> changesInPlay(const Project& before, const Project& after)
{
    PlayChanges changes;
    addReachChanges(changes, before, after);
    addRequestsWithNoRequester(changes, before, after);
    addTuningChanges(changes, before, after);
    for (const auto& [key, replay] : after.replays) {
        const auto haveSameInputs = [](const Replay& first, const Replay& second) {
            return first.inputs == second.inputs;
        };
        const std::string earlier = earlierKey(before.replays, after.replays, key, haveSameInputs);
        const std::string shortfall =
            before.replays.contains(earlier) && before != after
                ? shortfallOf(endOfReplay(after, key), endOfReplay(before, earlier),
                              haveSameInputs(before.replays.at(earlier), replay))
                : "";
        if (!shortfall.empty()) {
            changes.push_back(
                {"replayBroken",
                 {AssetKind::Replay, key},
                 "ends",
                 "broken",
                 fmt::format("The replay \"{}\" no longer reaches its end: {}", key, shortfall)});
        }
    }
    return changes;
}

} // namespace slimewright
