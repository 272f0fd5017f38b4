#include "model/exchange/shipped_projects.h"
#include "tests/support/assertions.h"
#include "widgets/editing/tools/level_commands.h"
#include "widgets/editing/tools/level_pointer.h"

#include <QAction>

namespace slimewright::level_pointer_test {
namespace {

/// The tools on a level, with a made-up camera and no window.
struct Bench {
    explicit Bench(const std::vector<LevelObject>& objects)
    {
        Project project = starterProject().value();
        project.levels.at("flat").objects.front().isLocked = true;
        project.levels.at("flat").objects.back().position.x = -9.0;
        std::ranges::copy(objects, std::back_inserter(project.levels.at("flat").objects));
        const auto follow = [this] {
            scene.follow(*document.currentLevel(), document.project(), false);
        };
        QObject::connect(&document, &Document::changed, follow);
        document.openUntitled(project);
        follow();
    }

    [[nodiscard]] Projection projection() const { return {camera, {1000.0, 700.0}}; }

    [[nodiscard]] QPointF pixelOf(const glm::dvec3& place) const
    {
        return projection().project(place).value_or(QPointF());
    }

    [[nodiscard]] const LevelObject& object(const std::string& id) const
    {
        return scene.find(id)->object;
    }
    [[nodiscard]] const Spline& rail() const { return std::get<Spline>(object("rail").shape); }

    void drag(const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers = {})
    {
        pointer.press({projection(), from, modifiers});
        pointer.drag({projection(), 0.5 * (from + to), modifiers});
        pointer.drag({projection(), to, modifiers});
        pointer.release({projection(), to, modifiers});
    }

    void drag(const glm::dvec3& from, const glm::dvec3& to, Qt::KeyboardModifiers modifiers = {})
    {
        drag(pixelOf(from), pixelOf(to), modifiers);
    }
    void click(const glm::dvec3& place, Qt::KeyboardModifiers modifiers = {})
    {
        drag(place, place, modifiers);
    }

    /// A place on the gizmo, that fraction of an arrow's length from its pivot.
    [[nodiscard]] glm::dvec3 onGizmo(const glm::dvec3& fraction) const
    {
        const glm::dvec3 pivot = pointer.gizmo().value_or(Gizmo{}).pivot;
        return pivot + fraction * (Gizmo::pixels / projection().scaleAt(pivot));
    }

    void use(const QString& text) const
    {
        for (QAction* action :
             settings.actions() + commands.editing() + commands.arranging() + commands.special()) {
            if (action->text().remove('&').startsWith(text)) {
                action->trigger();
                return;
            }
        }
    }

    CameraPose camera{.eye = {4.0, 7.0, 10.0}};
    Document document;
    LevelScene scene;
    ToolSettings settings;
    LevelCommands commands{document, nullptr};
    LevelPointer pointer{document, scene, settings};
};

LevelObject boxNamed(const std::string& id, double x)
{
    return {.id = id, .position = {x, 0.0, 0.0}, .shape = Box{}};
}

LevelObject rail()
{
    return {.id = "rail",
            .position = {-4.0, 1.0, 0.0},
            .shape = Spline{{{}, {{4.0, 0.0, 0.0}}, {{8.0, 0.0, 0.0}}}}};
}

class LevelPointerTest : public QObject {
    Q_OBJECT

private slots:
    void everyObjectOfALargeLevelFollowsAMoveAndKeepsItsTrianglesWhenGrouped()
    {
        std::vector<LevelObject> boxes;
        Ids ids;
        for (int index = 0; index < 900; ++index) {
            boxes.push_back(boxNamed(std::to_string(index), 2.0 * index));
            ids.insert(boxes.back().id);
        }
        Bench bench(boxes);
        const Project& project = bench.document.project();
        bench.document.edit("Lift",
                            transformObjects(project, "flat", ids, {.shift = {0.0, 7.0, 0.0}}));
        for (const std::string& id : ids) {
            VERIFY_NEAR(bench.scene.find(id)->figure->bounds.low.y, 7.0, 1e-4);
        }
        // A second move shares the same triangles, and a ray finds them where they now are.
        const Figure* source = &bench.scene.find("5")->figure->source();
        bench.document.edit("Lift",
                            transformObjects(project, "flat", ids, {.shift = {0.0, 2.0, 0.0}}));
        QCOMPARE(&bench.scene.find("5")->figure->source(), source);
        const glm::dvec3 below = bench.object("5").position - worldUp;
        VERIFY_NEAR(bench.scene.surfaceAlong({below, worldUp}, {}).value_or(Spot{}).position.y, 9.0,
                    1e-4);

        const std::shared_ptr<const Figure> figure = bench.scene.find("5")->figure;
        bench.document.perform("Group", groupObjects(project, "flat", ids));
        QVERIFY(!bench.object("5").parent.empty() && bench.scene.find("5")->figure == figure);
    }

