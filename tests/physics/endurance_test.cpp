#include "model/exchange/shipped_projects.h"
#include "physics/play/project_play.h"
#include "physics/swarm/swarm_measures.h"
#include "tests/support/assertions.h"
#include "tests/support/scenes.h"

namespace slimewright {
namespace {

class EnduranceTest : public QObject {
    Q_OBJECT

private slots:
    void anHourOfRandomInputLosesNoSphereAndGivesNoNan()
    {
        Simulation simulation(setUpPlay(showcaseProject().value(), "market", "swarm", 1).value());
        RandomPlayer player(3);
        double farthest = 0.0;
        while (simulation.tick() < 60 * 60 * 60) {
            simulation.step(player.nextInput());
            QVERIFY(!hasBlownUp(simulation.spheres()));
            for (const Sphere& sphere : simulation.spheres()) {
                farthest =
                    std::max(farthest, glm::distance(sphere.position, simulation.capsule().foot));
            }
        }
        const double longestLeash = simulation.slime().forcesIn(SlimeState::Surging).leash;
        QCOMPARE_LT(farthest, longestLeash + 1.0);

        playFor(simulation, 5.0);
        QCOMPARE(simulation.spheres().size(), 64U);
        QCOMPARE(measureSwarm(simulation.spheres(), simulation.slime().spheres).leashed, 0.0);
    }

    void aSqueezeAtEitherEndOfEveryRangeStaysFiniteAndBounded()
    {
        const Description<SwarmSlime>& description = describe(SwarmSlime{});
        for (std::size_t index = 0; index < description.fields().size(); ++index) {
            const Field& field = description.fields()[index];
            if (!isNumeric(field.type) || !field.overrides.empty()) {
                continue;
            }
            for (const double end : {field.range.minimum, field.range.maximum}) {
                SwarmSlime slime{.underPlatform = {.enabled = true}};
                description.write(slime, index, valueOfNumber(field.type, end));
                QVERIFY2(survivesASqueeze(slime), field.key.c_str());
            }
        }
    }

private:
    /// A ceiling comes down to 5% of the slime's height and goes again, and then the slime is
    /// played.
    static bool survivesASqueeze(const SwarmSlime& slime)
    {
        Simulation simulation({flatLevelWith(), slime});
        RandomPlayer player(4);
        const double height = 2.0 * slime.spheres.heapRadius();
        for (int tick = 0; tick < 150; ++tick) {
            if (tick < 20) {
                const double ceiling = height * (1.0 - 0.05 * tick);
                simulation.setLevel(flatLevelWith({boxAt({0.0, ceiling, 0.0}, {50.0, 5.0, 50.0})}));
            } else if (tick == 30) {
                simulation.setLevel(flatLevelWith());
            }
            simulation.step(tick < 30 ? Input{} : player.nextInput());

            const auto isSound = [](const Sphere& sphere) {
                return std::isfinite(glm::length(sphere.position)) &&
                       glm::length(sphere.velocity) <= Swarm::speedLimit + 1e-6;
            };
            if (!std::ranges::all_of(simulation.spheres(), isSound) ||
                !std::isfinite(glm::length(simulation.capsule().foot))) {
                return false;
            }
        }
        return true;
    }
};

const Suite<EnduranceTest> suite;

} // namespace
} // namespace slimewright

#include "endurance_test.moc"
