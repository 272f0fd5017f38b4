#include "model/exchange/shipped_projects.h"
#include "physics/session/session_setup.h"
#include "tests/support/assertions.h"
#include "tests/support/scenes.h"

#include <future>

namespace slimewright::determinism_test {
namespace {

LevelSetup market(std::uint64_t seed = 1)
{
    return setUpLevel(showcaseProject().value(), "market", "swarm", seed).value();
}

std::string hashOfRandomPlay(const LevelSetup& setup)
{
    LevelSimulation simulation(setup);
    RandomPlayer player(7);
    while (simulation.tick() < 600) {
        simulation.step(player.nextInput());
    }
    return simulation.hash();
}

class DeterminismTest : public QObject {
    Q_OBJECT

private slots:
    void twinRunsAgreeOnEveryTick()
    {
        LevelSimulation first(market());
        LevelSimulation second(market());
        RandomPlayer player(1);
        while (first.tick() < 60 * 120) {
            const Input input = player.nextInput();
            first.step(input);
            second.step(input);

            QVERIFY(first.capsule().foot == second.capsule().foot);
            QVERIFY(positionsOf(first.spheres()) == positionsOf(second.spheres()));
            QCOMPARE(first.hash(), second.hash());
        }
    }

    void runsOnTwoThreadsAgree()
    {
        auto other = std::async(std::launch::async, hashOfRandomPlay, market());
        const std::string hash = hashOfRandomPlay(market());
        QCOMPARE(other.get(), hash);
    }

    void theHashTellsSeedsAndTuningsApart()
    {
        LevelSetup nudged = market();
        nudged.slime.forces.swirl += 1e-6;
        QCOMPARE_NE(hashOfRandomPlay(market(2)), hashOfRandomPlay(market()));
        QCOMPARE_NE(hashOfRandomPlay(nudged), hashOfRandomPlay(market()));
    }

    void theSpheresDecideNothing()
    {
        LevelSetup bare = market();
        bare.hasSpheres = false;
        LevelSimulation withSpheres(market());
        LevelSimulation without(bare);
        RandomPlayer player(2);
        while (without.tick() < 60 * 60) {
            const Input input = player.nextInput();
            withSpheres.step(input);
            without.step(input);

            QVERIFY(withSpheres.capsule().foot == without.capsule().foot);
            QVERIFY(std::ranges::equal(withSpheres.events(), without.events()));
        }
    }
};

const Suite<DeterminismTest> suite;

} // namespace
} // namespace slimewright::determinism_test

#include "determinism_test.moc"
