#include "model/field/value_text.h"
#include "model/geometry/stage_shapes.h"
#include "tests/support/assertions.h"
#include "tests/support/editor.h"
#include "tests/support/real_input.h"

#include <QPushButton>
#include <QToolBar>

namespace slimewright::stage_course_test {
namespace {

/// Builds with the mouse alone, and plays with the keys. It only reads the editor, to know where to
/// point and when to go on.
class StageCourseTest : public QObject {
    Q_OBJECT

private slots:
    void aStageIsDrawnDugAndWiredWithTheMouseAndPlayedToItsExit()
    {
        const Project first = m_editor.document.project();
        clickOn(*m_editor.find<QToolBar>("tools").widgetForAction(
            m_editor.window.workspaces().actions().at(Workspaces::names().indexOf("Stage"))));
        QVERIFY(eventually([&] { return m_editor.window.workspaces().currentName() == "Stage"; }));
        QVERIFY(edits([&] { clickOn(m_editor.find<QPushButton>("addStage")); }));

        for (const auto step : {&StageCourseTest::drawAndDig, &StageCourseTest::placeAndWire,
                                &StageCourseTest::play}) {
            (this->*step)();
            QVERIFY(!QTest::currentTestFailed());
        }
        m_editor.document.history().setIndex(0);
        QVERIFY(m_editor.document.project() == first);
    }

private:
    /// A soft hill stands in the way, until a brush has cut through it.
    void drawAndDig()
    {
        choose("Soft hill");
        for (const glm::dvec2& point : Polygon{{2.0, -0.5}, {2.5, 3.0}, {4.5, 3.0}, {5.0, -0.5}}) {
            QVERIFY(edits([&] { clickAt(point); }));
        }
        clickAt({2.0, -0.5});
        QVERIFY(eventually([&] { return !view().pointer().level().isDrawing(); }));
        QVERIFY(ground().isSolidAt({3.5, 0.5}));

        choose("Dig");
        for (const double height : {0.4, 1.0}) {
            QVERIFY(
                edits([&] { dragBetween(view().view().toPixels({1.0, height}), {6.0, height}); }));
        }
        QVERIFY(!ground().isSolidAt({3.5, 0.1}) && ground().isSolidAt({3.5, 2.5}));

        choose("Polygon");
        for (const glm::dvec2& point : Polygon{{9.0, 3.0}, {11.0, 3.0}, {11.0, 6.0}, {9.0, 6.0}}) {
            QVERIFY(edits([&] { clickAt(point); }));
        }
        clickAt({9.0, 3.0});
        QVERIFY(eventually([&] { return !view().pointer().level().isDrawing(); }));
    }

    void placeAndWire()
    {
        // Each is clicked a little off the surface, and is set down on it.
        for (const auto& [name, place] : {std::pair("Door", glm::dvec2(10.5, 0.3)),
                                          {"Laser", {9.5, 2.8}},
                                          {"Button", {7.0, 0.3}}}) {
            choose(name);
            const glm::dvec2 point = place;
            QVERIFY(edits([&] { clickAt(point); }));
        }
        QCOMPARE(formatValue(named("Door").position), "10.5,0,0");
        QCOMPARE(formatValue(named("Laser").position), "9.5,3,0");
        QCOMPARE(std::abs(named("Laser").rotation.z), 180.0);
        QVERIFY(eventually([&] { return m_editor.document.problems().size() == 2; }));

        const QPointF plug = plugOf({named("Button")}, view().projection()).value_or(QPointF());
        QVERIFY(edits([&] { dragBetween(plug, {10.5, 1.5}); }));
        QVERIFY(edits([&] { dragBetween(plug, {9.5, 1.0}); }));
        QCOMPARE(connectionsOf(*m_editor.document.currentLevel()).size(), 2U);
        QVERIFY(eventually([&] { return m_editor.document.problems().empty(); }));
        QVERIFY(keepPicture(m_editor, "stage-built"));
    }

    void play()
    {
        const PlayController& play = m_editor.play;
        xdotool("key F5 keydown d");
        const bool hasFinished =
            eventually([&] { return shownFrame<StageFrame>(play).finishedAt.has_value(); });
        xdotool("keyup d");
        QVERIFY(hasFinished);
        QCOMPARE(shownFrame<StageFrame>(play).deaths, 0);
        QVERIFY(keepPicture(m_editor, "stage-finished"));
    }

    [[nodiscard]] StageViewport& view() const { return m_editor.window.stageView(); }
    [[nodiscard]] Ground ground() const { return Ground(*m_editor.document.currentLevel()); }

    [[nodiscard]] LevelObject named(const std::string& name) const
    {
        return *std::ranges::find(m_editor.document.currentLevel()->objects, name,
                                  &LevelObject::name);
    }

    bool edits(const std::function<void()>& action) { return makesOneStep(m_editor, action); }

    static void clickOn(QWidget& widget)
    {
        moveMouseTo(widget, widget.rect().center());
        xdotool("click 1");
    }

    void clickAt(const glm::dvec2& point) const
    {
        moveMouseTo(view(), view().view().toPixels(point).toPoint());
        xdotool("click 1");
    }

    void dragBetween(const QPointF& from, const glm::dvec2& to) const
    {
        moveMouseTo(view(), from.toPoint());
        xdotool("mousedown 1");
        moveMouseTo(view(), view().view().toPixels(to).toPoint());
        xdotool("mouseup 1");
    }

    void choose(const QString& name) const
    {
        pointAtPalette(m_editor, name);
        xdotool("click 1");
    }

    Editor m_editor{starterProject().value()};
};

const Suite<StageCourseTest> suite;

} // namespace
} // namespace slimewright::stage_course_test

#include "stage_course_test.moc"
