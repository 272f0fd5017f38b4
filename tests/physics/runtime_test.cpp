#include "model/exchange/shipped_projects.h"
#include "model/format/disk_file.h"
#include "model/shape/combos.h"
#include "model/shape/gene_code.h"
#include "physics/session/replaying.h"
#include "tests/support/assertions.h"
#include "tests/support/temporary_folder.h"

#include <fmt/format.h>
#include <slimewright/game_data.h>

namespace slimewright::runtime_test {
namespace {

Result<GameData> loadShowcase()
{
    return GameData::load(sourcePath("projects/showcase"));
}

/// All that a player would notice to be missing.
std::string stateOf(const Game& game)
{
    const Hud hud = game.hud();
    std::string state = fmt::format("{} slots, {} points, tracked {};", hud.inventory.size(),
                                    hud.points, hud.tracked);
    for (const HudSlot& slot : hud.inventory) {
        state += slot.count > 0 ? fmt::format(" {} x{}", slot.item.key, slot.count) : "";
    }
    for (const auto& [label, requests] :
         {std::pair("ongoing", hud.ongoing), {"done", hud.completed}}) {
        for (const HudRequest& request : requests) {
            state += fmt::format(" {} {}", label, request.key);
        }
    }
    double lying = 0.0;
    for (const WorldItem& item : game.items()) {
        lying += item.isHeld ? 0.0 : 100.0 + item.centre.x + item.centre.z;
    }
    return state + fmt::format("; lying {:.2f}", lying);
}

class RuntimeTest : public QObject {
    Q_OBJECT

private slots:
    void theReplayFencePoursThroughTheFenceAndBackAsInTheEditor()
    {
        const Recording recording = loadShowcase()->replay("fence").value();
        Game game = loadShowcase()->start(recording.setup).value();
        float farthest = 0.0F;
        std::string events;
        for (const Input& input : recording.inputs) {
            game.step(input);
            farthest = std::min(farthest, game.position().z);
            for (const Event& event : game.events()) {
                events += event.type + " ";
            }
        }

        QCOMPARE_LT(farthest, -6.0F);
        QCOMPARE_GT(game.position().z, -3.0F);
        QCOMPARE(events, "jump land ");
        QCOMPARE(game.ticks(), 593);
        QCOMPARE(game.hash(), outcomeOfReplay(showcaseProject().value(), "fence")->hash);
    }

    void theReplayTourGetsAboutTheMarketInEveryWay()
    {
        const Project project = showcaseProject().value();
        Session tour = startReplay(project, "tour").value();
        const LevelSimulation& simulation = *tour.as<LevelSimulation>();
        std::set<Grip::Kind> grips;
        bool hasMantled = false;
        for (const Input& input : project.replays.at("tour").inputForEachTick()) {
            tour.step(input);
            if (const std::optional<Grip>& grip = simulation.capsule().grip) {
                grips.insert(grip->kind);
            }
            hasMantled =
                hasMantled || std::ranges::count(simulation.events(), PlayEvent::Type::Mantle,
                                                 &PlayEvent::type) > 0;
        }
        QCOMPARE(grips.size(), 4U);
        QVERIFY(hasMantled);
        // It ends on top of the cliff.
        VERIFY_NEAR(simulation.capsule().foot.y, 6.56, 0.01);
    }

    void theSkinSurroundsThePlayer()
    {
        Game game = loadShowcase()->start().value();
        for (int tick = 0; tick < 24; ++tick) {
            game.step({.jump = true});
        }
        QCOMPARE(game.charge(), 24 * game.tickSeconds() / 0.8);

        const TriangleMesh skin = game.skin();
        QCOMPARE(skin.normals.size(), skin.positions.size());
        QCOMPARE(std::ranges::max(skin.indices) + 1U, skin.positions.size());
        const auto [left, right] = std::ranges::minmax(skin.positions, {}, &Vector3::x);
        VERIFY_NEAR(left.x, -0.7, 0.3);
        VERIFY_NEAR(right.x, 0.7, 0.3);
    }

    void aGameResumedAtAnyMomentHasTheSameItemsRequestsAndCapacity()
    {
        const GameData data = loadShowcase().value();
        const Recording recording = data.replay("market-complete").value();
        Game game = data.start({.level = "market", .rulesOnly = true}).value();
        std::set<std::string> states;
        for (const Input& input : recording.inputs) {
            game.step(input);
            if (!game.events().empty() && states.insert(stateOf(game)).second) {
                const Game resumed = data.resume(game.save(), {.rulesOnly = true}).value();
                QCOMPARE(stateOf(resumed), stateOf(game));
            }
        }
        QCOMPARE_GT(states.size(), 30U);
        QCOMPARE(game.hud().completed.size(), 8U);
        QVERIFY(game.skin().positions.empty());
        VERIFY_NEAR(data.resume(game.save())->position().x, game.position().x, 0.01);
    }

    void aStoredSavedGameResumesThoughItNamesThingsThatAreGone()
    {
        const GameData data = GameData::load(sourcePath("tests/fixtures/format-1")).value();
        const Result<Game> game =
            data.resume(readFile(sourcePath("tests/fixtures/saved-games/1.json")).value());
        VERIFY_OK(game);
        QCOMPARE(stateOf(*game), "4 slots, 1 points, tracked 1; written x1 ongoing left-out "
                                 "ongoing written done staff; lying 98.00");
    }

