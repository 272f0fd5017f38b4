#include "model/dungeon/generator.h"
#include "physics/session/replaying.h"
#include "tests/support/assertions.h"
#include "tests/support/dungeon_player.h"
#include "tests/support/dungeons.h"
#include "tests/support/route_walker.h"
#include "tests/support/temporary_folder.h"

#include <slimewright/game_data.h>

namespace slimewright::dungeon_play_test {
namespace {

using enum PlayEvent::Type;
using Step = RouteStep;

DungeonPlayer playerIn(const Hall& hall)
{
    return DungeonPlayer(setUpDungeons(hall.project, "hall", 1).value());
}

void tap(DungeonPlayer& player, const Input& input)
{
    player.hold(input, 2);
    player.hold({}, 30);
}

class DungeonPlayTest : public QObject {
    Q_OBJECT

private slots:
    void provedRoutesCanBePlayedWithTheKeys()
    {
        const Project showcase = showcaseProject().value();
        for (const char* key : {"caves", "depths"}) {
            for (std::uint64_t seed = 1; seed <= 5; ++seed) {
                DungeonPlayer player(setUpDungeons(showcase, key, seed).value());
                for (const Step step : generateDungeon(showcase.dungeons.at(key), seed).route) {
                    QVERIFY(player.take(step));
                }
                QVERIFY(player.frame().isAtBoss() && player.count(Stuck) == 0);
            }
        }
    }

    void aMobIsUsedUpAndAGoonSurvivesAndSizeKeepsWithinItsLimits()
    {
        DungeonPlayer player = playerIn(Hall(3).door().room(0, 1).door().boss());
        std::vector<int> sizes;
        for (const Step step : {Step::Eat, Step::Eat, Step::Eat, Step::Right, Step::Touch,
                                Step::Touch, Step::Touch, Step::Touch}) {
            QVERIFY(player.take(step));
            sizes.push_back(player.frame().slime.size);
        }
        QVERIFY(sizes == (std::vector{3, 4, 4, 4, 3, 2, 1, 1}));
        QCOMPARE(player.frame().room.goons.size(), 1U);
        QCOMPARE(player.frame().purse.coins, 3);
    }

    void aDoorRefusesASlimeThatIsTooSmallOrTooLargeFromBothSides()
    {
        Hall hall = Hall().door().room(1).door(3, 3).room(1).door().boss();
        hall.dungeon().play.mobSpeed = 0.0;
        DungeonPlayer player = playerIn(hall);
        const auto isRefused = [&](Direction side) {
            const int before = player.count(DoorRefused);
            const bool isThere =
                player.walkTo(player.frame().room.plan->doorstep(side) - vectorOf(side));
            player.hold({.moveX = vectorOf(side).x}, 60);
            return isThere && player.count(DoorRefused) == before + 1;
        };
        QVERIFY(player.take(Step::Right) && isRefused(Direction::Right));
        QVERIFY(player.take(Step::Eat) && player.take(Step::Right));
        QVERIFY(player.take(Step::Eat) && isRefused(Direction::Left));
        QCOMPARE(player.frame().roomIndex, 2U);
    }

    void aRoomIsFoundAsItWasLeft()
    {
        DungeonPlayer player = playerIn(Hall(3).door().room().door().boss());
        QVERIFY(player.take(Step::Eat) && player.take(Step::Right));
        const glm::dvec2 left = player.frame().stateOf(0).mobs.at(1).place;
        player.hold({}, 300);
        QVERIFY(player.take(Step::Left));
        QCOMPARE(player.frame().room.mobs.size(), 2U);
        QCOMPARE_LT(glm::distance(player.frame().room.mobs.at(1).place, left), 0.05);
    }

    void aStrandedPlayerIsToldAndCanRestartTheDungeon()
    {
        DungeonPlayer player = playerIn(Hall(1).door(1, 2).boss());
        tap(player, {.retry = true});
        QCOMPARE(player.count(DungeonEntered), 0);
        QVERIFY(player.take(Step::Eat) && player.frame().isStuck);
        player.hold({.retry = true}, 1);
        QVERIFY(!player.frame().isStuck);
        QVERIFY(player.frame().slime.size == 2 && player.frame().purse.coins == 0);
        QCOMPARE(player.frame().room.mobs.size(), 1U);
    }

