#include "model/exchange/shipped_projects.h"
#include "physics/play/project_play.h"
#include "tests/support/assertions.h"
#include "tests/support/temporary_folder.h"

#include <slimewright/game_data.h>

namespace slimewright {
namespace {

Result<GameData> loadShowcase()
{
    return GameData::load(sourcePath("projects/showcase"));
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
        QCOMPARE(game.hash(),
                 playToEnd(setUpReplay(showcaseProject().value(), "fence").value()).hash);
    }

    void theReplayTourGetsAboutTheMarketInEveryWay()
    {
        const Playback tour = setUpReplay(showcaseProject().value(), "tour").value();
        Simulation simulation(tour.setup);
        std::set<Grip::Kind> grips;
        bool hasMantled = false;
        for (const Input& input : tour.inputs) {
            simulation.step(input);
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
        VERIFY_CONTAINS(message, "line 21");
        VERIFY_CONTAINS(message, "from 8 to 1024");
    }
};

const Suite<RuntimeTest> suite;

} // namespace
} // namespace slimewright

#include "runtime_test.moc"
