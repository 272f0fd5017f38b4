#include "tests/support/assertions.h"
#include "tests/support/scenes.h"

namespace slimewright::holds_test {
namespace {

constexpr Input right{.moveX = 1.0};

LevelObject pointAt(const std::string& id, const glm::dvec3& position)
{
    return {.id = id, .position = position, .shape = AttachPoint{0.6}};
}

LevelObject railThrough(SplinePoints points, bool isClosed = false)
{
    return {
        .id = "rail", .position = {0.0, 0.5, 0.0}, .shape = Spline{std::move(points), isClosed}};
}

/// A wall ahead, with a handle at its foot in a volume 4 m wide and 3 m tall.
std::vector<LevelObject> handleWall()
{
    return {{.id = "wall", .position = {0.0, 0.0, -1.25}, .shape = Box{.size = {6.0, 3.0, 2.0}}},
            {.id = "handle", .position = {0.0, 0.5, 0.0}, .shape = Handle{.wall = "wall"}},
            {.id = "volume", .shape = VolumeBox{{4.0, 3.0, 0.5}}, .parent = "handle"}};
}

glm::dvec3 middleIn(const LevelSimulation& simulation)
{
    return middleOf(simulation.capsule(), simulation.slime().capsule);
}

std::string holdIn(const LevelSimulation& simulation)
{
    return simulation.capsule().grip.value_or(Grip{}).hold;
}

class HoldsTest : public QObject {
    Q_OBJECT

private slots:
    void aPointCatchesJustWithinItsRadiusAndNotJustOutside()
    {
        LevelSimulation within = capsuleAlone(flatLevelWith({pointAt("point", {0.0, 0.79, 0.0})}));
        QCOMPARE(eventsOver(within, 1.0), "attach");
        QCOMPARE(within.capsule().state, SlimeState::Attached);
        VERIFY_NEAR(middleIn(within).y, 0.79, 1e-9);

        LevelSimulation outside = capsuleAlone(flatLevelWith({pointAt("point", {0.0, 0.81, 0.0})}));
        QCOMPARE(eventsOver(outside, 1.0), "");
    }

    void aPointCatchesAgainOnlyOnceItHasBeenLeft()
    {
        for (const auto& [height, events] :
             {std::pair(0.59, "detach jump land"), std::pair(0.61, "detach jump attach")}) {
            LevelSimulation simulation =
                capsuleAlone(flatLevelWith({pointAt("point", {0.0, 0.7, 0.0})}),
                             {.jump = {.minHeight = height, .maxHeight = height}});
            playFor(simulation, 0.2, holdJump);
            QCOMPARE(eventsOver(simulation, 2.0), events);
        }
    }

    void leaningOutOfTheRadiusLetsGoAndLeaningLessDoesNot()
    {
        // It leans at 1.2 m/s, so 0.6 m takes half a second.
        for (const auto& [seconds, events] : {std::pair(0.48, ""), std::pair(0.52, "detach")}) {
            LevelSimulation simulation =
                capsuleAlone(flatLevelWith({pointAt("point", {0.0, 0.7, 0.0})}));
            playFor(simulation, 1.0);
            QCOMPARE(eventsOver(simulation, seconds, right), events);
        }
    }

    void ofTwoPointsThatOverlapTheNewerWinsAndKeepsIt()
    {
        LevelSimulation simulation = capsuleAlone(
            flatLevelWith({pointAt("newer", {0.9, 0.7, 0.0}), pointAt("older", {0.0, 0.7, 0.0})}));
        playFor(simulation, 1.0);
        QCOMPARE(holdIn(simulation), "older");
        QCOMPARE(eventsOver(simulation, 0.3, right), "attach");
        QCOMPARE(eventsOver(simulation, 1.0), "");
        QCOMPARE(holdIn(simulation), "newer");
    }

    void aPointWithinAnothersRadiusTakesOverWhenThatOneIsLeft()
    {
        LevelSimulation simulation = capsuleAlone(
            flatLevelWith({pointAt("first", {0.0, 0.7, 0.0}), pointAt("second", {0.5, 0.7, 0.0})}));
        playFor(simulation, 1.0);
        QCOMPARE(eventsOver(simulation, 0.6, right), "attach");
        QCOMPARE(holdIn(simulation), "second");
    }

    void aFastFallDoesNotPassThroughASmallPoint()
    {
        for (int tenths = 10; tenths < 20; ++tenths) {
            LevelSimulation simulation =
                capsuleAlone(flatLevelWith({{.id = "point",
                                             .position = {0.0, 0.1 * tenths, 0.0},
                                             .shape = AttachPoint{0.1}}}));
            simulation.launch({0.0, 30.0, 0.0}, {});
            QCOMPARE(eventsOver(simulation, 3.0), "attach");
        }
    }

    void aHoldThatIsDeletedLetsGo()
    {
        LevelSimulation simulation =
            capsuleAlone(flatLevelWith({pointAt("point", {0.0, 0.7, 0.0})}));
        playFor(simulation, 0.1);
        simulation.setLevel(flatLevelWith());
        QCOMPARE(eventsOver(simulation, 1.0), "detach land");
    }

    void aSplineCatchesAtItsNearestPlaceJustWithinItsRadius()
    {
        const auto railAt = [](double z) {
            return flatLevelWith({railThrough({{{-3.0, -0.3, z}}, {{5.0, -0.3, z}}})});
        };
        LevelSimulation within = capsuleAlone(railAt(0.59));
        QCOMPARE(eventsOver(within, 0.5), "attach");
        VERIFY_NEAR(glm::distance(middleIn(within), {0.0, 0.2, 0.59}), 0.0, 1e-4);

        LevelSimulation outside = capsuleAlone(railAt(0.61));
        QCOMPARE(eventsOver(outside, 0.5), "");
    }

