#include "physics/lab/diagnosis.h"
#include "physics/lab/film.h"
#include "physics/lab/ring/ring_trial.h"
#include "physics/lab/scenario.h"
#include "tests/support/assertions.h"
#include "tests/support/trials.h"

#include <set>

namespace slimewright::ring_trial_test {
namespace {

TrialResult softDrop(Engine engine, int tickRate, int speed, double areaFrequency)
{
    TrialSetup setup = ringIn("drop", {"ring.frequency=1", "ring.dampingRatio=0.2"}, engine);
    setup.slime.ring().world.tickRate = tickRate;
    setup.slime.ring().cures.areaFrequency = areaFrequency;
    setup.settings.drop.speed = speed;
    return runTrial(setup);
}

/// One that has blown up must also be said to have.
bool staysFiniteAndBounded(const TrialSetup& setup)
{
    const auto isSound = [](const Disc& disc) {
        return std::isfinite(glm::length(disc.position)) &&
               glm::length(disc.velocity) <= 1.001 * RingSimulation::speedLimit;
    };
    RingTrial trial(setup);
    while (!trial.isOver()) {
        trial.step();
        if (!std::ranges::all_of(trial.simulation().state().discs, isSound)) {
            return false;
        }
    }
    if (trial.measures().size > RingRecord::explodedSize &&
        !diagnosisOf(setup, trial.result()).starts_with("exploded at")) {
        return false;
    }
    return std::ranges::all_of(trial.result().metrics, [](const Metric& metric) {
        return std::isfinite(metric.value) || (metric.key == "settleTime" && !metric.hasValue());
    });
}

class RingTrialTest : public QObject {
    Q_OBJECT

private slots:
    void everyDiscIsSprungToEveryOtherOnce()
    {
        QCOMPARE(layoutOf({.segments = 16}).springs.size(), 136U);
        for (std::size_t discs = 2; discs < 40; ++discs) {
            std::set<std::pair<std::size_t, std::size_t>> pairs;
            for (const RingSpring& spring : springsBetween(discs)) {
                QVERIFY(spring.first < spring.second && spring.second < discs);
                QVERIFY(pairs.emplace(spring.first, spring.second).second);
            }
            QCOMPARE(pairs.size(), discs * (discs - 1) / 2);
        }
    }

    void aSoftPlainRingCollapsesOnAHardLanding()
    {
        for (const Engine engine : allEngines) {
            QCOMPARE(softDrop(engine, 60, 6, 0.0).verdict, Verdict::Stable);
            QCOMPARE(softDrop(engine, 60, 15, 0.0).verdict, Verdict::Collapsed);
            QCOMPARE(softDrop(engine, 50, 20, 0.0).verdict, Verdict::Collapsed);
        }
    }

    void theAreaConstraintCuresCollapseAndLeavesTheSquash()
    {
        for (const Engine engine : allEngines) {
            for (const int tickRate : {50, 60}) {
                for (int speed = 1; speed <= 40; ++speed) {
                    const TrialResult result = softDrop(engine, tickRate, speed, 5.0);
                    QCOMPARE(result.verdict, Verdict::Stable);
                    QCOMPARE_GE(result.metric("finalArea"), 0.9);
                }
                QCOMPARE_GE(softDrop(engine, tickRate, 10, 5.0).metric("maxSquash"), 0.3);
            }
        }
    }

    void recentringKeepsTheCentreInPlaceButDoesNotCureCollapse()
    {
        const auto resultWith = [](const char* recentre, const char* speed) {
            return runTrial(ringIn("drop", {"ring.frequency=1", recentre, speed}));
        };
        QCOMPARE_LT(resultWith("ring.recentre=on", "drop.speed=3").metric("centreOffset"),
                    0.5 * resultWith("ring.recentre=off", "drop.speed=3").metric("centreOffset"));
        QCOMPARE(resultWith("ring.recentre=on", "drop.speed=16").verdict, Verdict::Collapsed);
    }

    void aPlainRingLetsPebblesIn()
    {
        for (const Engine engine : allEngines) {
            const TrialResult result = runTrial(ringIn("pebbles", {}, engine));
            QCOMPARE_GT(result.metric("leaks"), 10.0);
            QCOMPARE(result.verdict, Verdict::Leaked);
        }
        // The gap between two segments is 0.095 m.
        QCOMPARE(
            runTrial(ringIn("pebbles", {"pebbles.radius=0.15", "pebbles.speed=3"})).metric("leaks"),
            0.0);
    }