    void aClickAShiftClickAndABoxSelectAndALockedFloorDoesNot()
    {
        Bench bench({boxNamed("a", -3.0), boxNamed("b", 0.0), boxNamed("c", 3.0)});
        bench.click({-3.2, 1.0, 0.2});
        bench.click({3.2, 1.0, 0.2}, Qt::ShiftModifier);
        QVERIFY(bench.document.selectedObjects() == Ids({"a", "c"}));
        bench.click({0.0, 0.0, 4.0});
        QVERIFY(bench.document.selectedObjects().empty());
        bench.drag(glm::dvec3(-1.5, 2.5, 0.0), {5.0, 0.0, 1.5});
        QVERIFY(bench.document.selectedObjects() == Ids({"b", "c"}));
    }

    void whatIsHiddenIsNotPickedAndAGroupIsPickedWhole()
    {
        Bench bench({boxNamed("a", -3.0), boxNamed("b", 3.0)});
        bench.document.selectObjects({"a", "b"});
        bench.use("Group");
        const Ids group = bench.document.selectedObjects();
        bench.use("Hide");
        bench.click({3.0, 1.0, 0.0});
        QVERIFY(bench.document.selectedObjects().empty());

        bench.document.history().undo();
        bench.document.selectObjects({});
        bench.click({3.0, 1.0, 0.0});
        QVERIFY(bench.document.selectedObjects() == group);
        bench.pointer.doubleClick({bench.projection(), bench.pixelOf({3.0, 1.0, 0.0})});
        QVERIFY(bench.document.selectedObjects() == Ids{"b"});
    }

    void theGizmoIsTheSameSizeNearAndFar()
    {
        const Gizmo gizmo;
        for (const double distance : {2.0, 200.0}) {
            const Projection projection({.eye = {0.0, 0.0, distance}}, {1000.0, 700.0});
            QVERIFY(gizmo.partAt(projection, {500.0 + Gizmo::pixels, 350.0}) == GizmoPart{});
            QVERIFY(!gizmo.partAt(projection, {500.0 + 1.3 * Gizmo::pixels, 350.0}));
        }
    }

    void anArrowMovesAlongItsAxisToTheGridOrWithCtrlFreelyAsOneStep()
    {
        Bench bench({boxNamed("a", 0.1)});
        bench.document.selectObjects({"a"});
        bench.drag(bench.onGizmo({0.9, 0.0, 0.0}),
                   bench.onGizmo({0.9, 0.0, 0.0}) + glm::dvec3(1.97, 0.0, 0.0));
        QVERIFY(bench.object("a").position == glm::dvec3(2.0, 0.0, 0.0));
        QCOMPARE(bench.document.history().count(), 1);

        bench.drag(bench.onGizmo({0.0, 0.0, 0.9}),
                   bench.onGizmo({0.0, 0.0, 0.9}) + glm::dvec3(0.0, 0.0, 0.57),
                   Qt::ControlModifier);
        QVERIFY(bench.object("a").position == glm::dvec3(2.0, 0.0, 0.57));
    }

    void aRingTurnsByTheAngleStepAndOwnAxesThenFollowTheObject()
    {
        Bench bench({boxNamed("a", 0.0)});
        bench.document.selectObjects({"a"});
        bench.use("Rotate");
        bench.drag(bench.onGizmo(0.9 * directionOf(-2.3)),
                   bench.onGizmo(directionOf(-2.3 + glm::radians(87.0))));
        QVERIFY(bench.object("a").rotation == glm::dvec3(0.0, 90.0, 0.0));

        bench.use("Move");
        bench.use("Use the Object's Own");
        bench.pointer.press({bench.projection(), bench.pixelOf(bench.onGizmo({0.0, 0.0, -1.0}))});
        for (const char* key : {"1", ",", "6", "\b", "5", "\r"}) {
            bench.pointer.type(key);
        }
        QVERIFY(bench.object("a").position == glm::dvec3(0.0, 0.0, -1.5));
    }

    void scalingSeveralSpreadsThemAboutTheirMiddle()
    {
        Bench bench({boxNamed("a", -1.0), boxNamed("b", 1.0)});
        bench.document.selectObjects({"a", "b"});
        bench.use("Scale");
        bench.drag(bench.onGizmo({1.0, 0.0, 0.0}), bench.onGizmo({2.0, 0.0, 0.0}));
        QCOMPARE(bench.object("b").position.x, 2.0);
        QVERIFY(std::get<Box>(bench.object("b").shape).size == glm::dvec3(2.0, 1.0, 1.0));
    }

    void draggingAFaceOfAVolumeLeavesTheOppositeOne()
    {
        Bench bench(
            {{.id = "volume", .position = {0.0, 1.0, 0.0}, .shape = VolumeBox{{4.0, 2.0, 1.0}}}});
        bench.document.selectObjects({"volume"});
        bench.drag(glm::dvec3(-2.0, 2.0, 0.0), {-3.45, 2.0, 0.0});
        QVERIFY(std::get<VolumeBox>(bench.object("volume").shape).size ==
                glm::dvec3(5.5, 2.0, 1.0));
        QCOMPARE(bench.object("volume").position.x + 5.5 / 2.0, 2.0);
    }

