#include "physics/lab/sweep/margin.h"
#include "physics/lab/sweep/sensitivity.h"
#include "physics/lab/sweep/sweep.h"
#include "tests/support/assertions.h"
#include "tests/support/trials.h"

#include <fmt/ranges.h>

namespace slimewright::sweep_test {
namespace {

SweepPlan planOf(const TrialSetup& base, const std::string& x, const std::string& y = {})
{
    return {base, Axis::parse(base, x).value(),
            y.empty() ? std::nullopt : std::optional(Axis::parse(base, y).value())};
}

SweepPlan usualMap(int steps)
{
    return planOf(ringIn("drop"), fmt::format("ring.frequency=0.5:4:{}", steps),
                  fmt::format("drop.speed=0:40:{}", steps));
}

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void anAxisIsLinearWithBothEndsAndHoldsWhatItsKeyCan()
    {
        const auto valuesOf = [](const char* text) {
            const Axis axis = Axis::parse(ringIn("drop"), text).value();
            std::vector<double> values;
            values.reserve(axis.count);
            for (std::size_t step = 0; step < axis.count; ++step) {
                values.push_back(axis.valueAt(step));
            }
            return fmt::format("{}", fmt::join(values, " "));
        };
        QCOMPARE(valuesOf("ring.dampingRatio=0.1:0.5:5"), "0.1 0.2 0.3 0.4 0.5");
        QCOMPARE(valuesOf("drop.speed=20:0:3"), "20 10 0");
        QCOMPARE(valuesOf("world.tickRate=30:61:3"), "30 46 61");
        QCOMPARE(valuesOf("ring.recentre=off:on:2"), "0 1");
        QCOMPARE(valuesOf("drop.speed=3:9:1"), "3");
    }

    void aBadAxisIsRefusedWithItsCause()
    {
        const auto faultOf = [](const char* text) {
            return messageOf(Axis::parse(ringIn("drop"), text));
        };
        VERIFY_CONTAINS(faultOf("ring.frequncy=1:2:3"), "\"ring.frequency\"?");
        VERIFY_CONTAINS(faultOf("ring.frequency=1:99:3"), "from 0.1 to 30");
        VERIFY_CONTAINS(faultOf("ring.frequency=1:2"), "KEY=FROM:TO:COUNT");
        VERIFY_CONTAINS(faultOf("ring.frequency=1:2:0"), "not a count");
        VERIFY_CONTAINS(faultOf("look.eyeSize=0:1:3"), "cannot be varied");
        VERIFY_CONTAINS(faultOf("spike.speed=0:1:3"), "does not use it");
    }

    void aMapDoesNotDependOnTheNumberOfThreads()
    {
        const std::array plans = {
            usualMap(21),
            planOf(ringIn("drop", {}, Engine::Box2d), "world.tickRate=20:90:9",
                   "ring.segments=5:12:8"),
            planOf(ringIn("pebbles", {"pebbles.count=5"}, Engine::Box2d), "pebbles.speed=2:20:6"),
            planOf(setupOf(Body::Swarm, "drop", {"swarm.count=16", "trial.seeds=3"}),
                   "drop.speed=2:20:4")};
        for (const SweepPlan& plan : plans) {
            const std::string alone = csvOf(runSweep(plan, {.jobs = 1}).value());
            QCOMPARE(csvOf(runSweep(plan, {.jobs = 2}).value()), alone);
            QCOMPARE(csvOf(runSweep(plan, {.jobs = 7}).value()), alone);
        }
    }

    void shardsHaveEveryRowOnceBetweenThem()
    {
        const auto rowsOf = [](const SweepPlan& plan) {
            return QString::fromStdString(csvOf(runSweep(plan, {}).value()))
                .split('\n', Qt::SkipEmptyParts)
                .mid(1);
        };
        SweepPlan plan = usualMap(5);
        QStringList whole = rowsOf(plan);
        QStringList parts;
        for (plan.shard = {0, 4}; plan.shard.index < 4; ++plan.shard.index) {
            parts += rowsOf(plan);
        }
        whole.sort();
        parts.sort();
        QCOMPARE(parts, whole);
    }

    void theFirstPictureIsCoarseAndCoversTheWholeMap()
    {
        const SweepPlan plan = usualMap(64);
        Sweep picture(plan);
        std::stop_source stop;
        const auto watcher = [&](const std::vector<CellResult>& cells) {
            std::ranges::for_each(cells, [&](const CellResult& cell) { picture.add(cell); });
            if (picture.cellsDone() >= 64) {
                stop.request_stop();
            }
        };
        QVERIFY(!runSweep(plan, {.stop = stop.get_token()}, watcher));
        QCOMPARE(picture.cellsDone(), 64U);
        QCOMPARE(picture.resultNear(1, 63)->verdict, Verdict::Collapsed);
        QCOMPARE(picture.resultNear(63, 1)->verdict, Verdict::Stable);
    }

