#include "model/geometry/random.h"
#include "physics/lab/contour/contour_trial.h"
#include "physics/lab/scenario.h"
#include "tests/support/assertions.h"
#include "tests/support/stages.h"
#include "tests/support/trials.h"

namespace slimewright::contour_test {
namespace {

/// Level at first, and then a line of slopes up to 60°: sharp, smooth or rough, by turns.
Polygon generatedSurface(int number)
{
    Random random(static_cast<std::uint64_t>(number) + 1);
    const int style = number % 3;
    Polygon surface = {{-10.0, 0.0}, {1.5, 0.0}};
    double slope = 0.0;
    while (surface.back().x < 12.0) {
        const double wanted =
            glm::radians(random.chance(0.2) ? std::copysign(60.0, random.between(-1.0, 1.0))
                                            : random.between(-60.0, 60.0));
        const double length = style == 2 ? random.between(0.3, 1.2) : random.between(1.0, 3.5);
        const int pieces = style == 1 ? 12 : 1;
        for (int piece = 1; piece <= pieces; ++piece) {
            surface.push_back(
                surface.back() +
                turned({length / pieces, 0.0}, std::lerp(slope, wanted, 1.0 * piece / pieces)));
        }
        slope = wanted;
    }
    surface.push_back(surface.back() + glm::dvec2(20.0, 0.0));
    return surface;
}

const ContourDetail& detailOf(const StageFrame& frame)
{
    return std::get<ContourDetail>(frame.body.detail);
}

/// The worst of a walk, measured from the outline and the terrain alone.
struct Walk {
    double gap = 0.0;  ///< From the supported underside to the ground, as a fraction of the width.
    double sink = 0.0; ///< Of any of the outline into the ground, likewise.
    double areaError = 0.0;
    double leastEye = HUGE_VAL; ///< m. They squint where the body is thin.
    double supported = 0.0;     ///< The mean fraction of the underside that is.
    int ticks = 0;
    int faults = 0; ///< Ticks in the air, crossed, or with an eye not wholly inside.

    void observe(const StageFrame& frame, const ContourSlime& slime, double restArea)
    {
        const Polygon& outline = frame.body.outline;
        const Polygon ground = frame.world.ground.patches().front()->region.whole().front();
        const ContourDetail& detail = detailOf(frame);
        double lying = 0.0;
        double length = 0.0;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const glm::dvec2& next = outline[(index + 1) % outline.size()];
            const bool isUnderside = index < detail.isSupported.size();
            const bool isSupported = isUnderside && detail.isSupported[index];
            length += isUnderside ? glm::distance(outline[index], next) : 0.0;
            lying += isSupported ? glm::distance(outline[index], next) : 0.0;
            for (const double fraction : {0.0, 0.5}) {
                const double away =
                    nearestEdge(ground, glm::mix(outline[index], next, fraction)).distance /
                    slime.shape.width;
                gap = std::max(gap, isSupported ? std::abs(away) : 0.0);
                sink = std::max(sink, -away);
            }
        }
        supported += (lying / length - supported) / ++ticks;
        areaError = std::max(areaError, std::abs(areaOf(outline) / restArea - 1.0));
        const double eyeDepth = -std::max(nearestEdge(outline, detail.eye(0)).distance,
                                          nearestEdge(outline, detail.eye(1)).distance);
        leastEye = std::min(leastEye, detail.eyeRadius);
        faults += frame.body.state == SlimeState::Airborne || crossesItself(outline) ||
                          eyeDepth < detail.eyeRadius
                      ? 1
                      : 0;
    }
};

constexpr Input digRight{.moveX = 1.0, .dig = true};

class ContourTest : public QObject {
    Q_OBJECT

private slots:
    void onTwoHundredTerrainsItHugsTheGroundKeepsItsShapeAndGetsAcross()
    {
        const double restArea =
            areaOf(TestStage().play(Slime::of(Body::Contour)).frame().body.outline);
        Walk walk;
        std::string faults;
        for (int number = 0; number < 200; ++number) {
            ContourSlime slime;
            slime.shape.hasCurvedTop = number % 2 == 1;
            const Polygon surface = generatedSurface(number);
            StageSimulation simulation({ContourScenario{surface}.stage(), {slime}});
            const Walk before = walk;
            const auto isAcross = [&] {
                return simulation.frame().body.centre.x > surface[surface.size() - 2].x + 1.0;
            };
            while (!isAcross() && simulation.frame().seconds < 15.0) {
                simulation.step(goRight);
                walk.observe(simulation.frame(), slime, restArea);
            }
            if (!isAcross() || walk.faults > before.faults ||
                walk.areaError > std::max(before.areaError, 0.15)) {
                faults += fmt::format("{}: {} faults, area {:.2f}, to x {:.1f}; ", number,
                                      walk.faults - before.faults, walk.areaError,
                                      simulation.frame().body.centre.x);
            }
        }
        qInfo("Gap %.4f, sink %.4f, area error %.3f, supported %.4f, least eye %.3f m, over %d "
              "ticks.",
              walk.gap, walk.sink, walk.areaError, walk.supported, walk.leastEye, walk.ticks);
        QCOMPARE(faults, "");
        QCOMPARE_LT(walk.gap, 0.02);
        QCOMPARE_LT(walk.sink, 0.02);
        QCOMPARE_LT(walk.areaError, 0.15);
        QCOMPARE_GT(walk.supported, 0.95);
        QCOMPARE_GT(walk.leastEye,
                    0.8 * detailOf(TestStage().play(Slime::of(Body::Contour)).frame()).eyeRadius);
    }

