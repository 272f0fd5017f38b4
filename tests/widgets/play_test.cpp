#include "tests/support/editor.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"
#include "widgets/panels/view/play_view.h"

#include <SDL.h>

#include <QDockWidget>

namespace slimewright::play_test {
namespace {

QImage stillOf(PlayView& view)
{
    view.renderStill();
    return view.grab().toImage();
}

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void theSlimeIsAliveAndHasTheKeysWhenTheWindowOpens()
    {
        const Editor editor;
        QVERIFY(editor.runTicks(5));
        QVERIFY(editor.window.view().hasFocus());
        QVERIFY(eventually([&] { return !editor.window.view().picture().isNull(); }));
    }

    void pauseStepRestartStopAndPlayFollowTheirKeys()
    {
        Editor editor;
        QVERIFY(editor.runTicks(5));
        editor.press("F6");
        const int tick = shownFrame<LevelFrame>(editor.play).tick;
        editor.press("F7");
        editor.press("F7");
        QCOMPARE(shownFrame<LevelFrame>(editor.play).tick, tick + 2);
        editor.press("F8");
        QCOMPARE(shownFrame<LevelFrame>(editor.play).tick, 0);

        editor.press("Esc");
        QVERIFY(!editor.play.isPlaying());
        editor.press("F5");
        QVERIFY(editor.play.isPlaying() && editor.runTicks(2));
    }

    void slowMotionRunsAQuarterOfTheTicks()
    {
        Editor editor;
        editor.press("F6");
        editor.press("F8");
        editor.press("F9");
        for (int frame = 0; frame < 41; ++frame) {
            editor.play.advance(1.0 / 60.0);
        }
        QCOMPARE(shownFrame<LevelFrame>(editor.play).tick, 10);
    }

    void eachOverlayChangesThePictureAndGoesAgain()
    {
        Editor editor;
        QVERIFY(editor.runTicks(30));
        editor.press("F6");
        const QImage plain = stillOf(editor.window.view());
        for (const char* key : {"1", "2", "3", "4", "5", "7"}) {
            editor.press(key);
            QVERIFY2(stillOf(editor.window.view()) != plain, key);
            editor.press(key);
            QVERIFY2(stillOf(editor.window.view()) == plain, key);
        }
    }

    void forwardIsWhereTheCameraHasBeenDraggedToLook()
    {
        const Editor editor(starterProject().value());
        PlayView& view = editor.window.view();
        QTest::mousePress(&view, Qt::LeftButton, {}, {100, 100});
        moveMouse(view, {360, 100}, Qt::LeftButton);
        QTest::mouseRelease(&view, Qt::LeftButton);

        QTest::keyPress(&view, Qt::Key_W);
        QVERIFY(
            eventually([&] { return shownFrame<LevelFrame>(editor.play).capsule.foot.x > 1.0; }));
        VERIFY_NEAR(shownFrame<LevelFrame>(editor.play).capsule.foot.z, 0.0, 0.1);
    }

    void aKeyHeldAsTheFocusLeavesIsLetGo()
    {
        Editor editor;
        const auto state = [&] { return shownFrame<LevelFrame>(editor.play).capsule.state; };
        QTest::keyPress(&editor.window.view(), Qt::Key_W);
        QVERIFY(eventually([&] { return state() == SlimeState::Moving; }));
        editor.press("Ctrl+F");
        QVERIFY(eventually([&] { return state() == SlimeState::Idle; }));
    }

    void aReplayEndsWithTheHashThatItsExportGives()
    {
        Editor editor;
        const TemporaryFolder folder;
        editor.answerDialog("Export", (folder / "game").c_str());
        editor.press("Ctrl+E");
        const ProgramRun exported =
            runProgram("slimewright-cli", {"replay", folder / "game", "fence", "--json"});
        QCOMPARE(exported.status, 0);

        editor.choose({"Play", "Speed", "2"});
        editor.choose({"Play", "Level:", "Replay: fence"});
        QVERIFY(eventually([&] { return editor.play.notice().has_value(); }));
        QCOMPARE(editor.play.notice().value_or(Notice{}).text,
                 "ticks 593\nhash " + exported.json("hash").toString());
    }

    void aGamepadThatIsPluggedInSteersSurgesAndCharges()
    {
        const Editor editor(starterProject().value());
        const Capsule& capsule = shownFrame<LevelFrame>(editor.play).capsule;
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(device);
        QVERIFY(pad != nullptr);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 3000);
        QVERIFY(editor.runTicks(5));
        QCOMPARE(capsule.state, SlimeState::Idle);

        // Past the dead zone of a fifth, 0.6 of the stick's travel is half speed.
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -19660);
        QVERIFY(editor.runTicks(30));
        VERIFY_NEAR(capsule.velocity.z, -1.4, 0.01);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, 1);
        QVERIFY(eventually([&] { return capsule.state == SlimeState::Surging; }));
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        QVERIFY(eventually([&] { return capsule.state == SlimeState::Charging; }));

        SDL_JoystickDetachVirtual(device);
        QVERIFY(eventually([&] { return capsule.state == SlimeState::Idle; }));
    }

    void playFromHereBeginsUnderThePointerAndAnEditInAPauseAppliesWhenPlayGoesOn()
    {
        Editor editor(starterProject().value());
        PlayView& view = editor.window.view();
        editor.press("Ctrl+2");
        moveMouse(view, view.projection().project({3.0, 0.0, -2.0}).value_or(QPointF()).toPoint());
        editor.press("Shift+F5");
        editor.press("F6");
        const glm::dvec3 foot = shownFrame<LevelFrame>(editor.play).capsule.foot;
        VERIFY_NEAR(glm::distance(foot, {3.0, 0.0, -2.0}), 0.0, 0.1);

        editor.choose({"Level", "Place", "Attach point"});
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          view.projection().project(foot).value_or(QPointF()).toPoint());
        editor.press("F7");
        QCOMPARE(shownFrame<LevelFrame>(editor.play).capsule.state, SlimeState::Attached);
    }

    void turningToAnotherSlimeLeavesAReplay()
    {
        Editor editor;
        editor.choose({"Play", "Level:", "Replay: fence"});
        editor.choose({"Edit", "Add", "Swarm Slime"});
        editor.choose({"Tuning", "Preset", "Honey"});
        QCOMPARE(editor.play.source().kind, PlaySource::Kind::Level);
        QVERIFY(simulationOf<LevelSimulation>(editor.play)->slime() == editor.slime());
    }

    void aFloatedViewportKeepsTheKeys()
    {
        const Editor editor;
        editor.find<QDockWidget>("Viewport").setFloating(true);
        QVERIFY(eventually([&] { return editor.window.view().hasFocus(); }));
    }

    void aBlowUpIsNamedAndOneKeyRestarts()
    {
        Project project = starterProject().value();
        project.slimes.at("swarm").swarm().forces = {
            .frequency = 0.05, .dampingRatio = 0.0, .swirl = 50.0, .leash = 0.0};
        Editor editor(project);
        editor.press("F6");
        while (!editor.play.notice() && shownFrame<LevelFrame>(editor.play).tick < 3600) {
            editor.play.stepOnce();
        }
        QCOMPARE(editor.play.notice().value_or(Notice{}).heading, "The slime has blown up");

        editor.press("F8");
        QVERIFY(!editor.play.notice());
    }
};

const Suite<PlayTest> suite;

} // namespace
} // namespace slimewright::play_test

#include "play_test.moc"
