#include "tests/support/assertions.h"
#include "tests/support/scenes.h"

namespace slimewright::climbing_test {
namespace {

LevelObject climbable(const glm::dvec3& base, const glm::dvec3& size,
                      const glm::dvec3& rotation = {})
{
    return {
        .position = base, .rotation = rotation, .shape = Box{.size = size, .isClimbable = true}};
}

/// Three to six blocks and drums on each other, each set forward or back, turned and tilted, under
/// a level cap. Every one has overhangs, ledges, and inner and outer corners.
std::pair<Level, double> cliffOf(std::uint64_t seed)
{
    Random random(seed);
    std::vector<LevelObject> objects;
    double height = 0.0;
    const std::uint64_t count = 3 + random.next() % 4;
    for (std::uint64_t index = 0; index < count; ++index) {
        const double thickness = random.between(0.6, 1.8);
        const double jut = index % 2 == 0 ? random.between(-0.3, 0.0) : random.between(0.3, 1.4);
        const glm::dvec3 base(random.between(-0.5, 0.5), height - 0.8, -7.0 + jut);
        if (random.chance(0.25)) {
            objects.push_back(
                {.position = base, .shape = Cylinder{4.0, thickness + 0.8, {}, true}});
        } else {
            objects.push_back(climbable(base, {9.0, thickness + 0.8, 8.0},
                                        {random.between(-8.0, 8.0), random.between(-20.0, 20.0),
                                         random.between(-6.0, 6.0)}));
        }
        height += thickness;
    }
    objects.push_back(climbable({0.0, height - 0.8, -6.2}, {9.0, 2.2, 8.0}));
    return {flatLevelWith(objects), height + 1.4};
}

class ClimbingTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkedWallIsClimbedToItsTopAndAnUnmarkedOneRefuses()
    {
        LevelSimulation marked =
            capsuleAlone(flatLevelWith({climbable({0.0, 0.0, -6.0}, {4.0, 3.0, 10.0})}));
        QCOMPARE(eventsOver(marked, 3.0, forward), "attach detach");
        VERIFY_NEAR(marked.capsule().foot.y, 3.0, 1e-3);

        LevelSimulation unmarked =
            capsuleAlone(flatLevelWith({boxAt({0.0, 0.0, -6.0}, {4.0, 3.0, 10.0})}));
        QCOMPARE(eventsOver(unmarked, 3.0, forward), "");
    }

    void walkingAlongAWallDoesNotCatchIt()
    {
        LevelSimulation simulation =
            capsuleAlone(flatLevelWith({climbable({1.15, 0.0, -5.0}, {2.0, 3.0, 20.0})}));
        QCOMPARE(eventsOver(simulation, 1.0, {.moveX = 0.39, .moveZ = -0.92}), "");
        QCOMPARE(eventsOver(simulation, 0.1, {.moveX = 0.41, .moveZ = -0.91}), "attach");
    }

    void itHangsStillWithoutInputAndClimbsDownToTheFloor()
    {
        LevelSimulation simulation =
            capsuleAlone(flatLevelWith({climbable({0.0, 0.0, -1.2}, {4.0, 9.0, 2.0})}));
        playFor(simulation, 1.0, forward);
        playFor(simulation, 2.0);
        VERIFY_NEAR(simulation.capsule().foot.y, 1.8, 0.05);
        QCOMPARE(eventsOver(simulation, 1.5, {.moveZ = 1.0}), "detach");
        QCOMPARE(simulation.capsule().state, SlimeState::Moving);
    }

    void itStopsWhereTheMarkedSurfaceEnds()
    {
        LevelSimulation simulation =
            capsuleAlone(flatLevelWith({climbable({0.0, 0.0, -1.2}, {4.0, 2.0, 2.0}),
                                        boxAt({0.0, 2.0, -1.2}, {4.0, 2.0, 2.0})}));
        QCOMPARE(eventsOver(simulation, 4.0, forward), "attach");
        VERIFY_NEAR(middleOf(simulation.capsule(), {}).y, 2.0, 0.08);
    }

    void holdingOneWayGoesRightRoundOuterAndInnerCorners()
    {
        // A cross has eight outer corners and four inner ones.
        LevelSimulation simulation =
            capsuleAlone(flatLevelWith({climbable({0.0, 0.0, -2.2}, {1.0, 9.0, 4.0}),
                                        climbable({0.0, 0.0, -2.2}, {4.0, 9.0, 1.0})}));
        playFor(simulation, 1.0, forward);
        const glm::dvec3 start = simulation.capsule().foot;
        const double perimeter = 16.0 + 8.0 * 0.2 * std::numbers::pi / 2.0 - 4.0 * 2.0 * 0.2;
        QCOMPARE(eventsOver(simulation, perimeter / 1.8, {.moveX = 1.0}), "");
        VERIFY_NEAR(glm::distance(simulation.capsule().foot, start), 0.0, 0.15);
    }

    void aJumpLetsGoAndTheWallCatchesAgainOnlyAfterTheRegripTime()
    {
        LevelSimulation simulation =
            capsuleAlone(flatLevelWith({climbable({0.0, 0.0, -1.2}, {4.0, 9.0, 2.0})}));
        playFor(simulation, 1.0, {.moveZ = -1.0, .jump = true});
        QCOMPARE(eventsOver(simulation, 0.29, forward), "detach jump");
        QCOMPARE(eventsOver(simulation, 0.05, forward), "attach");
    }

    void itCrossesAtLeast95Of100GeneratedCliffs()
    {
        int crossed = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            const auto [level, top] = cliffOf(seed);
            LevelSimulation simulation = capsuleAlone(level);
            const auto isOnTop = [&, top = top] {
                return simulation.capsule().isOnGround && simulation.capsule().foot.y > top - 0.01;
            };
            while (!isOnTop() && simulation.seconds() < 30.0) {
                simulation.step(forward);
            }
            crossed += isOnTop() ? 1 : 0;
        }
        qInfo("Crossed %d", crossed);
        QCOMPARE_GE(crossed, 95);
    }
};

const Suite<ClimbingTest> suite;

} // namespace
} // namespace slimewright::climbing_test

#include "climbing_test.moc"
