#include "model/dungeon/room_plan.h"

#include "model/dungeon/puzzle_generator.h"
#include "model/geometry/random.h"
#include "model/text/digest.h"

namespace slimewright {
namespace {

PuzzleBoard puzzleFor(const DungeonRoom& room, const DungeonPlay& play,
                      const Assets<Puzzle>& puzzles, std::uint64_t seed)
{
    const bool isBoss = room.type == RoomType::Boss;
    const auto own = puzzles.find(isBoss && room.puzzle.empty() ? play.bossPuzzle : room.puzzle);
    if (own != puzzles.end()) {
        if (const PuzzleBoard board = PuzzleBoard::of(own->second.tiles); !findLack(board)) {
            return board.enclosed();
        }
    }
    return generatePuzzle(isBoss ? play.bossDifficulty : play.difficulty, seed);
}

/// Tiles where an enemy may begin, well apart and in a random order.
std::vector<glm::dvec2> placesForEnemies(const RoomPlan& plan, Random& random)
{
    constexpr double room = 0.45;
    std::vector<glm::dvec2> places;
    for (const GridPoint& tile : PuzzleBoard{plan.width, plan.height}.allTiles()) {
        const glm::dvec2 place = middleOf(tile);
        if ((tile.x + tile.y) % 2 == 0 && glm::distance(place, plan.centre()) > 1.9 &&
            plan.onEnemyGround(place, room, true) == place) {
            places.push_back(place);
        }
    }
    random.shuffle(places);
    return places;
}

} // namespace

RoomPlan RoomPlan::of(const DungeonRoom& room, int dungeonSeed, const DungeonPlay& play,
                      const Assets<Puzzle>& puzzles)
{
    Random random(digestOf(room.id()) ^ static_cast<std::uint64_t>(dungeonSeed));
    RoomPlan plan{.seed = random.next()};
    if (room.hasPuzzle()) {
        // The wall, and a walk that the largest slime fits. Odd sides have a middle tile for a
        // door.
        constexpr int surround = 2 * (1 + 2);
        const auto odd = [](int length) { return length + 1 - length % 2; };
        plan.puzzle = puzzleFor(room, play, puzzles, plan.seed);
        plan.isInsidePuzzle = plan.puzzle.inside();
        plan.width = std::max(plan.width, odd(plan.puzzle.width + surround));
        plan.height = std::max(plan.height, odd(plan.puzzle.height + surround));
        plan.puzzleCorner = {(plan.width - plan.puzzle.width) / 2,
                             (plan.height - plan.puzzle.height) / 2};
    }
    if (room.type == RoomType::Boss) {
        return plan;
    }

    const std::vector<glm::dvec2> places = placesForEnemies(plan, random);
    for (int enemy = 0; enemy < room.mobs + room.goons; ++enemy) {
        (enemy < room.mobs ? plan.mobs : plan.goons)
            .push_back(places[static_cast<std::size_t>(enemy) % places.size()]);
    }
    return plan;
}

glm::dvec2 RoomPlan::onFloor(glm::dvec2 place, double radius, bool isPuzzleUp) const
{
    if (isPuzzleUp && puzzle.width > 0) {
        const glm::dvec2 half = 0.5 * glm::dvec2(puzzle.width, puzzle.height);
        const glm::dvec2 middle = glm::dvec2(puzzleCorner.x, puzzleCorner.y) + half;
        const glm::dvec2 depth = half + radius - glm::abs(place - middle);
        if (depth.x > 0.0 && depth.y > 0.0) {
            const int axis = depth.x < depth.y ? 0 : 1;
            place[axis] += std::copysign(depth[axis], place[axis] - middle[axis]);
        }
    }
    return glm::clamp(place, glm::dvec2(1.0 + radius), glm::dvec2(width, height) - 1.0 - radius);
}

glm::dvec2 RoomPlan::onEnemyGround(glm::dvec2 place, double radius, bool isPuzzleUp) const
{
    for (const Direction side : allDirections) {
        const glm::dvec2 offset = place - doorstep(side);
        const double distance = glm::length(offset);
        if (distance < doorClearance + radius && distance > 0.0) {
            place = doorstep(side) + offset * (doorClearance + radius) / distance;
        }
    }
    return onFloor(place, radius, isPuzzleUp);
}

glm::dvec2 RoomPlan::lairOf(std::size_t chaser, std::size_t count, Direction door) const
{
    const glm::dvec2 inward = vectorOf(oppositeOf(door));
    const double along =
        (2.0 * static_cast<double>(chaser) + 1.0) / static_cast<double>(count) - 1.0;
    return centre() + (inward + along * glm::dvec2(inward.y, inward.x)) * (centre() - 2.0);
}

} // namespace slimewright
