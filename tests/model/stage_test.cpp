#include "model/check/check_project.h"
#include "model/edit/stage_edits.h"
#include "model/exchange/shipped_projects.h"
#include "model/format/project_files.h"
#include "model/geometry/ground.h"
#include "model/geometry/random.h"
#include "model/geometry/stage_shapes.h"
#include "tests/support/assertions.h"
#include "tests/support/stages.h"

#include <algorithm>
#include <cmath>

namespace slimewright::stage_test {
namespace {

Project projectWith(TestStage stage)
{
    Project project = starterProject().value();
    project.levels["yard"] = stage.add<Exit>("exit", {30.0, 0.0}).level;
    return project;
}

/// Such as "door-never-opens door".
std::string problemsOf(const Project& project)
{
    std::string text;
    for (const Problem& problem : checkProject(project)) {
        text += (text.empty() ? "" : ", ") + problem.code + " " + problem.address.object;
    }
    return text;
}

/// A closed room, with a wall across it that leaves a gap so high at its foot.
TestStage roomWithGap(double height, bool isSoft = false)
{
    return TestStage()
        .box({-10.0, 5.0}, {60.0, 6.0})
        .box({-10.0, 0.0}, {-9.0, 5.0})
        .box({59.0, 0.0}, {60.0, 5.0})
        .box({10.0, height}, {12.0, 5.0}, isSoft);
}

class StageTest : public QObject {
    Q_OBJECT

private slots:
    void digsInALongOutlineTakeOutJustTheirOwnArea()
    {
        // A saw of 2,000 teeth, each 0.5 m wide and 1 m high, on a slab 10 m deep.
        Polygon outline = {{0.0, -10.0}, {1000.0, -10.0}};
        for (int corner = 4000; corner >= 0; --corner) {
            outline.emplace_back(0.25 * corner, corner % 2);
        }
        Ground ground(TestStage().terrain(outline, true).level);
        const auto dig = [&](const glm::dvec2& low, const glm::dvec2& high) {
            return ground.dig({rectangleBetween(low, high)});
        };
        const auto measures = [&] {
            const Region region = ground.patches().front()->region.whole();
            return QString("%1 outlines, %2 m2").arg(region.size()).arg(areaOf(region), 0, 'f', 3);
        };
        QCOMPARE(measures(), "1 outlines, 10500.000 m2");
        QVERIFY(dig({100.0, -2.0}, {102.0, 2.0})); // A pit.
        QCOMPARE(measures(), "1 outlines, 10495.000 m2");
        QVERIFY(!dig({100.0, -2.0}, {102.0, 2.0}));
        QVERIFY(dig({104.1, -5.0}, {106.1, -4.0})); // A cave, with corners on the strip's line.
        QCOMPARE(measures(), "2 outlines, 10493.000 m2");
        QVERIFY(dig({105.0, -4.5}, {105.5, 2.0})); // A shaft into it.
        QCOMPARE(measures(), "1 outlines, 10490.750 m2");
        QVERIFY(dig({500.0, -11.0}, {501.0, 2.0})); // Right through.
        QCOMPARE(measures(), "2 outlines, 10480.250 m2");
        QVERIFY(ground.raise({rectangleBetween({499.0, -6.0}, {502.0, -5.0})})); // A bridge.
        QCOMPARE(measures(), "1 outlines, 10481.250 m2");
        QVERIFY(ground.isSolidAt({500.5, -5.5}) && ground.isSolidAt({900.25, 0.9}));
        QVERIFY(!ground.isSolidAt({500.5, -7.0}) && !ground.isSolidAt({104.5, -4.5}));
    }

    void manyDigsInALongOutlineLeaveWhatOneCutOfThemAllDoes()
    {
        Polygon outline = {{0.0, -4.0}, {300.0, -4.0}};
        Random random(7);
        for (int corner = 1500; corner >= 0; --corner) {
            outline.emplace_back(0.2 * corner, 0.01 * static_cast<double>(random.below(100)));
        }
        Ground ground(TestStage().terrain(outline, true).level);
        // The two at the ends make the single cut as wide as the ground, so it needs no strip.
        Region all = {rectangleBetween({-9.0, 8.0}, {-8.0, 9.0}),
                      rectangleBetween({308.0, 8.0}, {309.0, 9.0})};
        for (int count = 0; count < 300; ++count) {
            const glm::dvec2 from{0.01 * static_cast<double>(random.below(6000)),
                                  -0.01 * static_cast<double>(random.below(450))};
            const Region trail = trailOf({from, from + glm::dvec2(0.7, 0.4)}, 0.35);
            ground.dig(trail);
            all.push_back(trail.front());
        }
        const Region expected = subtracted(regionOf(outline), all);
        const Region dug = ground.patches().front()->region.whole();
        QCOMPARE_LT(areaOf(subtracted(dug, expected)) + areaOf(subtracted(expected, dug)), 0.02);
    }

