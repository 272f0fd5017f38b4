#include "model/exchange/shipped_projects.h"
#include "physics/session/replaying.h"
#include "tests/support/assertions.h"

#include <slimewright/tick_clock.h>

namespace slimewright::session_test {
namespace {

void addReplayOfEachMode()
{
    QTest::addColumn<std::string>("replay");
    QTest::addColumn<PlayMode>("mode");
    QTest::newRow("level") << std::string("fence") << PlayMode::Level;
    QTest::newRow("stage") << std::string("escape-complete") << PlayMode::Stage;
    QTest::newRow("dungeon") << std::string("caves-boss") << PlayMode::Dungeon;
}

std::vector<Input> firstInputsOf(const Project& project, const std::string& replay)
{
    std::vector<Input> inputs = project.replays.at(replay).inputForEachTick();
    inputs.resize(300);
    return inputs;
}

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void steppingOneTickAtATimeIsTheSameAsSteppingThrough_data() { addReplayOfEachMode(); }
    void steppingOneTickAtATimeIsTheSameAsSteppingThrough()
    {
        QFETCH(const std::string, replay);
        QFETCH(const PlayMode, mode);
        const Project project = showcaseProject().value();
        Session slow = startReplay(project, replay).value();
        Session quick = startReplay(project, replay).value();

        PlayEvents events;
        for (const Input& input : firstInputsOf(project, replay)) {
            slow.step(input);
            std::ranges::copy(slow.events(), std::back_inserter(events));
        }
        QVERIFY(quick.stepThrough(firstInputsOf(project, replay)) == events);
        QCOMPARE(quick.hash(), slow.hash());
        QCOMPARE(slow.mode(), mode);
        QCOMPARE(slow.frame().index(), static_cast<std::size_t>(mode));
        QCOMPARE(tickOf(slow.frame()), 300);
    }

    void aProjectThatHasNotChangedOrCannotBePlayedLeavesPlayAsItWas_data()
    {
        addReplayOfEachMode();
    }
    void aProjectThatHasNotChangedOrCannotBePlayedLeavesPlayAsItWas()
    {
        QFETCH(const std::string, replay);
        const Project project = showcaseProject().value();
        const std::vector<Input> inputs = firstInputsOf(project, replay);
        Session untouched = startReplay(project, replay).value();
        untouched.stepThrough(inputs);

        Session changed = startReplay(project, replay).value();
        changed.stepThrough(std::span(inputs).first(150));
        VERIFY_OK(changed.change(project));
        QVERIFY(!changed.change(Project{}));
        changed.stepThrough(std::span(inputs).subspan(150));
        QCOMPARE(changed.hash(), untouched.hash());
    }

    void aBlankReplayIsOfTheChoiceThatItWasMadeFrom()
    {
        const Project project = showcaseProject().value();
        for (const PlayChoice& choice :
             {choiceOfLevel(project, "market", "swarm"), choiceOfLevel(project, "hills", "contour"),
              choiceOfDungeon("caves", 41)}) {
            QVERIFY(choiceOf(project, blankReplayOf(choice, 60)) == choice);
        }
    }

    void aReplayThatNamesNoLevelOrNoSlimeIsRefused()
    {
        const Project project = showcaseProject().value();
        QCOMPARE(startReplay(project, Replay{.level = "", .slime = "swarm"}).error().cause,
                 "The replay names no level.");
        QCOMPARE(startReplay(project, Replay{.level = "market", .slime = ""}).error().cause,
                 "The replay names no slime.");
    }

    void aBlendedFrameLiesBetweenTheLastTwoTicks()
    {
        const Project project = showcaseProject().value();
        Session session = Session::start(project, choiceOfLevel(project, "market")).value();
        session.stepThrough(std::vector<Input>(30, {.moveX = 1.0}));
        const auto footOf = [](const SessionFrame& frame) {
            return std::get<LevelFrame>(frame).capsule.foot.x;
        };
        const double before = footOf(session.frame());
        session.step({.moveX = 1.0});
        const double after = footOf(session.frame());

        QCOMPARE_GT(after, before);
        VERIFY_NEAR(footOf(session.frame(0.25)), 0.75 * before + 0.25 * after, 1e-12);
    }

    void theClockRunsWholeTicksAndKeepsTheRestAsItsBlend()
    {
        TickClock clock;
        int ticks = 0;
        const auto step = [&] { return ++ticks > 0; };
        clock.advance(0.75, 1.0, step);
        QCOMPARE(ticks, 0);
        clock.advance(0.5, 1.0, step);
        QCOMPARE(ticks, 1);
        QCOMPARE(clock.blend(), 0.25);
    }

    void theClockDropsTheTimeThatAWaitingGameDoesNotUse()
    {
        TickClock clock;
        int asked = 0;
        clock.advance(10.0, 1.0, [&] { return ++asked < 0; });
        QCOMPARE(asked, 1);
        QCOMPARE(clock.blend(), 1.0);
    }
};

const Suite<SessionTest> suite;

} // namespace
} // namespace slimewright::session_test

#include "session_test.moc"
