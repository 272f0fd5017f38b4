#include "model/check/check_project.h"
#include "model/dungeon/generator.h"
#include "model/dungeon/proof.h"
#include "model/dungeon/public_map.h"
#include "model/dungeon/traps.h"
#include "model/geometry/random.h"
#include "tests/support/assertions.h"
#include "tests/support/dungeons.h"
#include "tests/support/route_walker.h"

#include <fmt/format.h>

namespace slimewright::proof_test {
namespace {

std::string problemsOf(const Project& project)
{
    std::string text;
    for (const Problem& problem : checkProject(project)) {
        text += fmt::format("{} at {}: {}\n", problem.code, problem.address.object,
                            problem.details.cause);
    }
    return text;
}

/// A small dungeon with two doors set at random, so that it may have no route.
Dungeon tamperedDungeon(std::uint64_t seed)
{
    Random random(seed);
    Dungeon dungeon{{.rooms = 7, .puzzleRooms = 0, .loops = 0.3}, {2, 4}};
    dungeon.pinned = generateDungeon(dungeon, seed).layout;
    for (int edit = 0; edit < 2; ++edit) {
        DungeonDoor& door = dungeon.pinned.doors[random.below(dungeon.pinned.doors.size())];
        door.minSize = 1 + random.below(4);
        door.maxSize = door.minSize + random.below(3);
    }
    return dungeon;
}

/// Each room and step by which some player who could still reach the boss no longer can.
std::set<std::pair<std::size_t, std::string>> trapsByBruteForce(const DungeonMap& map)
{
    std::set<std::pair<std::size_t, std::string>> traps;
    std::set<std::tuple<std::size_t, int, std::vector<int>>> seen;
    std::vector<RouteWalker> open = {RouteWalker(map)};
    while (!open.empty()) {
        const RouteWalker walker = std::move(open.back());
        open.pop_back();
        if (!seen.emplace(walker.room, walker.size, walker.mobs).second) {
            continue;
        }
        for (const char* step : {"up", "down", "left", "right", "eat", "touch"}) {
            RouteWalker next = walker;
            if (!next.take(step)) {
                continue;
            }
            if (next.room != walker.room || canReach(WalkGoal::Boss, next)) {
                open.push_back(std::move(next));
            } else {
                traps.emplace(walker.room, step);
            }
        }
    }
    return traps;
}

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void theSolverAgreesWithTryingEveryOrderOfSteps()
    {
        int solvable = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            const Dungeon dungeon = tamperedDungeon(seed);
            const Proof proof = prove({dungeon.pinned, dungeon.sizes});
            const DungeonMap map = mapOf({dungeon.pinned, proof.route}, dungeon.sizes);
            const bool hasRoute = canReach(WalkGoal::EveryRoom, RouteWalker(map));
            QCOMPARE(proof.verdict, hasRoute ? Solvability::Solvable : Solvability::Unsolvable);
            QCOMPARE(isRouteLegal(map), hasRoute);
            solvable += hasRoute ? 1 : 0;
        }
        QVERIFY(solvable > 80 && solvable < 320);
    }