    void aMapSaysWhatMadeItAndHowWellThatAgrees()
    {
        SweepPlan plan = usualMap(6);
        const Sweep modelled = runSweep(plan, {}).value();
        VERIFY_CONTAINS(modelled.maker(), "kernel, modelling Bullet");
        VERIFY_CONTAINS(modelled.agreement(), "16 of 16 cells agree on real Bullet");

        plan.isExact = true;
        const Sweep real = runSweep(plan, {}).value();
        QCOMPARE(real.maker(), "Real Bullet");
        QVERIFY(!real.audit && *real.resultOf(7) == runTrial(plan.setupAt(1, 1)));
    }

    void theMarginIsTheWayToWhereTheRealEngineFails()
    {
        const SweepPlan plan = usualMap(64);
        const Margin margin = measureMargin(plan, {}).value();
        const auto verdictAt = [](double frequency, double speed) {
            return runTrial(ringIn("drop", {fmt::format("ring.frequency={}", frequency),
                                            fmt::format("drop.speed={}", speed)}))
                .verdict;
        };
        QVERIFY(margin.isStable);
        QCOMPARE(verdictAt(2.0 + 0.93 * margin.alongX.value(), 8.0), Verdict::Stable);
        QCOMPARE(verdictAt(2.0 + 1.07 * margin.alongX.value(), 8.0), Verdict::Collapsed);
        QCOMPARE(verdictAt(2.0, 8.0 + 0.93 * margin.alongY.value()), Verdict::Stable);
        QCOMPARE(verdictAt(2.0, 8.0 + 1.07 * margin.alongY.value()), Verdict::Collapsed);
    }

    void aCoarseMapsMarginIsOfTheTuningItselfAndEndsWhereTrialsAreStable()
    {
        TrialSetup swarm =
            setupOf(Body::Swarm, "fence", {"swarm.leash=0", "swarm.friction=0", "fence.gap=0.4"});
        const SweepPlan plan = planOf(swarm, "swarm.frequency=0.3:5:4", "fence.gap=0.05:0.6:5");
        const Margin margin = measureMargin(plan, {}).value();
        QVERIFY(margin.isStable);
        const double change = margin.alongY.value();
        for (const double part : {1.0, 0.5}) {
            swarm.settings.fence.gap = 0.4 + part * change;
            QCOMPARE(runTrial(swarm).verdict, Verdict::Stable);
        }
        swarm.settings.fence.gap = 0.4 + change - 0.275 / 16.0;
        QVERIFY(runTrial(swarm).verdict != Verdict::Stable);
        QVERIFY(!measureMargin(planOf(ringIn("drop"), "ring.frequency=1.4"), {}));
    }

    void theCostAllowsForEmptyLanesAndLongScripts()
    {
        const double oneShape =
            planOf(ringIn("drop"), "ring.friction=0:1:32", "drop.speed=0:9:32").cost();
        QCOMPARE_GT(
            planOf(ringIn("drop"), "ring.segments=3:34:32", "ring.iterations=1:32:32").cost(),
            5.0 * oneShape);
        QCOMPARE_GT(planOf(ringIn("squeeze", {"ring.radius=10"}), "squeeze.speed=0.1").cost(),
                    10.0 * planOf(ringIn("squeeze"), "squeeze.speed=1").cost());
    }

    void aSweepThatCouldNotFinishIsRefusedWithItsCost()
    {
        VERIFY_OK(usualMap(512).requireFeasible(2, 600.0));
        VERIFY_CONTAINS(messageOf(usualMap(100'000).requireFeasible(2, 600.0)),
                        "10000000000 cells, and would take about");
        SweepPlan exact = usualMap(512);
        exact.isExact = true;
        VERIFY_CONTAINS(messageOf(exact.requireFeasible(2, 600.0)), "minutes on");
    }

    void sensitivityRanksWhatMattersAboveWhatCancelsOut()
    {
        const Sensitivity sensitivity = measureSensitivity(ringIn("drop"), {}).value();
        const auto effectOf = [&](const char* key) {
            const auto nudge = std::ranges::find(
                sensitivity.nudges, key, [](const Nudge& one) { return one.parameter.key(); });
            return sensitivity.effectOf(*nudge, "maxSquash");
        };
        const double firmer = runTrial(ringIn("drop", {"ring.frequency=2.2"})).metric("maxSquash");
        VERIFY_NEAR(effectOf("ring.frequency")[1],
                    firmer - runTrial(ringIn("drop")).metric("maxSquash"), 1e-4);
        QCOMPARE(effectOf("ring.segmentMass")[1], 0.0);

        const std::string first = sensitivity.rankedBy("maxSquash").front()->parameter.key();
        QVERIFY(first == "ring.frequency" || first == "ring.radius");
    }
};

const Suite<SweepTest> suite;

} // namespace
} // namespace slimewright::sweep_test

#include "sweep_test.moc"
