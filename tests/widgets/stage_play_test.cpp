#include "model/edit/stage_edits.h"
#include "tests/support/assertions.h"
#include "tests/support/editor.h"
#include "widgets/controls/plots/trace_plot.h"
#include "widgets/workspaces/lab/lab_workspace.h"

#include <QLabel>

namespace slimewright::stage_play_test {
namespace {

class StagePlayTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_editor = std::make_unique<Editor>();
        m_editor->press("Ctrl+7");
    }

    void cleanup() { m_editor.reset(); }

    void theWorkspacesTurnToAStageWithItsSlimeAndBackToALevel()
    {
        QCOMPARE(document().current(AssetKind::Level), "escape");
        QCOMPARE(document().current(AssetKind::Slime), "runaway");
        QVERIFY(m_editor->window.stageView().isVisible() && !play().isPlaying());

        m_editor->press("Ctrl+2");
        QCOMPARE(document().current(AssetKind::Level), "market");
        QCOMPARE(document().current(AssetKind::Slime), "swarm");
        QVERIFY(m_editor->window.view().isVisible() &&
                simulationOf<LevelSimulation>(m_editor->play) != nullptr);
    }

    void eitherBodyFeedsTheGraphsAndIsRecordedAsAReplayThatPlaysTheSame()
    {
        for (const char* slime : {"runaway", "contour"}) {
            document().makeCurrent(AssetKind::Slime, slime);
            const Project before = document().project();
            play().record();
            QTest::keyPress(&m_editor->window.stageView(), Qt::Key_D);
            QVERIFY(eventually([&] { return shownFrame<StageFrame>(play()).body.centre.x > 2.0; }));
            QTest::keyRelease(&m_editor->window.stageView(), Qt::Key_D);
            play().setPaused(true);
            const StageFrame played = shownFrame<StageFrame>(play());
            const TraceHistory& graphs = m_editor->window.findChild<TracePlot*>()->history();
            QCOMPARE(graphs.samples().back().side.speed, played.body.measures.speed);

            play().stop();
            QVERIFY(
                eventually([&] { return document().project().replays.contains("escape-run"); }));
            QCOMPARE(document().project().replays.at("escape-run").slime, slime);
            m_editor->play.play({PlaySource::Kind::Replay, "escape-run"});
            play().seek(played.tick);
            QVERIFY(eventually([&] { return shownFrame<StageFrame>(play()).tick == played.tick; }));
            QVERIFY(shownFrame<StageFrame>(play()).body.outline == played.body.outline);

            document().history().undo();
            QVERIFY(document().project() == before);
        }
    }

    void anEditInMidPlayIsTakenInWithNoRestartAndThePastIsStillSafeToSeek()
    {
        play().play();
        QVERIFY(eventually([&] { return shownFrame<StageFrame>(play()).tick > 20; }));
        const Level& stage = *document().currentLevel();
        const std::string door = std::ranges::find_if(stage.objects, isDevice<Door>)->id;
        document().perform("Delete", removeObjects(document().project(), "escape", {door}));
        QCOMPARE_GT(shownFrame<StageFrame>(play()).tick, 20);

        play().seek(0);
        QCOMPARE(shownFrame<StageFrame>(play()).world.devices.size(), stage.objects.size());
        QVERIFY(!m_editor->window.stageView().grab().isNull());
    }

    void aStageWithNoSlimeCanBeEditedAndSaysWhyItCannotBePlayed()
    {
        document().edit("Choose",
                        {SetField{{AssetKind::Level, "escape"}, "slime", std::string("swarm")}});
        play().play();
        QVERIFY(!play().isPlaying() && play().session() != nullptr);
        QVERIFY(play().notice().value_or(Notice{}).text.contains("swarm"));
    }

    void aReplayOfEitherKindPlaysFromEitherKindOfLevel()
    {
        PlayController& play = m_editor->play;
        for (const char* replay : {"fence", "hills-complete", "escape-complete", "tour"}) {
            play.play({PlaySource::Kind::Replay, replay});
            QCOMPARE(play.mode() == PlayMode::Stage,
                     hasStage(document().project(), document().project().replays.at(replay).level));
            QCOMPARE(play.source().key, replay);
            QVERIFY(eventually([&] { return play.shownTick() > 2; }));
        }
    }