    void aStoredRunOfDungeonsResumesAtItsDepthWithItsPurse()
    {
        const GameData data = GameData::load(sourcePath("tests/fixtures/format-1")).value();
        const Result<Game> game =
            data.resume(readFile(sourcePath("tests/fixtures/saved-games/1-dungeon.json")).value());
        VERIFY_OK(game);
        const DungeonView view = game->dungeon();
        QCOMPARE(fmt::format("{} {} {} {} {}", view.dungeon, view.depth, game->dungeonMap().seed,
                             view.coins, view.powerUps.at(0)),
                 "written 2 12 5 map");
    }

    void whatWasGivenForARequestThatHasGoneIsInTheLevelAgain()
    {
        const GameData data = GameData::load(sourcePath("tests/fixtures/format-1")).value();
        std::string saved = readFile(sourcePath("tests/fixtures/saved-games/1.json")).value();
        QCOMPARE(data.resume(saved)->items().size(), 2U);
        for (int mention = 0; mention < 2; ++mention) {
            saved.replace(saved.find("staff"), 5, "renamed");
        }
        QCOMPARE(data.resume(saved)->items().size(), 3U);
    }

    void aSavedGameThatCannotBeReadIsRefusedWithItsPlace()
    {
        const GameData data = loadShowcase().value();
        VERIFY_CONTAINS(messageOf(data.resume("{\"savedGame\": 1,\n\"held\": [3]}")), "line 2");
        VERIFY_CONTAINS(messageOf(data.resume("{\"savedGame\": 2}")), "later release");
        VERIFY_CONTAINS(messageOf(data.resume("{}")), "not a saved game");
        VERIFY_CONTAINS(messageOf(data.resume("{\"savedGame\": 1, \"level\": \"moon\"}")), "moon");
    }

    void aGameThatMovesThePlayerItselfStillPicksUpAndTheSkinFollows()
    {
        Game game = loadShowcase()->start().value();
        const WorldItem item = game.items().front();
        const Vector3 there{item.centre.x, item.centre.y - static_cast<float>(item.radius),
                            item.centre.z};
        game.stepAt(there, {.moveX = 1.0});
        QCOMPARE(game.events().at(0).type, "pickUp");
        for (int tick = 0; tick < 30; ++tick) {
            game.stepAt(there);
        }
        QCOMPARE(game.position().x, there.x);
        VERIFY_NEAR(game.skin().positions.front().x, there.x, 1.0);
        game.stepAt({NAN, 0.0F, 0.0F}, {.dropAll = true});
        QCOMPARE(game.events().at(0).type, "drop");
        QCOMPARE(game.position().x, there.x);
    }

    void shapesCombineAsTheyDoInTheEditorAndBreedOn()
    {
        const GameData data = loadShowcase().value();
        const Project project = showcaseProject().value();
        const std::vector<SlimeShape> shapes = data.shapes();
        QCOMPARE(shapes.size(), 12U);
        int authored = 0;
        for (const SlimeShape& first : shapes) {
            for (const SlimeShape& second : shapes) {
                const SlimeShape child = data.combine(first, second, 7).value();
                QCOMPARE(child.genes,
                         codeOf(genesOf(comboOf(project, {first.name, second.name}, 7))));
                QCOMPARE(child.outline.size(), 32U);
                authored += child.name.empty() ? 0 : 1;
            }
        }
        QCOMPARE(authored, 2 * 20);

        const SlimeShape stored = shapeOfGenes(shapes[0].genes).value();
        QCOMPARE_LT(stored.eyes[0].x, stored.eyes[1].x);
        QCOMPARE(data.combine(stored, shapes[1])->name, "sprout");
        QVERIFY(!data.combine({.genes = "slime2-oops"}, shapes[1]));
        QVERIFY(data.levels() == std::vector<std::string>{"market"});
    }

    void aWrongNameSaysWhatThereIs()
    {
        VERIFY_CONTAINS(messageOf(loadShowcase()->start({.level = "markt"})), "market");
        VERIFY_CONTAINS(messageOf(loadShowcase()->replay("walk")), "fence");
        VERIFY_CONTAINS(messageOf(GameData::load(sourcePath("nowhere"))), "no project here");
    }

    void aProjectWithAnErrorIsRefusedWithFilePlaceAndCause()
    {
        const TemporaryFolder folder;
        for (const auto& [path, text] : filesOf(starterProject().value())) {
            folder.write(path, text);
        }
        folder.replace("slimes/swarm.json", "\"count\": 64", "\"count\": 2");

        const std::string message = messageOf(GameData::load(folder.path()));
        VERIFY_CONTAINS(message, (folder / "slimes/swarm.json").string());
        VERIFY_CONTAINS(message, "line 23");
        VERIFY_CONTAINS(message, "from 8 to 4096");
    }
};

const Suite<RuntimeTest> suite;

} // namespace
} // namespace slimewright::runtime_test

#include "runtime_test.moc"
