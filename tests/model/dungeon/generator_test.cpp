#include "model/dungeon/generator.h"
#include "model/dungeon/public_map.h"
#include "model/dungeon/room_plan.h"
#include "model/exchange/shipped_projects.h"
#include "model/geometry/random.h"
#include "tests/support/assertions.h"
#include "tests/support/route_walker.h"

#include <fmt/ranges.h>

#include <QCryptographicHash>

namespace slimewright::generator_test {
namespace {

constexpr std::uint64_t seeds = 10'000;

DungeonMap mapOfSeed(const Dungeon& dungeon, std::uint64_t seed)
{
    return mapOf(generateDungeon(dungeon, seed), dungeon.sizes);
}

int countOf(const DungeonMap& map, const std::string& type)
{
    return static_cast<int>(std::ranges::count(map.rooms, type, &MapRoom::type));
}

bool hasTwin(const DungeonMap& map, const MapRoom& room, const MapDoor& door)
{
    const std::optional<std::size_t> beyond = RouteWalker::roomBeyond(map, room, door.direction);
    return beyond && std::ranges::any_of(map.rooms[*beyond].doors, [&](const MapDoor& twin) {
               const auto back = RouteWalker::roomBeyond(map, map.rooms[*beyond], twin.direction);
               return back && &map.rooms[*back] == &room && twin.minSize == door.minSize &&
                      twin.maxSize == door.maxSize;
           });
}

std::string faultOf(const DungeonMap& map, const DungeonRecipe& recipe)
{
    for (const MapRoom& room : map.rooms) {
        if (room.x < 0 || room.y < 0 || room.x >= recipe.width || room.y >= recipe.height) {
            return "a room is off the grid";
        }
        if (!std::ranges::all_of(room.doors,
                                 [&](const MapDoor& door) { return hasTwin(map, room, door); })) {
            return "a door has no twin";
        }
        if (room.type == "boss" && room.doors.size() != 1) {
            return "the boss is in no dead end";
        }
    }
    if (std::ssize(map.rooms) != recipe.rooms || countOf(map, "start") != 1 ||
        countOf(map, "boss") != 1 || countOf(map, "puzzle") != recipe.puzzleRooms) {
        return "the counts of rooms are wrong";
    }
    return isRouteLegal(map) ? "" : "the route is illegal";
}

/// It leaves out the route, which a better solver may shorten.
std::string digestOfSeeds(const Dungeon& dungeon)
{
    QCryptographicHash digest(QCryptographicHash::Sha1);
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        for (const MapRoom& room : mapOfSeed(dungeon, seed).rooms) {
            std::string text =
                fmt::format("{} {} {} {} {};", room.x, room.y, room.type, room.mobs, room.goons);
            for (const MapDoor& door : room.doors) {
                text += fmt::format("{} {} {};", door.direction, door.minSize, door.maxSize);
            }
            digest.addData(QByteArray::fromStdString(text));
        }
    }
    return digest.result().toHex().left(16).toStdString();
}

Dungeon anyDungeon(Random& random, int longestSide)
{
    const auto chance = [&] { return std::clamp(random.between(-0.2, 1.2), 0.0, 1.0); };
    Dungeon dungeon;
    DungeonRecipe& recipe = dungeon.recipe;
    recipe.width = 1 + random.below(longestSide);
    recipe.height = 1 + random.below(longestSide);
    recipe.rooms = 2 + random.below(std::clamp(recipe.width * recipe.height - 1, 1,
                                               DungeonLayout::mostRooms - 1));
    recipe.puzzleRooms = random.below(recipe.rooms - 1);
    for (double* value : {&recipe.branching, &recipe.loops, &recipe.narrowDoors, &recipe.heavyDoors,
                          &recipe.mobRooms, &recipe.goonRooms}) {
        *value = chance();
    }
    recipe.mostMobs = 1 + random.below(DungeonRoom::mostOfAnEnemy);
    dungeon.sizes.largest = 1 + random.below(largestSize);
    dungeon.sizes.start = 1 + random.below(dungeon.sizes.largest);
    return dungeon;
}

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void everyRouteOfTheShowcaseIsLegalAndNineInTenNeedAChangeOfSize()
    {
        for (const char* key : {"caves", "depths"}) {
            const Dungeon dungeon = showcaseProject()->dungeons.at(key);
            std::uint64_t gated = 0;
            for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
                const DungeonMap map = mapOfSeed(dungeon, seed);
                QCOMPARE(faultOf(map, dungeon.recipe), "");
                gated += canReach(WalkGoal::BossAtOneSize, RouteWalker(map)) ? 0U : 1U;
            }
            qInfo() << key << "needs a change of size in" << gated << "of" << seeds;
            QCOMPARE_GE(gated, seeds * 9 / 10);
        }
    }

    void theWalkerRefusesARouteThatIsCutShortOrSkipsAChangeOfSize()
    {
        const DungeonMap sound = mapOfSeed({}, 1);
        DungeonMap cut = sound;
        cut.route.pop_back();
        DungeonMap skipping = sound;
        std::erase_if(skipping.route,
                      [](const std::string& step) { return step == "eat" || step == "touch"; });
        QVERIFY(isRouteLegal(sound) && !isRouteLegal(cut) && !isRouteLegal(skipping));
    }

    void anySettingsThatAreAcceptedGiveASoundDungeonOnTinyGridsAndLargeOnes()
    {
        Random random(9);
        for (const auto& [longestSide, wanted] : {std::pair(4, seeds), {31, 100}}) {
            for (std::uint64_t seed = 0; seed < wanted;) {
                if (const Dungeon dungeon = anyDungeon(random, longestSide); checkRecipe(dungeon)) {
                    QCOMPARE(faultOf(mapOfSeed(dungeon, seed++), dungeon.recipe), "");
                }
            }
        }
    }

    void aBossAndThreePuzzlesAreRefusedInFourRoomsAndAlwaysThereInTwelve()
    {
        Dungeon dungeon{{.rooms = 4, .puzzleRooms = 3}};
        VERIFY_CONTAINS(
            messageOf(checkRecipe(dungeon)),
            "The start, the boss and 3 puzzle rooms need 5 rooms, and there are only 4");

        dungeon.recipe.rooms = 12;
        VERIFY_OK(checkRecipe(dungeon));
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            QCOMPARE(faultOf(mapOfSeed(dungeon, seed), dungeon.recipe), "");
        }
    }

    void otherSettingsThatCannotBeMetAreRefusedWithTheKeyToChange()
    {
        QCOMPARE(checkRecipe({{.width = 3, .height = 3, .rooms = 10}}).error().place, "rooms");
        QCOMPARE(checkRecipe({.sizes = {4, 3}}).error().place, "size.start");
        QCOMPARE(checkRecipe({{.mobRooms = 0.0, .goonRooms = 0.0}}).error().place, "doors.narrow");
    }

    /// Saved games and replays hold only a seed, so these results must never change.
    void aSeedGivesTheDungeonThatWasStored()
    {
        const Dungeon wide{{15, 7, 40, 5, 0.7, 0.4, 0.6, 0.5, 0.4, 3, 0.5, 2}, {3, 8}};
        QCOMPARE(digestOfSeeds({}), "36b1362451d2ea44");
        QCOMPARE(digestOfSeeds(wide), "3d253388213e31f2");
    }

    void aRoomHasTheEnemiesAndThePuzzleThatWereStored()
    {
        const RoomPlan plan = RoomPlan::of({{3, -4}, RoomType::Puzzle, 1, 1}, 7, {}, {});
        QCOMPARE(fmt::format("{},{} {},{} {}", plan.mobs.at(0).x, plan.mobs.at(0).y,
                             plan.goons.at(0).x, plan.goons.at(0).y,
                             fmt::join(plan.puzzle.tiles(), "|")),
                 "10.5,2.5 13.5,11.5 ######|#    ##|# $$..#|#  @  #|##    #| ######");
    }

    void moreBranchingGivesMoreDeadEndsAndMoreLoopsMoreDoors()
    {
        const auto meanOf = [](const DungeonRecipe& recipe, const auto& ofRoom) {
            double sum = 0.0;
            for (std::uint64_t seed = 0; seed < 200; ++seed) {
                for (const MapRoom& room : mapOfSeed({recipe}, seed).rooms) {
                    sum += ofRoom(room) / 200.0;
                }
            }
            return sum;
        };
        const auto deadEnds = [](const MapRoom& room) { return room.doors.size() == 1 ? 1 : 0; };
        const auto doors = [](const MapRoom& room) {
            return 0.5 * static_cast<double>(room.doors.size());
        };
        QCOMPARE_GT(meanOf({.branching = 1.0}, deadEnds),
                    1.5 * meanOf({.branching = 0.0}, deadEnds));
        VERIFY_NEAR(meanOf({.loops = 0.0}, doors), 11.0, 1e-9);
        QCOMPARE_GT(meanOf({.loops = 1.0}, doors), 12.5);
    }
};

const Suite<GeneratorTest> suite;

} // namespace
} // namespace slimewright::generator_test

#include "generator_test.moc"