    void aSharedRegionChangesCornerForCornerAsAPlainOneDoes()
    {
        Polygon outline = {{0.0, -4.0}, {600.0, -4.0}};
        Random random(11);
        for (int corner = 3000; corner >= 0; --corner) {
            outline.emplace_back(0.2 * corner, random.between(0.0, 1.0));
        }
        Region plain = united({}, regionOf(outline));
        SharedRegion shared;
        shared.add(regionOf(outline));
        const SharedRegion first = shared;
        const Region whole = first.whole();
        for (int count = 0; count < 400; ++count) {
            const glm::dvec2 from{random.between(-1.0, 601.0), random.between(-4.5, 1.0)};
            const Region trail =
                trailOf({from, from + glm::dvec2(0.7, random.between(-3.0, 3.0))}, 0.35);
            if (random.chance(0.3)) {
                shared.add(trail);
                plain = united(plain, trail);
            } else if (shared.take(trail, 1e-4)) {
                plain = subtracted(plain, trail);
            }
            QVERIFY(shared.whole() == plain);
        }
        QVERIFY(first.whole() == whole && first != shared);
    }

    void theChangesOfGroundAreWhatWasDugAndRaisedAndNoOlderCave()
    {
        Level stage = TestStage()
                          .terrain(rectangleBetween({0.0, -10.0}, {40.0, 0.0}), true)
                          .terrain(rectangleBetween({50.0, -10.0}, {90.0, 0.0}), true)
                          .terrain(rectangleBetween({100.0, -10.0}, {140.0, 0.0}), true)
                          .level;
        std::get<Terrain>(stage.objects.back().shape).soil.colour = {0x123456};
        Ground designed(stage);
        designed.dig({rectangleBetween({30.0, -6.0}, {33.0, -4.0})});
        Ground ground = designed;
        QVERIFY(ground.changesSince(designed).dug.empty());

        ground.dig({rectangleBetween({5.0, -6.0}, {7.0, -5.0})});
        ground.dig({rectangleBetween({110.0, -1.0}, {113.0, 4.0})});
        ground.raise({rectangleBetween({120.0, -1.0}, {124.0, 1.0})});
        const Ground::Changes changes = ground.changesSince(designed);
        VERIFY_NEAR(areaOf(changes.dug), 2.0 + 3.0, 1e-6);
        VERIFY_NEAR(areaOf(changes.raised), 4.0, 1e-6);
        QVERIFY(holds(ground.patches().at(1)->region.whole(), {122.0, 0.5}));
    }

    void aNewStageHasNoProblemsAndBringsASlimeIfThereIsNone()
    {
        Project project = starterProject().value();
        std::erase_if(project.slimes, [](const auto& slime) { return slime.first != "swarm"; });
        VERIFY_OK(applyChanges(project, addStage(project).changes));
        QCOMPARE(problemsOf(project), "");
        QVERIFY(filesOf(project).contains("stages/stage.json"));
    }

    void whatIsNotWiredIsAProblemUntilItIs()
    {
        Project project =
            projectWith(TestStage().add<Lever>("lever", {2.0, 0.0}).add<Door>("door", {5.0, 0.0}));
        const std::string unwired = "switch-wired-to-nothing lever, door-never-opens door";
        QCOMPARE(problemsOf(project), unwired);
        VERIFY_OK(applyChanges(project, toggleWire(project, "yard", "lever", "door").changes));
        QCOMPARE(problemsOf(project), "");
        VERIFY_OK(applyChanges(project, toggleWire(project, "yard", "lever", "door").changes));
        QCOMPARE(problemsOf(project), unwired);
    }

    void wiresAreCopiedAndDeletedWithTheirEnds()
    {
        Project project = projectWith(TestStage()
                                          .add<Lever>("lever", {2.0, 0.0})
                                          .add<Door>("door", {5.0, 0.0})
                                          .wire("lever", "door"));
        const Level& stage = project.levels.at("yard");
        VERIFY_OK(applyChanges(
            project,
            addObjects(project, "yard", objectsWith(stage, withContents(stage, {"lever", "door"})))
                .changes));
        QCOMPARE(problemsOf(project), "");
        QCOMPARE(connectionsOf(stage).size(), 2U);

        VERIFY_OK(applyChanges(project, removeObjects(project, "yard", {"door"}).changes));
        QCOMPARE(problemsOf(project), "switch-wired-to-nothing lever");
    }