    void thePlacesToGetStuckAreThoseThatTryingEverythingFinds()
    {
        std::size_t total = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Dungeon dungeon{{.rooms = 7, .puzzleRooms = 0}, {2, 4}};
            const ProvedDungeon proved = generateDungeon(dungeon, seed);
            std::set<std::pair<std::size_t, std::string>> found;
            for (const Trap& trap : findTraps({proved.layout, dungeon.sizes}).traps) {
                found.emplace(trap.last().room, nameOf(trap.last().step));
            }
            QVERIFY(found == trapsByBruteForce(mapOf(proved, dungeon.sizes)));
            total += found.size();
        }
        QCOMPARE_GT(total, 30U);
    }

    void aWorkedExampleHasItsRouteItsFiguresAndItsTrap()
    {
        Hall hall = Hall(1).door(3).room(0, 1).door(1, 2).boss();
        const DungeonGraph graph(hall.dungeon().pinned, hall.dungeon().sizes);
        using enum RouteStep;
        QVERIFY(prove(graph).route == (Route{Eat, Right, Touch, Right}));
        const DungeonFigures figures = figuresOf(graph, prove(graph).route);
        QVERIFY(figures.routeLength == 2 && figures.deadEnds == 1 && figures.sizeChanges == 2);
        QVERIFY(findTraps(graph).traps.empty());

        hall = Hall(1).door(1, 2).boss();
        const TrapSurvey survey = findTraps({hall.dungeon().pinned, hall.dungeon().sizes});
        QCOMPARE(wordingOf(survey.traps.at(0), hall.dungeon().pinned),
                 "Eating a mob here at size 2 strands the slime.");
    }

    void anEditThatLeavesNoRouteNamesTheDoorAndTheSizesThatComeToIt()
    {
        QCOMPARE(problemsOf(Hall(1).door(3).room().door(3).boss().project), "");
        VERIFY_CONTAINS(problemsOf(Hall(1).door(3).room().door(4).boss().project),
                        "no-route at 1,0 right");
        QCOMPARE(problemsOf(Hall(0, 1).door().room().door(4).boss().project),
                 "no-route at 1,0 right: The dungeon has no route: this door passes size 4, and "
                 "the slime can come to it only at size 1 or 2.\n");
        VERIFY_CONTAINS(problemsOf(Hall().door(5).boss().project),
                        "its smallest size, 5, is above the slime's largest, 4");
    }

    void whicheverDoorOfAGeneratedDungeonIsSpoiltIsTheOneThatIsNamed()
    {
        int broken = 0;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Random random(seed);
            Hall hall;
            DungeonLayout& layout = hall.dungeon().pinned;
            layout = generateDungeon(hall.dungeon(), seed).layout;
            DungeonDoor& door = layout.doors[random.below(layout.doors.size())];
            door.minSize = door.maxSize = 1 + random.below(4);
            if (const std::string problems = problemsOf(hall.project); !problems.empty()) {
                VERIFY_CONTAINS(problems, "no-route at " + door.id());
                ++broken;
            }
        }
        QCOMPARE_GT(broken, 30);
    }

    void aDungeonTooHardToSearchKeepsItsRouteWhenItIsPinned()
    {
        Dungeon dungeon{{15, 15, 128, 2, 0.35, 0.1, 0.8, 0.8}, {2, 9}};
        int hard = 0;
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            dungeon.pinned = generateDungeon(dungeon, seed).layout;
            const Proof searched = prove({dungeon.pinned, dungeon.sizes}, SizeSearch::quickEffort);
            hard += searched.verdict == Solvability::GaveUp ? 1 : 0;
            QVERIFY(isRouteLegal(mapOf(chosenDungeon(dungeon, 1), dungeon.sizes)));
        }
        QCOMPARE_GT(hard, 0);
    }

    void aRouteProvesAnEditedDungeonOnlyIfItCanStillBeWalked()
    {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Dungeon dungeon = tamperedDungeon(seed);
            const Route route = generateDungeon(dungeon, seed).route;
            QCOMPARE(isProofOf(route, {dungeon.pinned, dungeon.sizes}),
                     isRouteLegal(mapOf({dungeon.pinned, route}, dungeon.sizes)));
        }
    }

    void otherFaultsOfAHandMadeDungeonAreListed()
    {
        VERIFY_CONTAINS(problemsOf(Hall().door().room().project), "has no boss room");
        VERIFY_CONTAINS(problemsOf(Hall().door().boss().door().project), "door-to-nowhere at 1,0");
        VERIFY_CONTAINS(problemsOf(Hall().door().boss().door().room().project),
                        "room-cut-off at 2,0");

        Hall hall = Hall().door().boss();
        hall.project.puzzles.at("nudge").tiles = {"#####", "#$@.#", "#####"};
        hall.dungeon().play.chasers = 9;
        VERIFY_CONTAINS(problemsOf(hall.project), "puzzle-unsolvable");
        VERIFY_CONTAINS(problemsOf(hall.project), "9 chasers, and the table has only 4");

        hall.project.puzzles["own"].tiles = {"#@$.#"};
        hall.dungeon().pinned.rooms.back().puzzle = "own";
        hall.dungeon().play.chasers = 4;
        QCOMPARE(problemsOf(hall.project), "");
    }
};

const Suite<ProofTest> suite;

} // namespace
} // namespace slimewright::proof_test

#include "proof_test.moc"
