#include "tests/support/editor.h"
#include "tests/support/temporary_folder.h"
#include "widgets/controls/plots/curve_plot.h"
#include "widgets/controls/plots/trace_plot.h"

namespace slimewright::plots_test {
namespace {

class PlotsTest : public QObject {
    Q_OBJECT

private slots:
    void theBandsFollowTheStates()
    {
        const std::vector<TraceSample> samples = {{1.0, SlimeState::Idle},
                                                  {2.0, SlimeState::Idle},
                                                  {3.0, SlimeState::Charging},
                                                  {4.0, SlimeState::Airborne}};
        const std::vector<StateBand> bands = bandsOf(samples);
        QCOMPARE(bands.size(), 3U);
        QCOMPARE(bands[1].state, SlimeState::Charging);
        QCOMPARE(bands[1].from, bands[0].to);
        QCOMPARE(bands[1].to - bands[1].from, 1.0);
    }

    void pausedGraphsHoldStillWhileTheGameGoesOnAndMissNothing()
    {
        Editor editor;
        const auto& plot = editor.find<TracePlot>();
        QVERIFY(editor.runTicks(5));
        editor.press("G");
        const double held = plot.history().lastSeconds();
        QVERIFY(editor.runTicks(5));
        QCOMPARE(plot.history().lastSeconds(), held);

        editor.press("G");
        QCOMPARE(std::ssize(plot.history().samples()), shownFrame<LevelFrame>(editor.play).tick);
    }

    void theWheelZoomsAndThePointerReadsTheValuesUnderIt()
    {
        Editor editor;
        auto& plot = editor.find<TracePlot>();
        editor.play.setPaused(true);
        while (shownFrame<LevelFrame>(editor.play).seconds < 8.0) {
            editor.play.stepOnce();
        }
        QCoreApplication::processEvents();

        // There are three graphs to a row, so this is near the middle of the first.
        moveMouse(surfaceOf(plot), {plot.width() / 6 + 10, plot.height() / 4});
        VERIFY_NEAR(plot.readout()->seconds, 4.0, 1.0);
        VERIFY_NEAR(plot.readout()->measures.height, 0.63, 0.08);

        turnWheel(plot, 3);
        QCOMPARE_LT(plot.viewLength(), 5.0);
        QTest::mouseDClick(&surfaceOf(plot), Qt::LeftButton);
        QCOMPARE(plot.viewLength(), 8.0);
    }

    void theGraphsAreExportedAsCsvPngAndPdf()
    {
        Editor editor;
        const TemporaryFolder folder;
        QVERIFY(editor.runTicks(10));
        editor.press("F6");
        editor.answerDialog("Save", (folder / "run").c_str());
        editor.choose({"Tuning", "Export the Graphs", "CSV"});
        editor.answerDialog("Save", (folder / "run").c_str());
        editor.choose({"Tuning", "Export the Graphs", "PNG"});
        editor.answerDialog("Save", (folder / "run").c_str());
        editor.choose({"Tuning", "Export the Graphs", "PDF"});

        const std::string csv = contentsOf(folder.path()).at("run.csv");
        QCOMPARE(std::ranges::count(csv, '\n'), shownFrame<LevelFrame>(editor.play).tick + 1);
        QCOMPARE(QImage((folder / "run.png").c_str()).size(), QSize(1800, 900));
        QVERIFY(contentsOf(folder.path()).at("run.pdf").starts_with("%PDF"));
    }

    void draggingAPointEditsTheCurveAsOneStep()
    {
        Editor editor;
        auto& plot = editor.find<CurvePlot>();
        QVERIFY(editor.runTicks(10));
        const QPoint goal = plot.placeOf({1.5, 0.5}).toPoint();
        QTest::mousePress(&surfaceOf(plot), Qt::LeftButton, {},
                          plot.placeOf({1.2, 1.25}).toPoint());
        moveMouse(surfaceOf(plot), goal - QPoint(9, 9), Qt::LeftButton);
        moveMouse(surfaceOf(plot), goal, Qt::LeftButton);
        QTest::mouseRelease(&surfaceOf(plot), Qt::LeftButton, {}, goal);

        const CurvePoint point =
            simulationOf<LevelSimulation>(editor.play)->slime().response.pullCurve.points.at(2);
        VERIFY_NEAR(point.x, 1.5, 0.02);
        VERIFY_NEAR(point.y, 0.5, 0.02);
        QCOMPARE(editor.document.history().count(), 1);
    }

    void aDoubleClickAddsAPointAndARightClickRemovesIt()
    {
        const Editor editor;
        auto& plot = editor.find<CurvePlot>();
        QVERIFY(editor.runTicks(10));
        const QPoint place = plot.placeOf({1.8, 0.4}).toPoint();

        QTest::mouseDClick(&surfaceOf(plot), Qt::LeftButton, {}, place);
        VERIFY_NEAR(editor.slime().response.pullCurve.at(1.8), 0.4, 0.04);
        QTest::mouseClick(&surfaceOf(plot), Qt::RightButton, {}, place);
        QVERIFY(editor.slime() == SwarmSlime{});
    }
};

const Suite<PlotsTest> suite;

} // namespace
} // namespace slimewright::plots_test

#include "plots_test.moc"
