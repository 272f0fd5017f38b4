#include "model/geometry/stage_shapes.h"
#include "physics/bodies/ring/ring_simulation.h"
#include "tests/support/assertions.h"
#include "tests/support/stages.h"

namespace slimewright::ring_play_test {
namespace {

/// The stage upside down.
TestStage mirrorOf(TestStage stage)
{
    for (LevelObject& object : stage.level.objects) {
        object.position.y = -object.position.y;
        if (auto* terrain = std::get_if<Terrain>(&object.shape)) {
            for (SplinePoint& point : terrain->outline.points) {
                point.position.y = -point.position.y;
            }
        } else if (isDevice<Crate>(object)) {
            object.position.y -= deviceIn(object)->size.y;
        } else {
            object.rotation.z = 180.0 - object.rotation.z;
        }
    }
    return stage;
}

/// How far any of the ring's discs reaches into the ground, in m.
double depthInGround(const StageFrame& frame)
{
    double deepest = 0.0;
    for (const glm::dvec2& disc : frame.body.outline) {
        const std::vector<Edge> edges =
            frame.world.ground.edgesNear(Extent{disc, disc}.grownBy(5.0));
        const double away = glm::distance(nearestOf(edges, disc).point, disc);
        deepest = std::max(deepest,
                           frame.body.skin + (frame.world.ground.isSolidAt(disc) ? away : -away));
    }
    return deepest;
}

double radiusOf(const StageSimulation& simulation)
{
    return std::get<RingDetail>(simulation.frame().body.detail).radius;
}

/// A wide platform comes down over the start until 5 cm are left, waits that long, and goes up.
TestStage stageWithAPress(double pause)
{
    TestStage stage;
    stage.add("press", {0.0, 1.5}, Platform{{0.0, -1.45}, 4.0, pause}).device().size = {8.0, 2.0};
    return stage;
}

constexpr Input squeezeRight{.moveX = 1.0, .shrink = true};

class RingPlayTest : public QObject {
    Q_OBJECT

private slots:
    void aRunWithGravityFlippedInAMirroredStageMirrorsThePlainRun()
    {
        TestStage stage;
        stage.terrain({{1.5, 0.0}, {6.0, 0.0}, {3.5, 0.7}}).add<Crate>("crate", {6.5, 0.0});
        for (const Slime& slime :
             {playableRing(), playableRing(9), Slime::of(Body::Ring), Slime::of(Body::Contour)}) {
            StageSimulation plain = stage.play(slime);
            StageSimulation flipped = mirrorOf(stage).play(slime);
            const double size = extentOf(plain.frame().body.outline).size().x;
            double worst = 0.0;
            for (int tick = 0; tick < 120; ++tick) {
                const Input input{.moveX = 1.0, .jump = tick == 60, .shrink = tick > 80};
                plain.step(input);
                flipped.step(input);
                Polygon mirrored = flipped.frame().body.outline;
                for (glm::dvec2& point : mirrored) {
                    point.y = -point.y;
                }
                for (const glm::dvec2& point : plain.frame().body.outline) {
                    worst = std::max(worst, std::abs(nearestEdge(mirrored, point).distance) / size);
                }
            }
            qInfo("The outlines are at most %.5f of its width apart.", worst);
            QVERIFY(flipped.frame().body.isFlipped);
            QCOMPARE_GT(plain.frame().body.centre.x, 4.0);
            QCOMPARE_LT(worst, 0.01);
        }
    }

    void itCannotGrowIntoAWallAndGrowsOnceItIsOut()
    {
        StageSimulation simulation = TestStage().box({3.0, 0.75}, {9.0, 5.0}).play(playableRing());
        hold(simulation, 2.0, goRight);
        QCOMPARE_LT(simulation.frame().body.centre.x, 3.0);

        hold(simulation, 0.9, squeezeRight);
        for (int tick = 0; tick < 180; ++tick) {
            simulation.step({});
            QCOMPARE_LT(depthInGround(simulation.frame()), 0.02);
        }
        VERIFY_NEAR(simulation.frame().body.centre.x, 6.0, 2.5);
        VERIFY_NEAR(2.0 * (radiusOf(simulation) + simulation.frame().body.skin), 0.72, 0.05);

        QCOMPARE(hold(simulation, 3.0, goRight), "");
        QCOMPARE(radiusOf(simulation), 0.5);
    }

