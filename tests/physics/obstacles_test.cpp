#include "model/edit/record_edits.h"
#include "model/exchange/shipped_projects.h"
#include "model/format/project_folder.h"
#include "model/project/slimes/swarm_slime.h"
#include "physics/session/replaying.h"
#include "tests/support/assertions.h"
#include "tests/support/program_run.h"
#include "tests/support/scenes.h"
#include "tests/support/stages.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::obstacles_test {
namespace {

std::filesystem::path faulty(const std::string& project)
{
    return sourcePath("tests/fixtures/faults/projects/" + project);
}

int countIn(const std::string& project, const std::string& replay, PlayEvent::Type type)
{
    const PlayEvents events =
        outcomeOfReplay(openProject(faulty(project))->project, replay)->events;
    return static_cast<int>(std::ranges::count(events, type, &PlayEvent::type));
}

/// How high the slime is after walking toward a long kerb at that angle to it.
double heightAfterKerb(double height, double degrees, const SwarmSlime& slime, bool surges)
{
    LevelSimulation simulation =
        capsuleAlone(flatLevelWith({boxAt({0.0, 0.0, -45.2}, {190.0, height, 90.0})}), slime);
    playFor(simulation, 3.0,
            {.moveX = std::cos(glm::radians(degrees)),
             .moveZ = -std::sin(glm::radians(degrees)),
             .surge = surges});
    return simulation.capsule().foot.y;
}

/// A wall across Z at -1, of that kind of solid.
LevelSetup walledOff(int kind, double thickness)
{
    const glm::dvec3 base(0.0, 0.0, -1.0 - 0.5 * thickness);
    const Triangles sheet{{{-90, 0, 0}, {90, 0, 0}, {90, 9, 0}, {-90, 9, 0}},
                          {{{0, 1, 2}}, {{0, 2, 3}}}};
    const std::array<LevelObject, 3> walls = {
        boxAt(base, {180.0, 9.0, thickness}),
        LevelObject{.position = {0.0, 0.0, -1.0}, .shape = PlacedMesh{"sheet"}},
        LevelObject{.position = base,
                    .rotation = {0.0, 180.0, 0.0},
                    .shape = Box{.size = {180.0, 9.0, thickness}}}};
    return {.level = flatLevelWith({walls.at(static_cast<std::size_t>(kind))}),
            .hasSpheres = false,
            .meshes = {{"sheet", {.triangles = std::make_shared<const Triangles>(sheet)}}}};
}

LevelObject railBetween(const glm::dvec3& from, const glm::dvec3& to, double radius)
{
    return {.id = "hold",
            .shape = Spline{.points = {cornerAt(from), cornerAt(to)}, .radius = radius}};
}

class ObstaclesTest : public QObject {
    Q_OBJECT

private slots:
    void aKerbBelowTheStepHeightIsMountedAtEveryAngleAndAHigherOneAtNone()
    {
        QCOMPARE(countIn("kerb", "at-20-degrees", PlayEvent::Type::PickUp), 1);
        Random random(18);
        for (int degrees = 3; degrees <= 90; ++degrees) {
            SwarmSlime slime;
            slime.capsule = {.radius = random.between(0.05, 0.15),
                             .stepHeight = random.between(0.1, 0.4),
                             .maxSlope = random.between(20.0, 60.0)};
            const double low = slime.capsule.stepHeight * random.between(0.1, 0.99);
            const bool surges = random.chance(0.5);
            QVERIFY2(std::abs(heightAfterKerb(low, degrees, slime, surges) - low) < 1e-3,
                     qPrintable(QString("%1° %2 m").arg(degrees).arg(low)));

            const double high = slime.capsule.stepHeight + 0.01;
            VERIFY_NEAR(heightAfterKerb(high, degrees, slime, surges), 0.0, 1e-3);
        }
    }

