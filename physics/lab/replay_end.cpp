#include "physics/lab/replay_end.h"

#include "physics/session/replaying.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {
namespace {

using Type = PlayEvent::Type;

const std::map<Type, std::string_view>& featWordings()
{
    static const std::map<Type, std::string_view> wordings = {
        {Type::RequestCompleted, "it finishes {} of its {} requests"},
        {Type::ExitReached, "it does not get to the exit"},
        {Type::PuzzleSolved, "it solves {} of its {} puzzles"},
        {Type::BossBeaten, "it beats {} of its {} bosses"}};
    return wordings;
}

void countFeats(ReplayEnd& end, std::span<const PlayEvent> events)
{
    for (const PlayEvent& event : events) {
        if (featWordings().contains(event.type)) {
            ++end.feats[event.type];
        }
    }
}

} // namespace

Result<ReplayEnd> endOfReplay(const Project& project, const std::string& replay)
{
    Result<Session> session = startReplay(project, replay, false);
    if (!session) {
        return session.error();
    }
    ReplayEnd end;
    countFeats(end, playToEnd(*session, project.replays.at(replay)).events);
    if (const auto* level = session->as<LevelSimulation>()) {
        end.itemsFound = std::ranges::count(level->quests().items, true, &ItemState::wasFound);
        end.place = level->capsule().foot - level->startPosition();
    }
    return end;
}

std::string shortfallOf(const Result<ReplayEnd>& end, const Result<ReplayEnd>& earlier,
                        bool hasSameInputs)
{
    constexpr double samePlace = 1.0; // m
    if (!earlier) {
        return {};
    }
    if (!end) {
        return "it cannot be played. " + end.error().cause;
    }
    for (const auto& [feat, count] : earlier->feats) {
        const int now = end->feats.contains(feat) ? end->feats.at(feat) : 0;
        if (now < count) {
            return fmt::format(fmt::runtime(featWordings().at(feat)), now, count);
        }
    }
    if (!earlier->feats.empty() || !hasSameInputs || !earlier->place || !end->place) {
        return {};
    }
    if (end->itemsFound < earlier->itemsFound) {
        return fmt::format("it picks up {} of its {} items", end->itemsFound, earlier->itemsFound);
    }
    const double distance = glm::distance(earlier->place.value(), end->place.value());
    return distance > samePlace ? fmt::format("it stops {:.1f} m from where it did", distance) : "";
}

} // namespace slimewright
