#include "model/project/slimes/presets.h"
#include "physics/bodies/swarm/swarm_measures.h"
#include "physics/lab/trial.h"
#include "tests/support/assertions.h"
#include "tests/support/scenes.h"
#include "tests/support/solvers.h"

namespace slimewright::swarm_test {
namespace {

LevelSimulation rested(const SwarmSlime& slime = {}, const Level& level = flatLevelWith())
{
    LevelSimulation simulation({level, onSolverInTest(slime)});
    playFor(simulation, 2.0);
    return simulation;
}

double lowestOf(const LevelSimulation& simulation)
{
    const auto height = [](const Sphere& sphere) { return sphere.position.y; };
    return height(std::ranges::min(simulation.spheres(), {}, height));
}

class SwarmTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addSolverRows(); }

    void atRestItIsAHeapOfSeparateSpheresThatIsNeverQuiteStill()
    {
        LevelSimulation simulation = rested();
        playFor(simulation, 10.0);

        QCOMPARE(simulation.spheres().size(), 64U);
        VERIFY_NEAR(simulation.measures().height, 0.63, 0.08);
        VERIFY_NEAR(lowestOf(simulation), 0.09, 0.01);
        QCOMPARE_GT(simulation.measures().speed, 0.1);
        for (const Sphere& sphere : simulation.spheres()) {
            const auto isOverlapping = [&](const Sphere& other) {
                return glm::distance(sphere.position, other.position) < 0.9 * 0.18;
            };
            QCOMPARE(std::ranges::count_if(simulation.spheres(), isOverlapping), 1);
        }
    }

    void theMeasuresAreThoseOfAWorkedExample()
    {
        const std::array<Sphere, 2> spheres = {
            {{.position = {0.0, 0.0, 0.0}, .velocity = {3.0, 4.0, 0.0}, .pull = {0.0, 10.0, 0.0}},
             {.position = {0.0, 2.0, 0.0}, .isLeashed = true}}};
        const SwarmMeasures measures =
            measureSwarm(SphereBlocks(spheres), {.radius = 0.5, .mass = 2.0}, {3.0, 0.0, 0.0});
        QCOMPARE(measures.relativeSpeed, 3.5);
        QVERIFY(measures.centre == worldUp);
        QCOMPARE(measures.spread, 1.0);
        QCOMPARE(measures.height, 3.0);
        QCOMPARE(measures.speed, 2.5);
        QCOMPARE(measures.kineticEnergy, 25.0);
        QCOMPARE(measures.pullForce, 10.0);
        QCOMPARE(measures.leashed, 1.0);
    }

    void chargingFlattensIt()
    {
        LevelSimulation simulation = rested();
        const double restHeight = simulation.measures().height;
        playFor(simulation, 1.5, holdJump);
        QCOMPARE_LT(simulation.measures().height, 0.75 * restHeight);
    }

    void aSurgeSwingsTheSpheresWide()
    {
        LevelSimulation simulation = rested();
        playFor(simulation, 3.0, forward);
        const double walkingSpread = simulation.measures().spread;
        playFor(simulation, 3.0, surgeForward);
        QCOMPARE_GT(simulation.measures().spread, 1.2 * walkingSpread);
    }

    void inTheAirEachSphereStaysNearTheCapsuleAndItsSpeed()
    {
        LevelSimulation simulation = rested({.air = {.maxSpeed = 1.0, .maxOffset = 0.6}});
        simulation.launch({0.0, 100.0, 0.0}, {0.0, 0.0, 0.0});
        playFor(simulation, 2.0, forward);

        const Capsule& capsule = simulation.capsule();
        QCOMPARE(capsule.state, SlimeState::Airborne);
        for (const Sphere& sphere : simulation.spheres()) {
            QCOMPARE_LE(glm::distance(sphere.velocity, capsule.velocity), 1.0 + 1e-4);
            QCOMPARE_LE(glm::distance(sphere.position, capsule.foot + worldUp * 0.2), 0.6 + 1e-3);
        }
    }