    void atALedgeItCarriesOnAlongTheSlopeAndNeitherSnapsNorDrips()
    {
        for (const double angle : {-25.0, 0.0, 25.0}) {
            ContourTrial trial(
                setupOf(Body::Contour, "ledge",
                        {fmt::format("ledge.angle={}", angle), "ledge.overhang=0.45"}));
            while (!trial.isOver()) {
                const double lean = detailOf(trial.frame()).lean;
                trial.step();
                QCOMPARE_LT(std::abs(detailOf(trial.frame()).lean - lean), glm::radians(4.0));
            }
            const ContourDetail& detail = detailOf(trial.frame());
            const Polygon& outline = trial.frame().body.outline;
            const glm::dvec2 underside = outline[detail.isSupported.size()] - outline.front();
            QVERIFY(detail.isSupported.front() && !detail.isSupported.back());
            VERIFY_NEAR(glm::degrees(angleBetween({1.0, 0.0}, underside)), angle, 0.5);
            VERIFY_NEAR(glm::length(underside), ContourShape{}.width, 0.01);
            VERIFY_NEAR(glm::degrees(detail.lean), angle, 1.0);
        }
    }

    void overACrestItStaysUprightOrCurvesItsTop()
    {
        const auto onCrest = [](bool hasCurvedTop) {
            TestStage stage;
            stage.terrain({{-2.0, 0.0}, {2.0, 0.0}, {0.0, 1.6}}).level.objects[1].position.y = 1.6;
            StageSimulation simulation =
                stage.play({ContourSlime{.shape = {.hasCurvedTop = hasCurvedTop}}});
            hold(simulation, 2.0);
            return simulation.frame();
        };
        VERIFY_NEAR(detailOf(onCrest(false)).lean, 0.0, 0.01);
        QCOMPARE_GT(extentOf(onCrest(true).body.outline).size().x,
                    1.2 * extentOf(onCrest(false).body.outline).size().x);
    }

    void everyScenarioIsStableAndSteadyAtTheDefaults()
    {
        for (const ScenarioKind& scenario : scenariosOf(Body::Contour)) {
            const TrialResult result = runTrial(setupOf(Body::Contour, scenario.key));
            QCOMPARE(result.verdict, Verdict::Stable);
            QCOMPARE_LT(result.metric("maxGap"), 0.02);
            QCOMPARE_LT(result.metric("jitter"), 0.01);
            QCOMPARE(result.metric("progress"), 1.0);
        }
        QCOMPARE_LT(
            runTrial(setupOf(Body::Contour, "step", {"step.height=0.6"})).metric("progress"), 0.5);
    }

    void itDigsThroughSoftGroundButNotThroughRock()
    {
        StageSimulation simulation = TestStage()
                                         .box({2.0, 0.0}, {6.0, 4.0}, true)
                                         .box({9.0, 0.0}, {10.0, 4.0})
                                         .play(Slime::of(Body::Contour));
        hold(simulation, 2.0, goRight);
        VERIFY_NEAR(simulation.frame().body.centre.x, 1.4, 0.02);

        QCOMPARE(hold(simulation, 6.0, digRight), "dig");
        VERIFY_NEAR(simulation.frame().body.centre.x, 8.4, 0.02);
        QVERIFY(!simulation.frame().world.ground.isSolidAt({4.0, 0.5}));
        QVERIFY(simulation.frame().world.ground.isSolidAt({4.0, 2.0}));
    }

    void itRaisesAMoundUnderItselfButNotIntoACeiling()
    {
        TestStage stage;
        std::get<Terrain>(stage.level.objects.front().shape).soil.isSoft = true;
        StageSimulation simulation =
            stage.box({-5.0, 3.0}, {5.0, 4.0}).play(Slime::of(Body::Contour));
        QCOMPARE(hold(simulation, 6.0, {.raise = true}), "raise");
        QVERIFY(simulation.frame().world.ground.isSolidAt({0.0, 1.8}));
        QCOMPARE_LE(extentOf(simulation.frame().body.outline).high.y, 3.01);
    }

    void itJumpsAsHighAsItIsToldTo()
    {
        StageSimulation simulation = TestStage().play(Slime::of(Body::Contour));
        double highest = 0.0;
        for (int tick = 0; tick < 90; ++tick) {
            simulation.step({.jump = true});
            highest = std::max(highest, detailOf(simulation.frame()).foot.y);
        }
        VERIFY_NEAR(highest, ContourSlime{}.moves.jumpHeight, 0.02);
        QCOMPARE(simulation.frame().body.state, SlimeState::Idle);
    }

    void whateverIsPressedItsOutlineStaysWholeAndOutOfTheGround()
    {
        for (int number = 0; number < 12; ++number) {
            Random random(static_cast<std::uint64_t>(number));
            StageSimulation simulation(
                {ContourScenario{generatedSurface(number)}.stage(), Slime::of(Body::Contour)});
            for (int go = 0; go < 40; ++go) {
                const Input input{.moveX = std::round(random.between(-1.0, 1.5)),
                                  .moveZ = std::round(random.between(-1.4, 1.4)),
                                  .jump = random.chance(0.25),
                                  .dig = random.chance(0.4),
                                  .raise = random.chance(0.25)};
                const std::string events = hold(simulation, 0.4, input);
                QVERIFY2(events.find("crush") == std::string::npos,
                         fmt::format("{}, {}", number, go).c_str());
                QVERIFY(!crossesItself(simulation.frame().body.outline));
            }
        }
    }
};

const Suite<ContourTest> suite;

} // namespace
} // namespace slimewright::contour_test

#include "contour_test.moc"
