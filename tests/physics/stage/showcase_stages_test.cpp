#include "model/exchange/shipped_projects.h"
#include "physics/session/replaying.h"
#include "tests/support/assertions.h"
#include "tests/support/temporary_folder.h"

#include <slimewright/game_data.h>

#include <set>

namespace slimewright::showcase_stages_test {
namespace {

GameData showcaseData()
{
    return GameData::load(sourcePath("projects/showcase")).value();
}

/// Plays it as a game would, and gives its events' types, with the kinds of what they are about.
std::set<std::string> eventsOf(Game& game, const Recording& recording)
{
    std::set<std::string> events;
    for (const Input& input : recording.inputs) {
        game.step(input);
        for (const Event& event : game.events()) {
            const std::vector<StageObject> objects = game.stage().objects;
            const auto subject = std::ranges::find(objects, event.subject, &StageObject::id);
            events.insert(event.type + (subject != objects.end() ? " " + subject->kind : ""));
        }
    }
    return events;
}

class ShowcaseStagesTest : public QObject {
    Q_OBJECT

private slots:
    void theEscapeIsFinishedByShrinkingFlippingAndEveryKindOfSwitch()
    {
        const Recording recording = showcaseData().replay("escape-complete").value();
        Game game = showcaseData().start(recording.setup).value();
        const std::set<std::string> events = eventsOf(game, recording);
        for (const char* wanted :
             {"shrink", "flip", "switchOn button", "switchOn weightedButton", "switchOn lever",
              "switchOn timer", "checkpoint checkpoint", "exitReached exit"}) {
            QVERIFY2(events.contains(wanted), wanted);
        }
        QVERIFY(!events.contains("respawn") && game.stage().hasFinished);
        QCOMPARE(game.hash(), outcomeOfReplay(showcaseProject().value(), "escape-complete")->hash);

        const std::vector<StageObject> objects = game.stage().objects;
        for (const char* kind : {"spikes", "laser", "turret", "camera", "crate", "platform"}) {
            QVERIFY2(std::ranges::count(objects, kind, &StageObject::kind) > 0, kind);
        }
    }

    void theHillsAreFinishedByDiggingAndRaisingAndTheGameSeesTheGroundChange()
    {
        const Recording recording = showcaseData().replay("hills-complete").value();
        Game game = showcaseData().start(recording.setup).value();
        const int version = game.stage().groundVersion;
        const auto softOutlines = [&] {
            const std::vector<StageGround> ground = game.ground();
            return std::ranges::find_if(ground, &StageGround::isSoft)->outlines;
        };
        const std::size_t corners = softOutlines().front().size();

        const std::set<std::string> events = eventsOf(game, recording);
        QVERIFY(events.contains("dig") && events.contains("raise") &&
                events.contains("exitReached exit"));
        QVERIFY(!events.contains("respawn"));
        QCOMPARE_NE(game.stage().groundVersion, version);
        QCOMPARE_NE(softOutlines().front().size(), corners);
    }

    void aGameSavesAtTheCheckpointAndResumesThere()
    {
        const GameData data = showcaseData();
        QVERIFY(data.stages() == std::vector<std::string>({"escape", "hills"}));
        Recording recording = data.replay("escape-complete").value();
        recording.inputs.resize(600);
        Game game = data.start(recording.setup).value();
        QVERIFY(eventsOf(game, recording).contains("checkpoint checkpoint"));

        const Game resumed = data.resume(game.save()).value();
        QVERIFY(resumed.isStage());
        VERIFY_NEAR(resumed.position().x, 25.3, 0.05);
        QCOMPARE_GT(resumed.stage().slime.outline.size(), 30U);
    }

    void aSlimeOfTheWrongBodyIsRefusedWithTheReason()
    {
        VERIFY_CONTAINS(messageOf(showcaseData().start({.level = "hills", .slime = "swarm"})),
                        "ring");
        VERIFY_CONTAINS(messageOf(showcaseData().start({.level = "market", .slime = "contour"})),
                        "swarm");
    }
};

const Suite<ShowcaseStagesTest> suite;

} // namespace
} // namespace slimewright::showcase_stages_test

#include "showcase_stages_test.moc"
