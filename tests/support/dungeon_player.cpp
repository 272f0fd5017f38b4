#include "tests/support/dungeon_player.h"

#include "model/dungeon/puzzle_solver.h"

#include <map>
#include <set>

namespace slimewright {
namespace {

using enum PlayEvent::Type;

Input toward(Direction direction)
{
    return {.moveX = vectorOf(direction).x, .moveZ = vectorOf(direction).y};
}

/// Some ticks of one input, and then some of none.
struct Action {
    Input input;
    int ticks = 8;
    int restTicks = 0;
    bool isPuzzleStep = false;
};

std::vector<Action> roamingActions()
{
    std::vector<Action> actions;
    for (const double x : {0.0, 1.0, -1.0}) {
        for (const double z : {0.0, 1.0, -1.0}) {
            actions.push_back({{.moveX = x, .moveZ = z}});
        }
    }
    return actions;
}

double distanceToNearest(const std::vector<Creature>& creatures, const glm::dvec2& place)
{
    double least = 100.0;
    for (const Creature& creature : creatures) {
        least = std::min(least, glm::distance(creature.place, place));
    }
    return least;
}

/// A way that the game might go.
struct Branch {
    DungeonSimulation game;
    std::vector<Input> inputs;
    std::size_t puzzleSteps = 0;
};

enum class Outcome { Open, Done, Spoilt };

} // namespace

struct DungeonPlayer::Task {
    std::function<bool(const DungeonSimulation&)> isDone;
    std::function<double(const Branch&)> ticksLeft;
    std::function<std::vector<Action>(const Branch&)> actions = [](const Branch&) {
        return roamingActions();
    };

    Outcome play(const Action& action, Branch& branch) const
    {
        branch.puzzleSteps += action.isPuzzleStep ? 1 : 0;
        for (int tick = 0; tick < action.ticks + action.restTicks; ++tick) {
            branch.game.step(
                branch.inputs.emplace_back(tick < action.ticks ? action.input : Input{}));
            if (isDone(branch.game)) {
                return Outcome::Done;
            }
            if (std::ranges::any_of(branch.game.events(),
                                    [](const PlayEvent& event) { return event.type != Push; })) {
                return Outcome::Spoilt;
            }
        }
        return Outcome::Open;
    }
};

bool DungeonPlayer::perform(const Task& task)
{
    constexpr int mostBranches = 20'000;
    std::multimap<double, Branch> open = {{0.0, {game}}};
    std::set<std::tuple<int, int, std::size_t, std::size_t>> seen;
    for (int tried = 0; tried < mostBranches && !open.empty(); ++tried) {
        const Branch from = std::move(open.extract(open.begin()).mapped());
        for (const Action& action : task.actions(from)) {
            Branch branch = from;
            const Outcome outcome = task.play(action, branch);
            if (outcome == Outcome::Done) {
                std::ranges::for_each(branch.inputs,
                                      [this](const Input& input) { hold(input, 1); });
                return true;
            }
            // A cell is smaller than the shortest move, or that would count as standing still.
            const glm::ivec2 cell(4.0 * branch.game.frame().slime.place);
            if (outcome == Outcome::Open &&
                seen.emplace(cell.x, cell.y, branch.puzzleSteps, branch.inputs.size() / 8).second) {
                const double rank =
                    static_cast<double>(branch.inputs.size()) + task.ticksLeft(branch);
                open.emplace(rank, std::move(branch));
            }
        }
    }
    return false;
}

void DungeonPlayer::hold(const Input& input, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick) {
        game.step(inputs.emplace_back(input));
        events.insert(events.end(), game.events().begin(), game.events().end());
    }
}

bool DungeonPlayer::take(RouteStep step)
{
    constexpr double ticksForATile = 30.0;
    const std::optional<Direction> way = directionOf(step);
    const PlayEvent::Type ifStaying = step == RouteStep::Eat ? Eat : Touch;
    const std::string beyond =
        DungeonRoom{frame().floor->layout.rooms[frame().roomIndex].place.toward(
                        way.value_or(Direction::Up))}
            .id();
    return perform(
        {[&](const DungeonSimulation& now) {
             const auto news = now.events();
             return !news.empty() && (way ? news.size() == 1 && news[0].type == RoomEntered &&
                                                news[0].subject == beyond
                                          : news[0].type == ifStaying);
         },
         [&](const Branch& branch) {
             const RoomState& room = branch.game.frame().room;
             const glm::dvec2 place = branch.game.frame().slime.place;
             return ticksForATile *
                    (way ? glm::distance(place, room.plan->doorstep(*way))
                         : distanceToNearest(ifStaying == Eat ? room.mobs : room.goons, place));
         }});
}

bool DungeonPlayer::walkTo(const glm::dvec2& place)
{
    const auto distance = [&](const DungeonSimulation& now) {
        return glm::distance(now.frame().slime.place, place);
    };
    const auto isThere = [&, room = frame().roomIndex](const DungeonSimulation& now) {
        return now.frame().roomIndex == room && distance(now) < 0.6;
    };
    return perform({isThere, [&](const Branch& branch) { return 30.0 * distance(branch.game); }});
}

bool DungeonPlayer::solvePuzzle()
{
    const std::vector<Direction> steps = slimewright::solvePuzzle(frame().room.board).steps;
    const auto actions = [&](const Branch& branch) {
        const bool isInside = branch.game.frame().slime.isInPuzzle;
        std::vector<Action> choices = isInside ? std::vector<Action>{{}} : roamingActions();
        choices.push_back({{.jump = true}, 4, 22});
        if (isInside && branch.puzzleSteps < steps.size()) {
            choices.push_back({toward(steps[branch.puzzleSteps]), 6, 8, true});
        }
        return choices;
    };
    const std::size_t room = frame().roomIndex;
    return perform(
        {[&](const DungeonSimulation& now) { return now.frame().stateOf(room).isSolved; },
         [&](const Branch& branch) {
             return 45.0 * static_cast<double>(steps.size() - branch.puzzleSteps) +
                    (branch.game.frame().slime.isInPuzzle ? 0.0 : 30.0);
         },
         actions});
}

int DungeonPlayer::count(PlayEvent::Type type) const
{
    return static_cast<int>(std::ranges::count(events, type, &PlayEvent::type));
}

} // namespace slimewright