    void speedOnASplineIsEvenWithinOnePercentHoweverItsPointsAreSpaced()
    {
        const SplinePoints points = {
            {{0.0, 0.0, 0.0}, {}, {}, Tangents::Broken},
            {{0.5, 0.0, 0.0}},
            {{12.0, 3.0, 1.0}},
            {{13.0, 3.0, 3.0}},
            {{9.0, 6.0, 9.0}, {6.0, 0.0, 0.0}, {-0.3, 0.0, 0.0}, Tangents::Broken},
            {{-9.0, 6.0, 9.0}, {}, {}, Tangents::Broken}};
        LevelSimulation simulation = capsuleAlone(flatLevelWith({railThrough(points)}));
        simulation.step({});
        const int ticks = static_cast<int>(SplinePath(railThrough(points)).length() / 3.0 * 60.0);
        QCOMPARE_GT(ticks, 700);
        for (int tick = 0; tick < ticks; ++tick) {
            simulation.step(right);
            VERIFY_NEAR(glm::length(simulation.capsule().velocity), 3.0, 0.03);
        }
    }

    void itStopsAtBothEndsOfAnOpenSpline()
    {
        LevelSimulation simulation =
            capsuleAlone(flatLevelWith({railThrough({{{-1.0, 0.0, 0.0}}, {{2.0, 0.0, 0.0}}})}));
        QCOMPARE(eventsOver(simulation, 3.0, right), "attach");
        VERIFY_NEAR(middleIn(simulation).x, 2.0, 1e-6);
        QCOMPARE(eventsOver(simulation, 3.0, {.moveX = -1.0}), "");
        VERIFY_NEAR(middleIn(simulation).x, -1.0, 1e-6);
    }

    void itGoesRoundAClosedSplineWhileTheKeyIsHeld()
    {
        const LevelObject ring = railThrough(
            {{{0.0, 0.0, 0.0}}, {{2.0, 0.0, -2.0}}, {{0.0, 0.0, -4.0}}, {{-2.0, 0.0, -2.0}}}, true);
        LevelSimulation simulation = capsuleAlone(flatLevelWith({ring}));
        simulation.step({});
        const double lap = SplinePath(ring).length() / 3.0;
        playFor(simulation, 2.5 * lap, right);
        VERIFY_NEAR(middleIn(simulation).z, -4.0, 0.01);
    }

    void theSpheresArriveAHandfulAtATimeNearestFirstOverASecond()
    {
        LevelSimulation simulation({flatLevelWith()});
        playFor(simulation, 1.0);
        const glm::dvec3 hold(1.5, 1.2, 0.0);
        simulation.setLevel(
            flatLevelWith({{.id = "point", .position = hold, .shape = AttachPoint{2.0}}}));
        const LevelFrame before = simulation.frame();

        std::vector<int> ticksWaited(64);
        playFor(simulation, 2.5, {}, [&] {
            for (std::size_t index = 0; index < 64; ++index) {
                ticksWaited[index] += simulation.spheres()[index].isWaiting ? 1 : 0;
            }
        });

        QCOMPARE(std::ranges::count(ticksWaited, 0), 6);
        QCOMPARE(std::set(ticksWaited.begin(), ticksWaited.end()).size(), 11U);
        VERIFY_NEAR(std::ranges::max(ticksWaited), 60.0, 1.0);
        for (std::size_t first = 0; first < 64; ++first) {
            QCOMPARE_LT(glm::distance(simulation.spheres()[first].position, hold), 0.7);
            for (std::size_t second = 0; second < 64; ++second) {
                const bool isNearer = glm::distance(before.spheres[first].position, hold) <
                                      glm::distance(before.spheres[second].position, hold);
                QVERIFY(!isNearer || ticksWaited[first] <= ticksWaited[second]);
            }
        }
    }

    void aHandleMovesToTheEdgeOfItsVolumeAndLetsGoJustBeyond()
    {
        // It moves at 2 m/s, and toward the wall is up.
        LevelSimulation simulation = capsuleAlone(flatLevelWith(handleWall()));
        simulation.step({});
        QCOMPARE(eventsOver(simulation, 1.0, forward), "");
        QCOMPARE(eventsOver(simulation, 59.0 / 60.0, right), "");
        VERIFY_NEAR(glm::distance(middleIn(simulation), {59.0 / 30.0, 2.5, 0.0}), 0.0, 1e-6);
        QCOMPARE(eventsOver(simulation, 2.0 / 60.0, right), "detach");
    }

    void aVolumeIsAllOfItsParts()
    {
        std::vector<LevelObject> objects = handleWall();
        objects.push_back(
            {.position = {2.5, 0.5, 0.0}, .shape = VolumeSphere{1.0}, .parent = "handle"});
        LevelSimulation simulation = capsuleAlone(flatLevelWith(objects));
        QCOMPARE(eventsOver(simulation, 1.7, right), "attach");
        QCOMPARE(eventsOver(simulation, 0.1, right), "detach");
    }

    void goingOffTheTopLeadsOntoTheWallAndTheHandleReturns()
    {
        LevelSimulation simulation = capsuleAlone(flatLevelWith(handleWall()));
        QCOMPARE(eventsOver(simulation, 1.7, forward), "attach detach mantle");
        VERIFY_NEAR(simulation.capsule().foot.y, 3.0, 1e-3);
        QVERIFY(!simulation.capsule().handleShifts.empty());
        playFor(simulation, 2.0);
        QVERIFY(simulation.capsule().handleShifts.empty());
    }
};

const Suite<HoldsTest> suite;

} // namespace
} // namespace slimewright::holds_test

#include "holds_test.moc"