    void aStartInsideTerrainIsAnError()
    {
        const Project project = projectWith(TestStage().box({-1.0, 0.0}, {1.0, 2.0}));
        QCOMPARE(problemsOf(project), "start-inside-terrain start");
        QCOMPARE(checkProject(project).front().severity, Severity::Error);
        QCOMPARE(errorsOf(project).at(0).code, "start-inside-terrain");
        QVERIFY(errorsOf(projectWith(roomWithGap(0.0))).empty());
    }

    void aGapIsFoundFarAlongRollingGround()
    {
        // Hills of 4,001 points with a roof over them. Their crests are 0.5 m high.
        Polygon hills = {{59.0, -3.0}, {2059.0, -3.0}};
        for (int corner = 4000; corner >= 0; --corner) {
            hills.emplace_back(59.0 + 0.5 * corner, 0.5 * std::sin(0.37 * corner));
        }
        const auto problemsWithGapOf = [&](double height) {
            Project project = starterProject().value();
            project.levels["yard"] = TestStage()
                                         .terrain(hills, false)
                                         .box({-10.0, 5.0}, {2059.0, 6.0})
                                         .box({-10.0, 0.0}, {-9.0, 5.0})
                                         .box({2058.0, -1.0}, {2059.0, 5.0})
                                         .box({1500.0, -1.0}, {1502.0, 1.0})
                                         .box({1500.0, 1.0 + height}, {1502.0, 5.0})
                                         .add<Exit>("exit", {2000.0, 1.0})
                                         .level;
            return problemsOf(project);
        };
        QCOMPARE(problemsWithGapOf(0.7), "");
        QCOMPARE(problemsWithGapOf(0.0), "walled-off exit");
    }

    void aLongOutlineCrossesItselfOnlyIfOneOfItsEdgesDoes()
    {
        Polygon saw = {{0.0, -1.0}, {500.0, -1.0}};
        for (int corner = 500; corner >= 0; --corner) {
            saw.emplace_back(corner, corner % 2);
        }
        const auto upright = [](Polygon outline) {
            std::ranges::transform(outline, outline.begin(), leftOf);
            return outline;
        };
        QVERIFY(!crossesItself(saw) && !crossesItself(upright(saw)));
        saw[100].y = -1.5;
        QVERIFY(crossesItself(saw) && crossesItself(upright(saw)));
    }

    void aGapIsAProblemJustWhenTheShrunkenRingIsHigher()
    {
        QCOMPARE(problemsOf(projectWith(roomWithGap(0.62))), "");
        QCOMPARE(problemsOf(projectWith(roomWithGap(0.0))), "walled-off exit");
        const Project narrow = projectWith(roomWithGap(0.5));
        QCOMPARE(problemsOf(narrow), "gap-too-narrow exit");
        VERIFY_CONTAINS(checkProject(narrow).front().details.cause, "gap of 0.50 m");
        VERIFY_CONTAINS(checkProject(narrow).front().details.cause, "needs 0.60 m");

        StageSimulation simulation = roomWithGap(0.62).play(playableRing());
        hold(simulation, 6.0, {.moveX = 1.0, .shrink = true});
        QCOMPARE_GT(simulation.frame().body.centre.x, 13.0);
    }

    void softGroundIsNoObstacleToASlimeThatDigs()
    {
        Project project = projectWith(roomWithGap(0.0, true));
        QCOMPARE(problemsOf(project), "walled-off exit");
        project.levels.at("yard").stage.slime = "contour";
        QCOMPARE(problemsOf(project), "");
    }

    void strokesDigAndRaiseOnlySoftGroundInTheirOrder()
    {
        TestStage stage = TestStage().box({0.0, 0.0}, {10.0, 2.0}, true);
        const Spline down{.points = {{}, {{0.0, -5.0, 0.0}}}, .radius = 1.0};
        stage.level.objects.push_back({.position = {5.0, 2.0, 0.0}, .shape = Stroke{down}});
        stage.level.objects.push_back(
            {.position = {5.0, 2.0, 0.0}, .shape = Stroke{{.radius = 0.5}, true}});
        const Ground ground(stage.level);
        QVERIFY(!ground.isSolidAt({5.0, 1.0}) && ground.isSolidAt({6.1, 1.0}));
        QVERIFY(ground.isSolidAt({5.0, -1.0}));
        QVERIFY(ground.isSolidAt({5.0, 2.4}));
    }
};

const Suite<StageTest> suite;

} // namespace
} // namespace slimewright::stage_test

#include "stage_test.moc"