    void afterAReplayTheStageWorkspacePlaysTheStageAndAfterADeleteItTurnsToAnother()
    {
        m_editor->play.play({PlaySource::Kind::Replay, "hills-complete"});
        m_editor->press("Ctrl+3");
        m_editor->press("Ctrl+7");
        QVERIFY(play().source() == PlaySource({PlaySource::Kind::Level, "hills"}));

        document().perform("Add", addStage(document().project()));
        document().perform("Delete",
                           removeAsset(document().project(), document().selection()).value());
        QVERIFY(eventually([&] { return document().current(AssetKind::Level) == "escape"; }));
    }

    void aDuplicateLandsBesideItsOriginal()
    {
        const LevelObject door =
            *std::ranges::find_if(document().currentLevel()->objects, isDevice<Door>);
        document().selectObjects({door.id});
        m_editor->press("Ctrl+D");
        const LevelObject* copy = document().soleObject();
        QVERIFY(copy != nullptr && copy->id != door.id);
        VERIFY_NEAR(glm::distance(copy->position, door.position + glm::dvec3(1.0, 0.0, 0.0)), 0.0,
                    1e-6);
    }

    void aPausedReplayLooksAsItDidInPlayUntilSomethingIsPickedUp()
    {
        m_editor->play.play({PlaySource::Kind::Replay, "escape-complete"});
        play().seek(0);
        StageViewport& view = m_editor->window.stageView();
        QEvent leaving(QEvent::Leave);
        QCoreApplication::sendEvent(&view, &leaving);

        // It is clear of the tools, the clock and the hints, and wider than a square of the grid.
        const auto middle = [&] {
            return view.grab({view.width() / 3, view.height() / 2, view.width() / 3, 20}).toImage();
        };
        const QImage paused = middle();
        play().setPaused(false);
        QCOMPARE(middle(), paused);

        play().setPaused(true);
        document().selectObjects(
            {std::ranges::find_if(document().currentLevel()->objects, isDevice<Exit>)->id});
        QVERIFY(middle() != paused);
    }

    void theTuningDocksSayWhyTheyHaveNothingToShow()
    {
        const auto says = [&](const char* dock, const char* words) {
            return std::ranges::any_of(
                m_editor->find<QWidget>(dock).findChildren<QLabel*>(), [&](const QLabel* label) {
                    return label->isVisible() && label->text().contains(words);
                });
        };
        m_editor->press("Ctrl+1");
        QVERIFY(m_editor->play.mode() == PlayMode::Stage && !play().isPlaying());
        QVERIFY(says("Force curve", "Only a swarm"));
        QVERIFY(says("Graphs", "play it"));
        play().play();
        QVERIFY(!says("Graphs", "play it"));

        m_editor->play.play({PlaySource::Kind::Dungeon, document().current(AssetKind::Dungeon)});
        QVERIFY(says("Graphs", "play it"));
    }

    void theLabPlaysAContourSlimesScenario()
    {
        document().select({AssetKind::Slime, "contour"});
        m_editor->press("Ctrl+4");
        QVERIFY(eventually([&] {
            return m_editor->window.workspaces()
                .get<LabWorkspace>()
                .player()
                .frameOf(Side::Current)
                .has_value();
        }));
        QCOMPARE(m_editor->window.workspaces()
                     .get<LabWorkspace>()
                     .player()
                     .filmOf(Side::Current)
                     ->setup.scenario,
                 "slope");
        QVERIFY(!m_editor->window.grab().isNull());
    }

private:
    [[nodiscard]] Document& document() const { return m_editor->document; }
    [[nodiscard]] PlayController& play() const { return m_editor->play; }

    std::unique_ptr<Editor> m_editor;
};

const Suite<StagePlayTest> suite;

} // namespace
} // namespace slimewright::stage_play_test

#include "stage_play_test.moc"
