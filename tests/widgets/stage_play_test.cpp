#include "model/edit/stage_edits.h"
#include "tests/support/assertions.h"
#include "tests/support/editor.h"
#include "widgets/controls/plots/trace_plot.h"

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
        QVERIFY(m_editor->window.stageView().isVisible() && !session().isPlaying());

        m_editor->press("Ctrl+2");
        QCOMPARE(document().current(AssetKind::Level), "market");
        QCOMPARE(document().current(AssetKind::Slime), "swarm");
        QVERIFY(m_editor->window.view().isVisible() && m_editor->session.simulation() != nullptr);
    }

    void eitherBodyFeedsTheGraphsAndIsRecordedAsAReplayThatPlaysTheSame()
    {
        for (const char* slime : {"runaway", "contour"}) {
            document().makeCurrent(AssetKind::Slime, slime);
            const Project before = document().project();
            session().record();
            QTest::keyPress(&m_editor->window.stageView(), Qt::Key_D);
            QVERIFY(eventually([&] { return session().frame().body.centre.x > 2.0; }));
            QTest::keyRelease(&m_editor->window.stageView(), Qt::Key_D);
            session().setPaused(true);
            const StageFrame played = session().frame();
            const TraceHistory& graphs = m_editor->window.findChild<TracePlot*>()->history();
            QCOMPARE(graphs.samples().back().side.speed, played.body.measures.speed);

            session().stop();
            QVERIFY(
                eventually([&] { return document().project().replays.contains("escape-run"); }));
            QCOMPARE(document().project().replays.at("escape-run").slime, slime);
            m_editor->window.sessions().play({PlaySource::Kind::Replay, "escape-run"});
            session().seek(played.tick);
            QVERIFY(eventually([&] { return session().frame().tick == played.tick; }));
            QVERIFY(session().frame().body.outline == played.body.outline);

            document().history().undo();
            QVERIFY(document().project() == before);
        }
    }

    void anEditInMidPlayIsTakenInWithNoRestartAndThePastIsStillSafeToSeek()
    {
        session().play();
        QVERIFY(eventually([&] { return session().frame().tick > 20; }));
        const Level& stage = *document().currentLevel();
        const std::string door = std::ranges::find_if(stage.objects, isDevice<Door>)->id;
        document().perform("Delete", removeObjects(document().project(), "escape", {door}));
        QCOMPARE_GT(session().frame().tick, 20);

        session().seek(0);
        QCOMPARE(session().frame().world.devices.size(), stage.objects.size());
        QVERIFY(!m_editor->window.stageView().grab().isNull());
    }

    void aStageWithNoSlimeCanBeEditedAndSaysWhyItCannotBePlayed()
    {
        document().edit("Choose",
                        {SetField{{AssetKind::Level, "escape"}, "slime", std::string("swarm")}});
        session().play();
        QVERIFY(!session().isPlaying() && session().setup() != nullptr);
        QVERIFY(session().notice().value_or(Notice{}).text.contains("swarm"));
    }

    void aReplayOfEitherKindPlaysFromEitherKindOfLevel()
    {
        Sessions& sessions = m_editor->window.sessions();
        for (const char* replay : {"fence", "hills-complete", "escape-complete", "tour"}) {
            sessions.play({PlaySource::Kind::Replay, replay});
            QCOMPARE(sessions.isOnStage(), isOfStage(document().project(), replay));
            QCOMPARE(sessions.current().source().key, replay);
            QVERIFY(eventually([&] { return sessions.current().shownTick() > 2; }));
        }
    }

    void afterAReplayTheStageWorkspacePlaysTheStageAndAfterADeleteItTurnsToAnother()
    {
        m_editor->window.sessions().play({PlaySource::Kind::Replay, "hills-complete"});
        m_editor->press("Ctrl+3");
        m_editor->press("Ctrl+7");
        QVERIFY(session().source() == PlaySource({PlaySource::Kind::Level, "hills"}));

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
        m_editor->window.sessions().play({PlaySource::Kind::Replay, "escape-complete"});
        session().seek(0);
        StageViewport& view = m_editor->window.stageView();
        QEvent leaving(QEvent::Leave);
        QCoreApplication::sendEvent(&view, &leaving);

        // It is clear of the tools, the clock and the hints, and wider than a square of the grid.
        const auto middle = [&] {
            return view.grab({view.width() / 3, view.height() / 2, view.width() / 3, 20}).toImage();
        };
        const QImage paused = middle();
        session().setPaused(false);
        QCOMPARE(middle(), paused);

        session().setPaused(true);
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
        QVERIFY(m_editor->window.sessions().isOnStage() && !session().isPlaying());
        QVERIFY(says("Force curve", "Only a swarm"));
        QVERIFY(says("Graphs", "play it"));
        session().play();
        QVERIFY(!says("Graphs", "play it"));

        m_editor->window.sessions().play(
            {PlaySource::Kind::Dungeon, document().current(AssetKind::Dungeon)});
        QVERIFY(says("Graphs", "play it"));
    }

    void theLabPlaysAContourSlimesScenario()
    {
        document().select({AssetKind::Slime, "contour"});
        m_editor->press("Ctrl+4");
        QVERIFY(eventually(
            [&] { return m_editor->window.labPlayer().frameOf(Side::Current).has_value(); }));
        QCOMPARE(m_editor->window.labPlayer().filmOf(Side::Current)->setup.scenario, "slope");
        QVERIFY(!m_editor->window.grab().isNull());
    }

private:
    [[nodiscard]] Document& document() const { return m_editor->document; }
    [[nodiscard]] StageSession& session() const { return m_editor->window.sessions().stages(); }

    std::unique_ptr<Editor> m_editor;
};

const Suite<StagePlayTest> suite;

} // namespace
} // namespace slimewright::stage_play_test

#include "stage_play_test.moc"