    void aSealedRingLetsInNoneOfTenThousand()
    {
        for (const auto& [speed, count] :
             {std::pair(2, 1000), {10, 1000}, {20, 10000}, {80, 1000}}) {
            TrialSetup setup = ringIn("pebbles", {"ring.sealed=on"});
            setup.settings.pebbles.speed = speed;
            setup.settings.pebbles.count = count;
            const TrialResult result = runTrial(setup);
            QCOMPARE(result.metric("leaks"), 0.0);
            QCOMPARE(result.verdict, Verdict::Stable);
        }
    }

    void aSealedRingOfAnyMassLetsInNone()
    {
        for (const char* mass :
             {"ring.segmentMass=0.001", "ring.segmentMass=0.005", "ring.segmentMass=0.02"}) {
            for (const char* area : {"ring.areaFrequency=0", "ring.areaFrequency=10"}) {
                TrialSetup setup = ringIn("pebbles", {"ring.sealed=on", mass, area});
                setup.settings.pebbles.speed = 20.0;
                setup.settings.pebbles.count = 400;
                QCOMPARE(runTrial(setup).metric("leaks"), 0.0);
            }
        }
    }

    void sealingPushesOutWhatIsInsideAlready()
    {
        const RingSlime sealed{.cures = {.sealed = true}};
        RingState state = ringOverFloor(sealed.shape, {0.0, 0.57});
        state.pebbles.push_back({.disc = {.position = {0.2, 0.7}}, .radius = 0.02, .mass = 0.02});
        RingSimulation simulation(sealed, state);
        simulation.step();
        QVERIFY(
            !encloses(simulation.state().outline(), simulation.state().pebbles[0].disc.position));
    }

    void aSpikePiercesAPlainRingAndNeverASealedOne()
    {
        for (const Engine engine : allEngines) {
            QCOMPARE_GT(runTrial(ringIn("spike", {}, engine)).metric("pierceDepth"), 0.2);
            for (const char* frequency : {"ring.frequency=1", "ring.frequency=4"}) {
                TrialSetup setup =
                    ringIn("spike", {"ring.sealed=on", "spike.width=0.05", frequency}, engine);
                for (int speed = 0; speed <= 40; speed += 2) {
                    setup.settings.spike.speed = speed;
                    QCOMPARE(runTrial(setup).metric("leaks"), 0.0);
                }
            }
        }
    }

    void aPlateSqueezesAsFarAsAskedAndFeelsAForceThatGrowsWithMass()
    {
        const TrialResult light = runTrial(ringIn("squeeze", {"squeeze.depth=0.4"}));
        const TrialResult heavy =
            runTrial(ringIn("squeeze", {"squeeze.depth=0.4", "ring.segmentMass=0.5"}));
        const TrialResult onBox2d =
            runTrial(ringIn("squeeze", {"squeeze.depth=0.4"}, Engine::Box2d));
        VERIFY_NEAR(light.metric("maxSquash"), 0.4, 0.005);
        VERIFY_NEAR(heavy.metric("plateForce") / light.metric("plateForce"), 2.0, 0.01);
        VERIFY_NEAR(onBox2d.metric("plateForce") / light.metric("plateForce"), 1.0, 0.1);
    }

    void aRestingRingPressesOnTheFloorWithItsWeight()
    {
        for (const Engine engine : allEngines) {
            RingTrial trial(ringIn("drop", {"drop.speed=0"}, engine));
            while (!trial.isOver()) {
                trial.step();
            }
            VERIFY_NEAR(trial.simulation().state().obstacles.front().load, 17 * 0.25 * 9.81, 0.2);
        }
    }

    void withNoFrictionARingSlidesDownASlopeAsABlockWould()
    {
        // s = ½·g·sin(30°)·t², for the 4 m and the 0.3 m by which its centre is ahead of its foot.
        const TrialResult result =
            runTrial(ringIn("slope", {"ring.friction=0", "slope.angle=30", "ring.frequency=8"}));
        VERIFY_NEAR(result.metric("rollTime"), std::sqrt(2.0 * 3.7 / (9.81 * 0.5)), 0.06);
        QCOMPARE_GT(runTrial(ringIn("slope", {"slope.angle=30"})).metric("rollTime"),
                    1.3 * result.metric("rollTime"));
    }

