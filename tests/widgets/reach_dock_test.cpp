#include "tests/support/courses.h"
#include "tests/support/editor.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/panels/table/table_view.h"
#include "widgets/panels/view/play_view.h"

#include <QDockWidget>
#include <QLabel>
#include <QTreeWidget>

namespace slimewright::reach_dock_test {
namespace {

/// A fig on a cliff of 2.4 m, which the baker wants.
Project cliffFruit()
{
    Market market;
    market.add(
        {.name = "Cliff", .position = {0.0, 0.0, -6.0}, .shape = Box{.size = {4.0, 2.4, 4.0}}});
    market.type("fig").place("fig", {0.0, 2.4, -6.0}).requester("Baker", {3.0, 0.0, 1.0});
    return market.request("pie", "Baker", "fig").project;
}

/// The editor with its Reach dock in front, and nothing left to work out.
class ReachEditor : public Editor {
public:
    ReachEditor()
        : Editor(cliffFruit())
    {
        press("Ctrl+2");
        find<QDockWidget>("Reach").raise();
        settle();
    }

    void settle() const
    {
        QVERIFY(eventually([&] { return window.reach().isUpToDate(); }));
    }

    void setJump(double height)
    {
        document.edit("Jump", {SetField{{AssetKind::Slime, "swarm"}, "jump.maxHeight", height}});
        settle();
    }

    void clickRow(const QString& name) const
    {
        auto& tree = find<QTreeWidget>({}, &find<QDockWidget>("Reach"));
        const QTreeWidgetItem* item = tree.findItems(name, Qt::MatchRecursive).at(0);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(item).center());
    }

    [[nodiscard]] std::string details() const
    {
        return find<QLabel>("reachDetails").text().toStdString();
    }

    [[nodiscard]] std::string problemsOfReach() const
    {
        std::string causes;
        for (const Problem& problem : document.problems()) {
            causes += problem.code == "unreachable" ? problem.details.cause : "";
        }
        return causes;
    }

    /// How much redder than blue the picture is there.
    [[nodiscard]] int rednessAt(const glm::dvec3& place) const
    {
        PlayView& view = window.view();
        const QPoint pixel = view.projection().project(place).value_or(QPointF()).toPoint();
        const QImage patch = view.grab({pixel - QPoint(6, 6), QSize(12, 12)}).toImage();
        const QColor mean =
            patch.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
        return mean.red() - mean.blue();
    }
};

class ReachDockTest : public QObject {
    Q_OBJECT

private slots:
    void aLowerJumpIsAProblemThatNamesTheMissUntilItIsUndone()
    {
        ReachEditor editor;
        QCOMPARE(editor.problemsOfReach(), "");
        editor.setJump(1.3);
        QTRY_COMPARE(editor.problemsOfReach(),
                     "fig cannot be reached: the ledge of Cliff is 0.4 m too high.");
        editor.press("Ctrl+Z");
        editor.settle();
        QTRY_COMPARE(editor.problemsOfReach(), "");
    }

    void aClickOnTheProblemShowsTheMiss()
    {
        ReachEditor editor;
        editor.find<QDockWidget>("Outliner").raise();
        editor.setJump(1.3);
        QTRY_VERIFY(!editor.problemsOfReach().empty());
        editor.find<QDockWidget>("Problems").raise();
        auto& list = editor.find<QTreeWidget>({}, &editor.find<QDockWidget>("Problems"));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.topLevelItem(0)).center());
        QVERIFY(editor.window.view().reachOverlay().isChecked());
        QCOMPARE(editor.document.soleObject()->name, "fig");
    }

    void theOverlayComesWithTheDockAndTintsWhatIsLost()
    {
        ReachEditor editor;
        QVERIFY(editor.window.view().reachOverlay().isChecked());
        editor.clickRow("fig");
        const glm::dvec3 onTheCliff(-1.2, 2.4, -5.0);
        QVERIFY(eventually([&] { return editor.rednessAt(onTheCliff) < -15; }));
        editor.setJump(1.3);
        QVERIFY(eventually([&] { return editor.rednessAt(onTheCliff) > 15; }));

        editor.press("Ctrl+Z");
        editor.settle();
        editor.find<QDockWidget>("Outliner").raise();
        QTRY_VERIFY(!editor.window.view().reachOverlay().isChecked());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 editor.choose({"Level", "Proof of Reach", "Keep"}));
    }

    void aGoalGivesItsMarginAndItsProofIsWatchedAndKept()
    {
        ReachEditor editor;
        editor.clickRow("fig");
        QCOMPARE(editor.document.soleObject()->name, "fig");
        VERIFY_CONTAINS(editor.details(), "Hardest move: mantle, with 0.");

        editor.choose({"Level", "Proof of Reach", "Watch"});
        QVERIFY(eventually(
            [&] { return latestFrame<LevelFrame>(editor.play).quests->items.front().wasFound; }));
        QVERIFY(!editor.document.isModified());

        editor.press("Esc");
        QCOMPARE(editor.play.source().key, "yard");
        editor.choose({"Level", "Proof of Reach", "Keep"});
        QVERIFY(editor.document.project().replays.contains("reach-yard-fig"));
    }

    void noGoalsRouteIsDrawnOverTheProofOfAllRequests()
    {
        ReachEditor editor;
        editor.clickRow("fig");
        editor.clickRow("Requests");
        editor.choose({"Level", "Proof of Reach", "Watch"});
        QCOMPARE(editor.play.source().key, "Proof of Requests");
        QCOMPARE(editor.document.selection().object, "");
    }

    void aRequestsDifficultyFollowsTheRealRoute()
    {
        ReachEditor editor;
        editor.press("Ctrl+5");
        editor.find<QDockWidget>("Requests").raise();
        QCoreApplication::processEvents();
        constexpr int difficulty = 6;
        const QAbstractItemModel& model = *editor.find<TableView>("requestsTable").model();
        const auto cell = [&] {
            return model.index(0, difficulty).data().toString().toStdString();
        };
        VERIFY_CONTAINS(cell(), " m, mantle");
        editor.setJump(1.3);
        QCOMPARE(cell(), "unreachable");
    }
};

const Suite<ReachDockTest> suite;

} // namespace
} // namespace slimewright::reach_dock_test

#include "reach_dock_test.moc"