    void aSelectedObjectIsDraggedOntoAnotherAndInTheTopViewKeepsItsHeight()
    {
        Bench bench(
            {boxNamed("a", -3.0),
             {.id = "table", .position = {3.0, 0.0, 0.0}, .shape = Box{.size = {4.0, 2.0, 4.0}}}});
        bench.document.selectObjects({"a"});
        const QPointF grip = bench.pixelOf({-3.35, 0.85, 0.5}) - bench.pixelOf({-3.0, 0.0, 0.0});
        bench.drag(bench.pixelOf({-3.0, 0.0, 0.0}) + grip, bench.pixelOf({3.0, 2.0, 1.0}) + grip);
        QVERIFY(bench.object("a").position == glm::dvec3(3.0, 2.0, 1.0));

        bench.camera = {.eye = {0.0, 20.0, 1e-4}, .isOrthographic = true};
        bench.drag(glm::dvec3(2.7, 3.0, 0.7), {-2.3, 3.0, 2.7});
        QVERIFY(bench.object("a").position == glm::dvec3(-2.0, 2.0, 3.0));
    }

    void insertingAPointUndoRedoAndUndoGiveTheFirstBytes()
    {
        Bench bench({rail()});
        const Files first = filesOf(bench.document.project());
        bench.click({-2.0, 1.0, 0.0});
        bench.click({2.5, 1.0, 0.0});
        VERIFY_NEAR(glm::distance(bench.rail().points.at(2).position, {6.5, 0.0, 0.0}), 0.0, 0.01);

        bench.document.history().undo();
        bench.document.history().redo();
        QCOMPARE(bench.rail().points.size(), 4U);
        bench.document.history().undo();
        QVERIFY(filesOf(bench.document.project()) == first);
    }

    void aPointDeletedElsewhereLeavesNothingStaleToDrag()
    {
        Bench bench({rail()});
        bench.document.selectObjects({"rail"});
        bench.click({4.0, 1.0, 0.0});
        const glm::dvec3 arrow = bench.onGizmo({0.0, 0.8, 0.0});
        QVERIFY(bench.document.selectedPoints().indices == std::set<std::size_t>{2});

        const SplinePoints left = {bench.rail().points[0], bench.rail().points[1]};
        bench.document.edit("Delete", {SetField{bench.document.selection(), "points", left}});
        QVERIFY(bench.document.selectedPoints().indices.empty());
        bench.drag(arrow, arrow + worldUp);
        QVERIFY(bench.rail().points == left);
    }

    void aClickOnAnOpenEndsGizmoExtendsTheSplineAndADragMovesTheEnd()
    {
        Bench bench({rail()});
        bench.document.selectObjects({"rail"});
        bench.click({4.0, 1.0, 0.0});
        bench.drag(bench.onGizmo({0.0, 0.8, 0.0}), bench.onGizmo({0.0, 0.8, 0.0}) + worldUp);
        QCOMPARE(bench.rail().points.size(), 3U);
        QCOMPARE(bench.rail().points[2].position.y, 1.0);
        bench.click(bench.onGizmo({0.8, 0.0, 0.0}));
        QCOMPARE(bench.rail().points.size(), 4U);
    }

    void eitherEndExtendsAndBoxedPointsMoveTogether()
    {
        Bench bench({rail()});
        bench.document.selectObjects({"rail"});
        bench.click({-4.0, 1.0, 0.0});
        bench.click({-4.0, 0.0, 4.0});
        QVERIFY(bench.rail().points.front().position == glm::dvec3(0.0, -0.75, 4.0));

        bench.pointer.escape();
        bench.drag(glm::dvec3(-1.0, 3.0, 0.0), {6.0, 0.0, 1.0});
        bench.drag(bench.onGizmo({0.0, 0.9, 0.0}), bench.onGizmo({0.0, 0.9, 0.0}) + worldUp);
        QCOMPARE(bench.rail().points[1].position.y, 0.0);
        QCOMPARE(bench.rail().points[2].position.y, 1.0);
        QCOMPARE(bench.rail().points[3].position.y, 1.0);
    }

    void aSplineIsSplitAtAPointAndJoinedAgain()
    {
        Bench bench({rail()});
        bench.document.selectObjects({"rail"});
        bench.click({0.0, 1.0, 0.0});
        bench.use("Split");
        QCOMPARE(bench.rail().points.size(), 2U);

        bench.document.selectObjects({"rail", bench.document.selection().object});
        bench.use("Join");
        QCOMPARE(bench.rail().points.size(), 3U);
        QCOMPARE(bench.document.currentLevel()->objects.size(), 3U);
    }
};

const Suite<LevelPointerTest> suite;

} // namespace
} // namespace slimewright::level_pointer_test

#include "level_pointer_test.moc"