    void theUnderPlatformHoldsTheSpheresUpInTheChosenStatesAlone()
    {
        SwarmSlime slime{.underPlatform = {.enabled = true, .radius = 1.5, .height = 0.0}};
        const auto hangInAFall = [&] {
            LevelSimulation simulation = rested(slime);
            simulation.launch({0.0, 100.0, 0.0}, {0.0, 0.0, 0.0});
            slime.forces.targetHeight = -0.5;
            simulation.setSlime(onSolverInTest(slime));
            playFor(simulation, 1.5);
            return simulation.capsule().foot.y - lowestOf(simulation);
        };
        QCOMPARE_LT(hangInAFall(), 0.05);

        slime.underPlatform.activeIn[SlimeState::Airborne] = false;
        QCOMPARE_GT(hangInAFall(), 0.3);
    }

    void theLeashBringsEverySphereThroughAWallOnceAndWithoutFlicker()
    {
        LevelSimulation simulation =
            rested({}, flatLevelWith({boxAt({0.0, 0.0, -2.0}, {40.0, 10.0, 1.0})}));
        simulation.moveCapsuleTo({0.0, 0.0, -4.0});

        std::vector<bool> wasLeashed(64);
        std::vector<int> changes(64);
        playFor(simulation, 4.0, {}, [&] {
            for (std::size_t index = 0; index < 64; ++index) {
                changes[index] +=
                    wasLeashed[index] == simulation.spheres()[index].isLeashed ? 0 : 1;
                wasLeashed[index] = simulation.spheres()[index].isLeashed;
            }
        });

        QVERIFY(changes == std::vector(64, 2));
        for (const Sphere& sphere : simulation.spheres()) {
            QCOMPARE_LT(sphere.position.z, -2.5);
        }
    }

    void aThinWallStopsItAtFiftyMetresASecondFromEitherSide()
    {
        for (const double side : {-1.0, 1.0}) {
            LevelSimulation simulation =
                rested({.forces = {.leash = 0.0}},
                       flatLevelWith({boxAt({3.0 * side, 0.0, 0.0}, {0.01, 50.0, 50.0})}));
            simulation.launch({0.0, 1.0, 0.0}, {50.0 * side, 0.0, 0.0});

            double farthest = 0.0;
            playFor(simulation, 2.0, {}, [&] {
                farthest = std::max(farthest, side * simulation.capsule().foot.x);
                for (const Sphere& sphere : simulation.spheres()) {
                    farthest = std::max(farthest, side * sphere.position.x);
                }
            });
            VERIFY_NEAR(farthest, 2.95, 0.045);
        }
    }

    void aChangedValueAppliesOnTheNextTickWithNoRestart()
    {
        LevelSimulation simulation = rested();
        playFor(simulation, 1.0, forward);
        simulation.setSlime(onSolverInTest({.spheres = {.count = 100}, .forces = {.swirl = 0.5}}));
        simulation.step(forward);

        QCOMPARE(simulation.tick(), 181);
        QCOMPARE(simulation.spheres().size(), 100U);
        QCOMPARE(simulation.frame().forces.swirl, 0.5);
        QCOMPARE_LT(centreOf(simulation.spheres()).z, -1.5);
    }

    void everyPresetIsStableAndUnlikeEveryOther()
    {
        std::vector<std::array<double, 3>> characters;
        for (const Preset& preset : presets()) {
            const SwarmSlime slime = onSolverInTest(withPreset({}, preset));
            const TrialResult drop = runSeed({.slime = {slime}}, 0).value();
            QVERIFY2(drop.verdict == Verdict::Stable, preset.name.c_str());

            LevelSimulation runner = rested(slime);
            const auto lag = [&] { return centreOf(runner.spheres()).z - runner.capsule().foot.z; };
            playFor(runner, 1.5, surgeForward);
            const double runningLag = lag();
            playFor(runner, 0.8);
            double wobble = 0.0;
            playFor(runner, 1.0, {}, [&] { wobble = std::max(wobble, std::abs(lag())); });
            characters.push_back({drop.metric("restHeight"), runningLag, wobble});
        }

        // Any two differ by 15 cm: in height, in how far they trail, or in how much they wobble on.
        for (const auto& one : characters) {
            const auto isAlike = [&](const auto& other) {
                return std::ranges::equal(one, other, [](double first, double second) {
                    return std::abs(first - second) < 0.15;
                });
            };
            QCOMPARE(std::ranges::count_if(characters, isAlike), 1);
        }
    }
};

const Suite<SwarmTest> suite;

} // namespace
} // namespace slimewright::swarm_test

#include "swarm_test.moc"