    void aRestartIsOfferedWhereTheSolverCannotTellWhetherThePlayerIsStuck()
    {
        // The boss takes all four of the first mobs. Sixteen more lie behind a door for size 1.
        Hall hall = Hall(4, 1).door(1, 1).room(1, 1);
        for (int room = 1; room < 16; ++room) {
            hall.door().room(1);
        }
        hall.dungeon().sizes = {1, 9};
        hall.dungeon().pinned.rooms.push_back({{0, 1}, RoomType::Boss});
        hall.dungeon().pinned.doors.push_back({{0, 0}, Direction::Down, 5});
        DungeonPlayer player = playerIn(hall);
        QVERIFY(!player.frame().mayRestart);
        QVERIFY(player.take(Step::Eat) && player.take(Step::Touch) && player.frame().mayRestart);
        player.hold({.retry = true}, 1);
        QCOMPARE(player.frame().room.mobs.size(), 4U);
    }

    void aPuzzleThatIsEditedInMidPlayBeginsAgainAndNothingElseDoes()
    {
        Hall hall = Hall(1).door().puzzle().door().boss();
        DungeonPlayer player = playerIn(hall);
        QVERIFY(player.take(Step::Eat) && player.take(Step::Right));
        tap(player, {.jump = true});
        hall.project.puzzles.at("nudge").tiles = {"#####", "#@$.#", "#####"};
        player.game.change(setUpDungeons(hall.project, "hall", 1).value());
        QVERIFY(player.frame().room.board.tiles() == hall.project.puzzles.at("nudge").tiles);
        QVERIFY(player.frame().slime.size == 3 && !player.frame().slime.isInPuzzle);
        QVERIFY(player.solvePuzzle());
    }

    void aPuzzleCanBeResetAndItsShopSellsOnlyWhatThePlayerCanPayFor()
    {
        Hall hall = Hall(2).door().puzzle().door().boss();
        hall.project.tables.at("power-ups").rows = {
            {"quick", PowerUp{"Quick", 2, PowerUp::Effect::Speed, 5}},
            {"dear", PowerUp{"Dear", 3, PowerUp::Effect::Map, 1}}};
        DungeonPlayer player = playerIn(hall);
        QVERIFY(player.take(Step::Eat) && player.take(Step::Eat) && player.take(Step::Right));
        tap(player, {.jump = true});
        tap(player, {.moveX = 1.0});
        QCOMPARE(player.frame().room.board.tiles().at(1), "# @$.#");
        tap(player, {.retry = true});
        QCOMPARE(player.frame().room.board.tiles().at(1), "#@$ .#");

        QVERIFY(player.solvePuzzle());
        for (const Stall& stall : std::vector(player.frame().room.stalls)) {
            QVERIFY(player.walkTo(stall.place));
            tap(player, {.jump = true});
        }
        QVERIFY(player.frame().purse.powerUps == std::vector<std::string>{"quick"});
        QCOMPARE(player.frame().purse.coins, 0);
        player.hold({.moveZ = 1.0}, 25);
        VERIFY_NEAR(player.frame().slime.velocity.y, 7.5, 0.05);
    }

    void aChaserKeepsToItsSpeedAndTurningRateAndACatchRestartsTheRoom()
    {
        DungeonPlayer player = playerIn(Hall().door().boss());
        QVERIFY(player.take(Step::Right));
        tap(player, {.jump = true});
        tap(player, {.moveX = 1.0});
        while (player.count(Caught) == 0 && player.frame().tick < 3000) {
            const Hunter before = player.frame().pack.at(0);
            player.hold({}, 1);
            const Hunter& after = player.frame().pack.at(0);
            QCOMPARE_LE(glm::distance(before.place, after.place), 1.7 / 60.0 + 1e-9);
            QCOMPARE_GE(std::cos(after.angle - before.angle), std::cos(glm::radians(1.0)) - 1e-9);
        }
        QCOMPARE(player.count(Caught), 1);
        player.hold({}, 60);
        QCOMPARE(player.frame().room.board.tiles().at(1), "#@$ .#");
        QVERIFY(player.frame().isAtBoss() && !player.frame().isPackAwake);
    }

