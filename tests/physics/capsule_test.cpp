#include "tests/support/assertions.h"
#include "tests/support/scenes.h"

namespace slimewright::capsule_test {
namespace {

double apexOfJump(LevelSimulation& simulation, double secondsHeld)
{
    playFor(simulation, secondsHeld, holdJump);
    double apex = 0.0;
    playFor(simulation, 2.0, {}, [&] { apex = std::max(apex, simulation.capsule().foot.y); });
    return apex;
}

class CapsuleTest : public QObject {
    Q_OBJECT

private slots:
    void itWalksAndSurgesAtTheSpeedsThatAreSet()
    {
        LevelSimulation simulation = capsuleAlone();
        playFor(simulation, 1.0, forward);
        QCOMPARE(simulation.capsule().state, SlimeState::Moving);
        VERIFY_NEAR(simulation.capsule().velocity.z, -2.8, 1e-9);

        playFor(simulation, 1.0, surgeForward);
        QCOMPARE(simulation.capsule().state, SlimeState::Surging);
        VERIFY_NEAR(simulation.capsule().velocity.z, -6.0, 1e-9);

        playFor(simulation, 1.0);
        QCOMPARE(simulation.capsule().state, SlimeState::Idle);
        VERIFY_NEAR(glm::length(simulation.capsule().velocity), 0.0, 1e-9);
    }

    void aDiagonalIsNoFasterAndAnInputThatIsNoNumberIsIgnored()
    {
        LevelSimulation simulation = capsuleAlone();
        playFor(simulation, 1.0, {.moveX = 1.0, .moveZ = 1.0});
        VERIFY_NEAR(glm::length(simulation.capsule().velocity), 2.8, 1e-9);
        playFor(simulation, 1.0, {.moveX = std::nan("")});
        VERIFY_NEAR(glm::length(simulation.capsule().velocity), 0.0, 1e-9);
    }

    void aJumpRisesBetweenItsLeastAndItsMostAtEveryTickRate()
    {
        for (const int tickRate : {30, 60, 240}) {
            LevelSimulation simulation =
                capsuleAlone(flatLevelWith(), {.world = {.tickRate = tickRate}});
            VERIFY_NEAR(apexOfJump(simulation, 3.0), 2.2, 0.005);
            VERIFY_NEAR(apexOfJump(simulation, 0.4), (0.6 + 2.2) / 2.0, 0.005);
            VERIFY_NEAR(apexOfJump(simulation, 1.0 / tickRate), 0.6, 0.07);
        }
    }

    void aJumpLandsAtTheSpeedOfAFreeFall()
    {
        LevelSimulation simulation = capsuleAlone();
        playFor(simulation, 1.0, holdJump);
        std::vector<PlayEvent> events;
        playFor(simulation, 2.0, {},
                [&] { std::ranges::copy(simulation.events(), std::back_inserter(events)); });

        QCOMPARE(events.size(), 2U);
        QCOMPARE(events[0].type, PlayEvent::Type::Jump);
        QCOMPARE(events[1].type, PlayEvent::Type::Land);
        VERIFY_NEAR(events[1].amount, std::sqrt(2.0 * 9.81 * 1.8 * 2.2), 0.01);
    }

    void thereIsNoSecondJumpInTheAir()
    {
        LevelSimulation simulation = capsuleAlone();
        playFor(simulation, 1.0, holdJump);
        playFor(simulation, 0.1);
        VERIFY_NEAR(apexOfJump(simulation, 0.3), 2.2, 0.005);
    }

    void itSlipsRoundABarWhereverItMeetsIt()
    {
        for (int centimetres = 0; centimetres <= 30; ++centimetres) {
            LevelSimulation simulation = capsuleAlone(flatLevelWith(
                {{.position = {0.01 * centimetres, 0.0, -1.0}, .shape = Fence{.gap = 0.234}}}));
            playFor(simulation, 1.2, forward);
            QCOMPARE_LT(simulation.capsule().foot.z, -2.0);
        }
    }

    void barsCloserThanItsWidthStopIt()
    {
        LevelSimulation simulation = capsuleAlone(
            flatLevelWith({{.position = {0.0, 0.0, -1.0}, .shape = Fence{.gap = 0.16}}}));
        playFor(simulation, 3.0, surgeForward);
        QCOMPARE_GT(simulation.capsule().foot.z, -1.0);
    }

    void itClimbsARampButNotOneThatIsTooSteep()
    {
        const auto highestOn = [](double degrees) {
            const double height = 3.0 * std::tan(glm::radians(degrees));
            LevelSimulation simulation = capsuleAlone(flatLevelWith(
                {{.position = {0.0, 0.0, -2.5}, .shape = Ramp{.size = {8.0, height, 3.0}}}}));
            double highest = 0.0;
            playFor(simulation, 3.0, forward,
                    [&] { highest = std::max(highest, simulation.capsule().foot.y); });
            return highest;
        };
        VERIFY_NEAR(highestOn(45.0), 3.0, 0.05);
        QCOMPARE_LT(highestOn(60.0), 0.25);
    }

    void itStepsOntoAKerbButNotOntoAWall()
    {
        for (const auto& [height, expected] : {std::pair(0.15, 0.15), std::pair(0.4, 0.0)}) {
            LevelSimulation simulation =
                capsuleAlone(flatLevelWith({boxAt({0.0, 0.0, -6.0}, {10.0, height, 10.0})}));
            playFor(simulation, 2.0, forward);
            VERIFY_NEAR(simulation.capsule().foot.y, expected, 0.002);
        }
    }

    void noKerbUpToTheStepHeightStopsIt()
    {
        for (int millimetres = 5; millimetres <= 200; millimetres += 5) {
            for (const Input& input : {forward, surgeForward, Input{0.1, -0.2}}) {
                LevelSimulation simulation = capsuleAlone(
                    flatLevelWith({boxAt({0.0, 0.0, -10.5}, {20.0, 0.001 * millimetres, 20.0})}));
                playFor(simulation, 2.0, input);
                VERIFY_NEAR(simulation.capsule().foot.y, 0.001 * millimetres, 0.002);
            }
        }
    }

    void aCeilingEndsAJump()
    {
        LevelSimulation simulation =
            capsuleAlone(flatLevelWith({boxAt({0.0, 1.0, 0.0}, {4.0, 0.01, 4.0})}));
        VERIFY_NEAR(apexOfJump(simulation, 1.0), 1.0 - 0.4, 0.002);
    }

    void fallingOutOfTheLevelLeadsBackToTheStart()
    {
        LevelSimulation simulation =
            capsuleAlone({.objects = {boxAt({5.0, 1.0, 5.0}, {1.0, 1.0, 1.0}),
                                      {.position = {5.0, 2.0, 5.0}, .shape = Start{}}}});
        while (!hasRespawn(simulation.events()) && simulation.tick() < 600) {
            simulation.step(forward);
        }
        QVERIFY(hasRespawn(simulation.events()));
        VERIFY_NEAR(glm::distance(simulation.capsule().foot, {5.0, 2.0, 5.0}), 0.0, 0.002);
    }
};

const Suite<CapsuleTest> suite;

} // namespace
} // namespace slimewright::capsule_test

#include "capsule_test.moc"
