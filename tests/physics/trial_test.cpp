#include "physics/lab/trial.h"
#include "tests/support/assertions.h"

namespace slimewright {
namespace {

constexpr double diameter = 0.18;

TrialResult resultOf(const std::string& scenario, const TrialSetup& setup)
{
    Trial trial = Trial::start(scenario, setup).value();
    trial.runToEnd();
    return trial.result();
}

class TrialTest : public QObject {
    Q_OBJECT

private slots:
    void allSpheresPassWideBarsAndNineInTenWithoutTheLeash()
    {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const TrialResult result =
                resultOf("fence", {.fence = {.gap = 1.3 * diameter}, .seed = seed});
            QCOMPARE(result.metric("passed"), 1.0);
            QCOMPARE_LE(result.metric("leashed"), 0.1);
            QCOMPARE(result.verdict, Verdict::Stable);
        }
    }

    void noSphereIsForcedThroughNarrowBarsAtSurgeSpeed()
    {
        TrialSetup setup{.slime = {.forces = {.leash = 0.0}},
                         .fence = {.gap = 0.8 * diameter, .surge = true}};
        for (setup.seed = 1; setup.seed <= 100; ++setup.seed) {
            Trial trial = Trial::start("fence", setup).value();
            trial.runToEnd();
            const TrialResult result = trial.result();
            QCOMPARE_LT(trial.simulation().capsule().foot.z, -5.0);
            QCOMPARE(result.metric("passed"), 0.0);
            QCOMPARE(result.metric("crossingTime"), 0.0);
            QCOMPARE(result.verdict, Verdict::Scattered);
        }
    }

    void theLeashBringsEverySphereThroughNarrowBars()
    {
        const TrialResult result = resultOf("fence", {.fence = {.gap = 0.8 * diameter}});
        QCOMPARE(result.metric("passed"), 1.0);
        QCOMPARE(result.metric("leashed"), 1.0);
    }

    void aJumpsApexFollowsItsCharge()
    {
        VERIFY_NEAR(resultOf("jump", {.jump = {.charge = 0.0}}).metric("apex"), 0.6, 0.005);
        VERIFY_NEAR(resultOf("jump", {.jump = {.charge = 0.5}}).metric("apex"), 1.4, 0.005);
        VERIFY_NEAR(resultOf("jump", {.jump = {.charge = 1.0}}).metric("apex"), 2.2, 0.005);
    }

    void aHarderDropSquashesMore()
    {
        QCOMPARE_GT(resultOf("drop", {.drop = {.speed = 12.0}}).metric("maxSquash"),
                    resultOf("drop", {.drop = {.speed = 2.0}}).metric("maxSquash") + 0.1);
    }

    void aTraceHasAHeaderAndARowForEachTick()
    {
        Trial trial = Trial::start("drop", {}).value();
        trial.runToEnd();
        const std::string csv = csvOf(trial.trace());
        QCOMPARE(std::ranges::count(csv, '\n'), trial.simulation().tick() + 1);
        VERIFY_CONTAINS(csv.substr(0, csv.find('\n')), "kineticEnergy");
    }
};

const Suite<TrialTest> suite;

} // namespace
} // namespace slimewright

#include "trial_test.moc"