    void aSqueezeToATwentiethIsSurvivedAtBothEndsOfEverySlider_data()
    {
        QTest::addColumn<bool>("hasCures");
        QTest::newRow("plain") << false;
        QTest::newRow("with the cures") << true;
    }

    void aSqueezeToATwentiethIsSurvivedAtBothEndsOfEverySlider()
    {
        QFETCH(const bool, hasCures);
        for (const Engine engine : allEngines) {
            TrialSetup usual =
                ringIn("squeeze",
                       {"squeeze.depth=0.95", "squeeze.speed=10", "squeeze.holdTime=0.1"}, engine);
            if (hasCures) {
                usual.slime.ring().cures.sealed = true;
                usual.slime.ring().cures.areaFrequency = 5.0;
            }
            for (const Parameter& parameter : Parameter::allOf(usual)) {
                for (const double end : {parameter.range().minimum, parameter.range().maximum}) {
                    TrialSetup setup = usual;
                    parameter.set(setup, end);
                    QVERIFY2(staysFiniteAndBounded(setup), parameter.key().c_str());
                }
            }
        }
    }

    void aBlowUpIsNamedWithItsCure()
    {
        const TrialSetup setup =
            ringIn("drop", {"ring.frequency=30", "ring.dampingRatio=0", "ring.iterations=1",
                            "world.tickRate=10", "drop.speed=80", "ring.radius=0.05",
                            "ring.areaFrequency=30"});
        VERIFY_CONTAINS(diagnosisOf(setup, runTrial(setup)), "exploded at");
    }

    void aRollThatRanOutOfTimeIsNotGivenAsAFigure()
    {
        const TrialSetup setup = ringIn("slope", {"slope.angle=1"});
        const TrialResult result = runTrial(setup);
        QCOMPARE(result.metrics.front().text(), "none");
        VERIFY_CONTAINS(diagnosisOf(setup, result), "had not reached the foot");
    }

    void aVerdictComesWithItsTimeAndTheCureThatWorks()
    {
        const TrialSetup setup = ringIn("drop", {"ring.frequency=1", "drop.speed=15"});
        const Film film = filmTrial(setup).value();
        const std::vector<double>& areas = film.curves[1].values;
        const auto fall = std::ranges::find_if(areas, [](double area) { return area < 0.5; });
        QCOMPARE(diagnosisOf(setup, film.result),
                 fmt::format(
                     "collapsed at {:.2f} s: switch on the area constraint or raise the frequency",
                     static_cast<double>(fall - areas.begin()) / 60.0));
        QCOMPARE(runTrial(ringIn("drop", {"ring.frequency=2", "drop.speed=15"})).verdict,
                 Verdict::Stable);
    }

    void everyScenarioGivesTheMetricsThatItListsAndRepeatsItself()
    {
        for (const Body body : allBodies) {
            for (const ScenarioKind& kind : scenariosOf(body)) {
                const TrialSetup setup = setupOf(body, kind.key);
                const TrialResult result = runSeed(setup, 0).value();
                QVERIFY(std::ranges::equal(result.metrics, metricKeysOf(setup), {}, &Metric::key));
                QVERIFY(std::ranges::all_of(result.metrics, [](const Metric& metric) {
                    return !metricKind(metric.key).help.empty();
                }));
                QVERIFY(filmTrial(setup).value().result == result);
                VERIFY_OK(Parameter::named(setup, kind.leadKey));
            }
        }
    }

    void aGrabbedRingFollowsTheHandAndFliesOnWhenLetGo()
    {
        RingSimulation simulation({}, ringOverFloor({}, {0.0, 0.57}));
        RingGrab grab{4, simulation.state().discs[4].position};
        for (int tick = 0; tick < 60; ++tick) {
            grab.target += glm::dvec2(3.0, 3.0) / 60.0;
            simulation.step(grab);
        }
        QCOMPARE_LT(glm::distance(simulation.state().discs[4].position, grab.target), 0.5);
        const double letGoAt = meanOf(simulation.state().outline()).x;
        for (int tick = 0; tick < 30; ++tick) {
            simulation.step();
        }
        VERIFY_NEAR(meanOf(simulation.state().outline()).x - letGoAt, 1.5, 0.4);
    }
};

const Suite<RingTrialTest> suite;

} // namespace
} // namespace slimewright::ring_trial_test

#include "ring_trial_test.moc"