    void ringsOfEightToSixtyFourSegmentsAllPlayACourse()
    {
        TestStage stage;
        stage.box({-10.0, 5.0}, {60.0, 8.0})
            .box({3.0, 0.8}, {6.0, 5.0})
            .box({10.0, 0.0}, {11.0, 1.0})
            .add<Spikes>("spikes", {22.0, 0.0})
            .add<Exit>("exit", {32.0, 0.0});
        for (int segments = 8; segments <= 64; ++segments) {
            StageSimulation simulation = stage.play(playableRing(segments));
            double leastArea = 1.0;
            while (!simulation.frame().finishedAt && simulation.frame().seconds < 15.0) {
                const BodyPose& body = simulation.frame().body;
                const double x = body.centre.x;
                simulation.step({.moveX = 1.0,
                                 .jump = x > 8.0 && x < 9.0,
                                 .shrink = x < 6.5,
                                 .flip = body.isFlipped ? x > 24.0 : x > 16.0 && x < 17.0});
                leastArea = std::min(leastArea, simulation.frame().body.measures.area);
            }
            QVERIFY2(simulation.frame().finishedAt && simulation.frame().deaths == 0 &&
                         leastArea > 0.5,
                     qPrintable(QString("%1 segments: to %2, least area %3")
                                    .arg(segments)
                                    .arg(simulation.frame().body.centre.x)
                                    .arg(leastArea)));
        }
    }

    void itFlipsOnceAndMustLandBeforeItFlipsAgain()
    {
        StageSimulation simulation =
            TestStage().box({-10.0, 8.0}, {10.0, 9.0}).play(playableRing());
        std::string events;
        for (int press = 0; press < 3; ++press) {
            events += hold(simulation, 0.2);
            events += hold(simulation, 0.1, {.flip = true});
        }
        QCOMPARE(events, "flip");
        hold(simulation, 3.0);
        VERIFY_NEAR(simulation.frame().body.centre.y, 7.5, 0.15);
        QCOMPARE(hold(simulation, 0.1, {.flip = true}), "flip");
    }

    void aSqueezeIsSurvivedAtBothEndsOfTheSlidersThatOnlyAStageUses()
    {
        const TestStage stage = stageWithAPress(0.2);
        const Description<RingSlime>& description = describe(RingSlime{});
        for (std::size_t index = 0; index < description.fields().size(); ++index) {
            const Field& field = description.fields()[index];
            const bool isOfStage =
                field.key.starts_with("moves.") || field.key.starts_with("shrink.");
            if (!isOfStage || !isNumeric(field.type)) {
                continue;
            }
            for (const double end : {field.range.minimum, field.range.maximum}) {
                Slime slime = playableRing();
                description.write(slime.ring(), index, valueOfNumber(field.type, end));
                StageSimulation simulation = stage.play(slime);
                for (int tick = 0; tick < 240; ++tick) {
                    // It is left alone until the platform is down, or it would roll out.
                    simulation.step({.moveX = tick > 90 ? 1.0 : 0.0,
                                     .jump = tick == 90,
                                     .shrink = tick > 80 && tick < 150});
                    const BodyPose& body = simulation.frame().body;
                    QVERIFY2(std::isfinite(glm::length(meanOf(body.outline))) &&
                                 body.measures.speed <= 1.001 * RingSimulation::speedLimit,
                             field.key.c_str());
                }
            }
        }
    }

    void aRingThatIsKeptFlatDiesOfANamedCauseAndComesBack()
    {
        StageSimulation simulation = stageWithAPress(10.0).play(Slime::of(Body::Ring));
        const std::string events = hold(simulation, 6.0);
        QVERIFY2(events.starts_with("died:collapse respawn") ||
                     events.starts_with("died:crush respawn"),
                 events.c_str());
    }

    void aRetuneInMidPlayCarriesOnFromWhereItIs()
    {
        const TestStage stage;
        StageSimulation simulation = stage.play(playableRing());
        hold(simulation, 2.0, goRight);
        const double x = simulation.frame().body.centre.x;
        simulation.change({stage.level, playableRing(40), simulation.setup().look});
        QCOMPARE(hold(simulation, 1.0), "");
        QCOMPARE(simulation.frame().body.outline.size(), 40U);
        VERIFY_NEAR(simulation.frame().body.centre.x, x + 0.6, 0.6);
    }
};

const Suite<RingPlayTest> suite;

} // namespace
} // namespace slimewright::ring_play_test

#include "ring_play_test.moc"