    void eachPowerUpHasTheEffectThatItsHelpGives()
    {
        using enum PowerUp::Effect;
        Hall hall = Hall(1).door().room(0, 1).door().boss();
        hall.project.tables.at("power-ups").rows = {{"a", PowerUp{"", 1, Coins, 2}},
                                                    {"b", PowerUp{"", 1, SlowGoons, 2}},
                                                    {"c", PowerUp{"", 1, SlowChasers, 1}},
                                                    {"d", PowerUp{"", 1, Shield, 1}},
                                                    {"e", PowerUp{"", 1, Map, 1}}};
        DungeonPlayer player = playerIn(hall);
        player.game.resume({.powerUps = {"a", "b", "c", "d", "e"}});
        const auto speedOf = [&](const auto& creatures) {
            const glm::dvec2 before = creatures.at(0).place;
            player.hold({}, 1);
            return 60.0 * glm::distance(before, creatures.at(0).place);
        };
        QVERIFY(player.frame().hasMap && player.take(Step::Eat) && player.take(Step::Right));
        QCOMPARE(player.frame().purse.coins, 3);
        VERIFY_NEAR(speedOf(player.frame().room.goons), 1.4 * 0.81, 1e-6);

        QVERIFY(player.take(Step::Right));
        player.hold({}, 180);
        VERIFY_NEAR(speedOf(player.frame().pack), 1.7 * 0.9, 1e-6);
        for (int tick = 0; tick < 3000 && player.frame().shields == 1; ++tick) {
            player.hold({}, 1);
        }
        QVERIFY(player.frame().shields == 0 && player.count(Caught) == 0);
    }

    void theShowcasesReplayBeatsTheFirstBossAndGoesOnToTheDepths()
    {
        const ReplayOutcome outcome = outcomeOfReplay(*showcaseProject(), "caves-boss").value();
        for (const PlayEvent::Type type : {Eat, Touch, PuzzleSolved, Buy, BossBeaten}) {
            QCOMPARE_GT(std::ranges::count(outcome.events, type, &PlayEvent::type), 0);
        }
        QCOMPARE(outcome.events.back().type, DungeonEntered);
        QCOMPARE(outcome.events.back().subject, "depths");
    }

    void aGameGetsMapsPlaysAndResumesThroughTheRuntime()
    {
        const GameData data = GameData::load(sourcePath("projects/showcase")).value();
        QVERIFY(data.dungeons() == (std::vector<std::string>{"caves", "depths", "vault"}));
        QVERIFY(isRouteLegal(data.dungeonMap("depths", 77).value()));
        QCOMPARE(data.dungeonMap("vault", 77)->seed, 1U);
        VERIFY_CONTAINS(messageOf(data.dungeonMap("cave", 1)), "caves");

        const Recording recording = data.replay("caves-boss").value();
        Game game = data.start(recording.setup).value();
        std::set<std::string> kinds;
        for (const Input& input : recording.inputs) {
            game.step(input);
            for (const DungeonActor& actor : game.dungeon().actors) {
                kinds.insert(actor.kind);
            }
        }
        QVERIFY(kinds == (std::set<std::string>{"chaser", "goon", "mob", "piece", "stall"}));
        QCOMPARE(game.hash(), outcomeOfReplay(*showcaseProject(), "caves-boss")->hash);
        const DungeonView view = data.resume(game.save())->dungeon();
        QVERIFY(view.dungeon == "depths" && view.depth == 2);
        QVERIFY(view.coins == game.dungeon().coins && view.powerUps == game.dungeon().powerUps);
        QCOMPARE(game.dungeonMap().rooms.at(static_cast<std::size_t>(view.room)).type, "start");
        QCOMPARE(std::ranges::count(view.visited, true), 1);
    }
};

const Suite<DungeonPlayTest> suite;

} // namespace
} // namespace slimewright::dungeon_play_test

#include "dungeon_play_test.moc"