    void aNewProjectsSlimeWalksUpStepsOfTheDefaultGrid()
    {
        Project project = starterProject().value();
        const Edit added = addSlime(project, Body::Swarm);
        applyChanges(project, added.changes).value();
        for (const std::string& key : {std::string("swarm"), added.result.asset}) {
            VERIFY_NEAR(heightAfterKerb(0.25, 90.0, project.slimes.at(key).swarm(), false), 0.25,
                        1e-3);
        }
    }

    void noHoldCatchesThroughAnySolid()
    {
        Random random(18);
        for (int round = 0; round < 120; ++round) {
            const double thickness = random.between(0.01, 0.3);
            const glm::dvec3 place(random.between(-0.5, 0.5), random.between(0.2, 1.2),
                                   -1.03 - thickness - random.between(0.0, 0.5));
            const double radius = random.between(1.5, 3.0);
            const std::array holds = {
                LevelObject{.id = "hold", .position = place, .shape = AttachPoint{radius}},
                LevelObject{.id = "hold", .position = place, .shape = Handle{.radius = radius}},
                railBetween(place - glm::dvec3(3.0, 0.0, 0.0), place + glm::dvec3(3.0, 0.0, 0.0),
                            radius)};
            LevelSetup setup = walledOff(round % 3, thickness);
            setup.level.objects.push_back(holds.at(static_cast<std::size_t>(round / 3 % 3)));
            LevelSimulation walled(setup);
            RandomPlayer player(random.next());
            playFor(walled, 0.5, forward);
            for (int tick = 0; tick < 200; ++tick) {
                walled.step(player.nextInput());
                QVERIFY(!walled.capsule().grip && walled.capsule().foot.z > -1.0);
            }

            setup.level.objects.erase(setup.level.objects.begin());
            LevelSimulation open(setup);
            VERIFY_CONTAINS(eventsOver(open, 0.5, forward), "attach");
        }
    }

    void aWallAcrossASplineStopsTheSlimeOnIt()
    {
        LevelSetup setup = walledOff(0, 0.1);
        setup.level.objects.push_back(railBetween({0.0, 0.5, 0.0}, {0.0, 0.5, -6.0}, 0.6));
        LevelSimulation simulation(setup);
        playFor(simulation, 3.0, forward);
        QVERIFY(simulation.capsule().grip);
        VERIFY_NEAR(simulation.capsule().foot.z, -0.9, 0.05);
    }

    void reachAgreesThatAHoldInAShutRoomIsOutOfReach()
    {
        QCOMPARE(countIn("hold-through-wall", "walk", PlayEvent::Type::Attach), 0);
        VERIFY_CONTAINS(runCliIn(faulty("hold-through-wall"), "reach . --level flat").output,
                        "0 reachable, 1 unreachable, 0 unknown");
    }

    void whateverIsHeldUpInAVCanJump()
    {
        QCOMPARE(countIn("v-pit", "v68", PlayEvent::Type::ExitReached), 1);
        for (const Slime& slime : {playableRing(), Slime::of(Body::Contour)}) {
            for (int degrees = 50; degrees <= 85; degrees += 5) {
                const double depth = 1.5 * std::tan(glm::radians(1.0 * degrees));
                TestStage stage;
                stage.level.objects.clear();
                stage
                    .terrain(
                        {{-9, -30}, {9, -30}, {9, 0}, {1.5, 0}, {0, -depth}, {-1.5, 0}, {-9, 0}})
                    .add<Entrance>("start", {0.0, 0.0});
                stage.level.fallHeight = -40.0;
                StageSimulation simulation = stage.play(slime);
                QCOMPARE(hold(simulation, 6.0), "");
                QCOMPARE(std::to_string(degrees) + hold(simulation, 0.1, {.jump = true}),
                         std::to_string(degrees) + "jump");
            }
        }
    }
};

const Suite<ObstaclesTest> suite;

} // namespace
} // namespace slimewright::obstacles_test

#include "obstacles_test.moc"
