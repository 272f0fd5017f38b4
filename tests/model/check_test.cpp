#include "model/check/check_project.h"
#include "model/exchange/shipped_projects.h"
#include "model/project/slimes/swarm_slime.h"
#include "tests/support/assertions.h"

namespace slimewright::check_test {
namespace {

/// Such as "error missing-asset project.slimewright", a line for each.
std::string problemsOf(const Project& project)
{
    std::string text;
    for (const Problem& problem : checkProject(project)) {
        text += (text.empty() ? "" : "\n") + std::string(nameOf(problem.severity)) + " " +
                problem.code + " " + problem.details.file;
    }
    return text;
}

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_project = starterProject().value(); }

    void theShippedProjectsHaveNoProblems()
    {
        QCOMPARE(problemsOf(m_project), "");
        QCOMPARE(problemsOf(showcaseProject().value()), "");
    }

    void aDanglingReferenceIsAnError()
    {
        m_project.manifest.startLevel = "gone";
        QCOMPARE(problemsOf(m_project), "error missing-asset project.slimewright");
    }

    void aProblemOfAnObjectLeadsToThatObjectAndField()
    {
        LevelObject& floor = m_project.levels.at("flat").objects.front();
        std::get<Box>(floor.shape).size.y = -1.0;

        QCOMPARE(problemsOf(m_project), "error out-of-range levels/flat.json");
        QCOMPARE(checkProject(m_project).front().address.object, floor.id);
        QCOMPARE(checkProject(m_project).front().key, "size");
    }

    void aMisspeltKeyIsReportedButAGamesOwnIsNot()
    {
        m_project.slimes.at("swarm").unknownKeys = {
            {{"swarm", "frequncy"}, "2"}, {{"soundBank"}, "3"}, {{"x-air"}, "4"}};
        QCOMPARE(problemsOf(m_project), "warning misspelt-key slimes/swarm.json");
        VERIFY_CONTAINS(checkProject(m_project).front().details.cure, "frequency");
    }

    void aLevelShouldHaveOneStartAboveItsFallHeight()
    {
        Level& level = m_project.levels.at("flat");
        level.fallHeight = 1.0;
        level.objects.push_back(*level.start());
        QCOMPARE(problemsOf(m_project), "error start-below-fall-height levels/flat.json\n"
                                        "warning several-starts levels/flat.json");
        level.objects.clear();
        QCOMPARE(problemsOf(m_project), "warning no-start levels/flat.json");
    }

    void whatBreaksACourseIsReportedAndWhatOnlyComesNearIsNot()
    {
        const auto problemsWith = [&](const std::vector<LevelObject>& objects) {
            Project project = m_project;
            std::ranges::copy(objects, std::back_inserter(project.levels.at("flat").objects));
            const std::vector<Problem> problems = checkProject(project);
            return problems.empty() ? ""
                                    : problems.front().code + " " + problems.front().address.object;
        };
        const auto wallAt = [](double x) {
            return LevelObject{.id = "wall", .position = {x, 0.0, 0.0}, .shape = Box{}};
        };
        QCOMPARE(problemsWith({wallAt(0.49)}), "start-inside-solid 6513269e0d37");
        QCOMPARE(problemsWith({wallAt(0.51)}), "");

        const auto railAt = [](double y) {
            return LevelObject{
                .id = "rail", .position = {2.0, y, 0.0}, .shape = Spline{{{}, {{9.0, 0.0, 0.0}}}}};
        };
        QCOMPARE(problemsWith({wallAt(5.0), railAt(0.99)}), "spline-through-solid rail");
        QCOMPARE(problemsWith({wallAt(5.0), railAt(1.01)}), "");

        const LevelObject ball{.id = "ball",
                               .position = {5.0, 5.0, 0.0},
                               .shape = VolumeSphere{1.0},
                               .parent = "handle"};
        const auto handleAt = [](double x) {
            return LevelObject{.id = "handle", .position = {x, 5.0, 0.0}, .shape = Handle{}};
        };
        QCOMPARE(problemsWith({ball, handleAt(6.01)}), "handle-outside-volume handle");
        QCOMPARE(problemsWith({ball, handleAt(5.99)}), "");
        QCOMPARE(problemsWith({{.id = "ball", .shape = VolumeSphere{}}}),
                 "volume-without-handle ball");
        QCOMPARE(problemsWith({ball}), "bad-parent ball");
        QCOMPARE(problemsWith({{.id = "loop", .shape = Group{}, .parent = "loop"}}),
                 "bad-parent loop");
        QCOMPARE(problemsWith({{.id = "self", .shape = PlacedPrefab{"flat"}}}),
                 "prefab-within-itself self");
    }

    void aReplayFromAnotherTickRateIsWarnedOf()
    {
        Project project = showcaseProject().value();
        project.replays.at("fence").tickRate = 120;
        QCOMPARE(problemsOf(project), "warning replay-tick-rate replays/fence.json");
    }

    void valuesThatAreNotUsedAsGivenAreWarnedOf()
    {
        SwarmSlime& slime = m_project.slimes.at("swarm").swarm();
        slime.jump.minHeight = 3.0;
        slime.forces.leash = 0.2;
        QCOMPARE(problemsOf(m_project), "warning jump-heights-reversed slimes/swarm.json\n"
                                        "warning leash-too-short slimes/swarm.json");
    }

    void aRingCannotPlayALevel()
    {
        m_project.manifest.playerSlime = "ring";
        QCOMPARE(problemsOf(m_project), "error wrong-body project.slimewright");
    }

private:
    Project m_project;
};

const Suite<CheckTest> suite;

} // namespace
} // namespace slimewright::check_test

#include "check_test.moc"
