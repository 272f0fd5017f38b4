#include "model/project/slimes/ring_slime.h"
#include "physics/lab/sweep/sweep.h"
#include "tests/support/assertions.h"
#include "tests/support/trials.h"

namespace slimewright::kernel_test {
namespace {

/// A grid whose other parameters are drawn at random, and which holds both outcomes.
SweepPlan randomGrid(Engine engine, int number)
{
    Random random(static_cast<std::uint64_t>(number));
    TrialSetup base = ringIn("drop", {}, engine);
    RingSlime& ring = base.slime.ring();
    ring.world.tickRate = static_cast<int>(random.between(40.0, 90.0));
    ring.shape = {.segments = static_cast<int>(random.between(8.0, 20.0)),
                  .radius = random.between(0.3, 0.8),
                  .friction = random.between(0.1, 1.0)};
    ring.springs = {.dampingRatio = random.between(0.05, 0.6),
                    .iterations = static_cast<int>(random.between(4.0, 12.0))};
    ring.cures = {.recentre = number % 2 == 0,
                  .areaFrequency = number % 3 == 0 ? 0.5 : 0.0,
                  .sealed = random.chance(0.5)};
    return {
        base,
        Axis::parse(base, fmt::format("ring.frequency=0.5:{}:12", random.between(2.5, 5.0)))
            .value(),
        Axis::parse(base, fmt::format("drop.speed=0:{}:12", random.between(20.0, 40.0))).value()};
}

Sweep onRealEngine(SweepPlan plan)
{
    plan.isExact = true;
    return runSweep(plan, {}).value();
}

std::vector<TrialSetup> setupsOf(const SweepPlan& plan)
{
    std::vector<TrialSetup> setups;
    setups.reserve(plan.cellCount());
    for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
        setups.push_back(plan.setupOf(cell));
    }
    return setups;
}

struct Comparison {
    double cells = 0.0;
    double sameVerdicts = 0.0;
    double collapses = 0.0;
    double squashDifference = 0.0;

    void add(const Sweep& real)
    {
        const std::vector<TrialResult> modelled = runTrials(setupsOf(real.plan()), {});
        for (std::size_t cell = 0; cell < modelled.size(); ++cell) {
            const TrialResult& truth = *real.resultOf(cell);
            cells += 1.0;
            sameVerdicts += truth.verdict == modelled[cell].verdict ? 1.0 : 0.0;
            collapses += truth.verdict == Verdict::Collapsed ? 1.0 : 0.0;
            if (truth.verdict < Verdict::Collapsed) {
                squashDifference =
                    std::max(squashDifference, std::abs(truth.metric("maxSquash") -
                                                        modelled[cell].metric("maxSquash")));
            }
        }
    }
};

class KernelTest : public QObject {
    Q_OBJECT

private slots:
    void onRandomGridsItAgreesWithEachRealEngineAtEverySimdWidth()
    {
        for (const Engine engine : allEngines) {
            std::vector<Sweep> grids;
            for (int number = 1; number <= 6; ++number) {
                grids.push_back(onRealEngine(randomGrid(engine, number)));
            }
            SweepPlan cured = randomGrid(engine, 7);
            cured.base.slime.ring().cures.areaFrequency = 5.0;
            const Sweep withCure = onRealEngine(cured);
            atEachSimdWidth([&] {
                Comparison all;
                for (const Sweep& grid : grids) {
                    const double collapsesBefore = all.collapses;
                    all.add(grid);
                    QVERIFY(all.collapses > collapsesBefore &&
                            all.collapses < collapsesBefore + 144.0);
                }
                all.add(withCure);
                qInfo("%s, %s: %.0f of %.0f verdicts, squash within %.5f", labelOf(engine).c_str(),
                      kernelInstructions().c_str(), all.sameVerdicts, all.cells,
                      all.squashDifference);
                QCOMPARE_GE(all.sameVerdicts / all.cells, 0.99);
                QCOMPARE_LE(all.squashDifference, 0.005);
            });
        }
    }

    void everyMetricOfAGentleDropMatchesWithEveryCure()
    {
        for (const Engine engine : allEngines) {
            const std::array setups = {ringIn(
                "drop",
                {"drop.speed=5", "ring.recentre=on", "ring.areaFrequency=5", "ring.sealed=on",
                 "world.gravity=15", "ring.segmentMass=3", "ring.segmentRadius=0.08"},
                engine)};
            const TrialResult modelled = runTrials(setups, {}).front();
            QVERIFY(modelled.hash.empty());
            for (const Metric& metric : runTrial(setups.front()).metrics) {
                VERIFY_NEAR(modelled.metric(metric.key), metric.value, 1e-3);
            }
        }
    }

    void aLaneDoesNotDependOnItsNeighbours()
    {
        for (const Engine engine : allEngines) {
            Random random(3);
            std::vector<TrialSetup> mixed(40, ringIn("drop", {}, engine));
            for (TrialSetup& setup : mixed) {
                RingSlime& ring = setup.slime.ring();
                ring.world.tickRate = static_cast<int>(random.between(20.0, 120.0));
                ring.springs.frequency = random.between(0.3, 3.0);
                ring.cures = {.recentre = random.chance(0.5),
                              .areaFrequency = random.chance(0.3) ? 4.0 : 0.0};
                setup.settings.drop.speed = random.between(0.0, 80.0);
            }
            const std::vector<TrialResult> together = runTrials(mixed, {});
            for (std::size_t index = 0; index < mixed.size(); ++index) {
                QVERIFY(runTrials({&mixed[index], 1}, {}).front() == together[index]);
            }
        }
    }

    void whatItHasNoModelOfRunsOnTheRealEngine()
    {
        for (const TrialSetup& setup :
             {ringIn("spike"), ringIn("drop", {"box2d.continuous=on"}, Engine::Box2d),
              setupOf(Body::Swarm, "drop", {"trial.seeds=2"})}) {
            QVERIFY(runTrials({&setup, 1}, {}).front() == runTrial(setup));
        }
    }
};

const Suite<KernelTest> suite;

} // namespace
} // namespace slimewright::kernel_test

#include "kernel_test.moc"
