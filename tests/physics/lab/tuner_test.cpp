#include "model/check/check_project.h"
#include "model/exchange/shipped_projects.h"
#include "model/project/slimes/ring_slime.h"
#include "model/project/slimes/swarm_slime.h"
#include "physics/lab/tune/kept_goals.h"
#include "tests/support/assertions.h"
#include "tests/support/trials.h"

namespace slimewright::tuner_test {
namespace {

TuningTask taskOf(const TrialSetup& base, const std::vector<std::string>& ranges,
                  const std::vector<std::string>& goals)
{
    TuningTask task{.base = base};
    for (const std::string& range : ranges) {
        task.varied.push_back(Axis::parseEnds(base, range).value());
    }
    for (const std::string& goal : goals) {
        task.goals.push_back(Goal::parse(base, goal).value());
    }
    return task;
}

/// Runs the trials afresh, and does not take the tuner's word.
bool isWithinATenth(const TuningTask& task, const Tuning& tuning)
{
    return std::ranges::all_of(task.goals, [&](const Goal& goal) {
        const double got = runTrial(goal.trialsOf(tuning.setup).front()).metric(goal.metric);
        return std::abs(got - goal.value) <= 0.1001 * goal.value;
    });
}

Project projectKeeping(const TrialSetup& setup, const std::string& goal)
{
    Project project = starterProject().value();
    applyChanges(project,
                 keepGoal(project, "ring", setup, Goal::parse(setup, goal).value()).changes)
        .value();
    return project;
}

class TunerTest : public QObject {
    Q_OBJECT

private slots:
    void aGoalReadsBackAsItWasWritten()
    {
        for (const char* text : {"maxSquash=0.3", "settleTime<=0.6@drop.speed=8",
                                 "finalArea>=0.9@drop.speed=1:40:40@ring.recentre=true",
                                 "verdict=stable", "verdict!=collapsed@world.tickRate=30:60:2"}) {
            QCOMPARE(Goal::parse(ringIn("drop"), text)->text(), text);
        }
        QCOMPARE(Goal::parse(ringIn("drop"), "maxSquash = 30%")->text(), "maxSquash=0.3");
    }

    void aBadGoalIsRefusedWithItsCause()
    {
        const auto faultOf = [](const char* text) {
            return messageOf(Goal::parse(ringIn("drop"), text));
        };
        VERIFY_CONTAINS(faultOf("maxSqash=0.3"), "\"maxSquash\"?");
        VERIFY_CONTAINS(faultOf("maxSquash=30"), "Write 30% or 0.3.");
        VERIFY_CONTAINS(faultOf("leaks=0"), "has no metric");
        VERIFY_CONTAINS(faultOf("maxSquash<0.3"), "no =, <= or >=");
        VERIFY_CONTAINS(faultOf("maxSquash=lots"), "not a number");
        VERIFY_CONTAINS(faultOf("verdict=scattered"), "no verdict");
        VERIFY_CONTAINS(faultOf("verdict>=stable"), "no more or less");
        VERIFY_CONTAINS(faultOf("verdict=stable@drop.speed=1:9:5000"), "more than 1000 trials");
        VERIFY_CONTAINS(faultOf("verdict=stable@"), "not a range");
    }

    void itMeetsGoalsMadeFromHiddenParameters()
    {
        int met = 0;
        for (int number = 0; number < 20; ++number) {
            const TuningTask task = taskWithHiddenAnswer(number);
            const Tuning tuning = tune(task, {}).value();
            QCOMPARE(areAllMet(tuning.outcomes), isWithinATenth(task, tuning));
            met += areAllMet(tuning.outcomes) ? 1 : 0;
        }
        QCOMPARE_GE(met, 18);
    }

    void itKeepsASoftRingFromCollapsingAtEverySpeedAsked()
    {
        const TuningTask task =
            taskOf(ringIn("drop", {"ring.frequency=1"}),
                   {"ring.frequency=0.5:3", "ring.areaFrequency=0:8"},
                   {"maxSquash>=0.5@drop.speed=8", "verdict=stable@drop.speed=2:30:15"});
        const Tuning tuning = tune(task, {}).value();
        QVERIFY(areAllMet(tuning.outcomes));
        for (const TrialSetup& trial : task.goals.back().trialsOf(tuning.setup)) {
            QCOMPARE(runTrial(trial).verdict, Verdict::Stable);
        }
        QVERIFY(tune(task, {.jobs = 1}).value().setup == tuning.setup);
    }

    void itTunesWhatTheKernelDoesNotCover()
    {
        const Tuning sealed =
            tune(taskOf(ringIn("pebbles"), {"ring.sealed=off:on"}, {"leaks=0"}), {}).value();
        QVERIFY(sealed.setup.slime.ring().cures.sealed);

        const Tuning jumper = tune(taskOf(setupOf(Body::Swarm, "jump", {"trial.seeds=1"}),
                                          {"jump.maxHeight=1:6"}, {"apex=4"}),
                                   {})
                                  .value();
        VERIFY_NEAR(jumper.setup.slime.swarm().jump.maxHeight, 4.0, 0.4);
    }

    void whatCannotBeMetIsSaidWithTheNearestThatWasFound()
    {
        const Tuning tuning =
            tune(taskOf(ringIn("drop"), {"ring.frequency=2:4"}, {"maxSquash=0.02"}), {}).value();
        QVERIFY(!areAllMet(tuning.outcomes));
        QCOMPARE(tuning.setup.slime.ring().springs.frequency, 4.0);
    }

    void theNearestDoesNotGiveUpAGoalThatCanBeMetForOneThatCannot()
    {
        const Tuning tuning =
            tune(taskOf(ringIn("drop"), {"ring.frequency=2:6"},
                        {"maxSquash=0.3@drop.speed=8", "maxSquash=0.01@drop.speed=9"}),
                 {})
                .value();
        QVERIFY(tuning.outcomes.front().isMet);
    }

    void aCollapsedRingMeetsNoGoalThoughItSettlesAtOnce()
    {
        const TrialSetup flat = ringIn("drop", {"ring.frequency=0.5", "drop.speed=40"});
        for (const GoalOutcome& outcome :
             confirmGoals(taskOf(flat, {}, {"settleTime<=1", "verdict!=leaked"}).goals, flat)) {
            QVERIFY(!outcome.isMet);
            QCOMPARE(outcome.got, "collapsed");
        }
    }

    void aKeptGoalOfASwarmKeepsItsNumberOfSeeds()
    {
        const Project project =
            projectKeeping(setupOf(Body::Swarm, "drop", {"trial.seeds=2"}), "verdict=stable");
        QCOMPARE(project.goals.begin()->second.goal, "verdict=stable@trial.seeds=2");
    }

    void aTuningThatMeetsItsGoalsIsLeftAlone()
    {
        const TuningTask task = taskOf(ringIn("drop", {"ring.frequency=2.347"}),
                                       {"ring.frequency=0.5:8"}, {"verdict=stable"});
        QVERIFY(tune(task, {}).value().setup == task.base);
    }

    void aKeptGoalHoldsLaterEditsToItInTheScenarioItWasKeptIn()
    {
        Project project =
            projectKeeping(ringIn("drop", {"drop.speed=20"}, Engine::Box2d), "verdict=stable");
        QCOMPARE(project.goals.at("ring-drop-verdict").goal, "verdict=stable@drop.speed=20");
        QVERIFY(checkGoals(project).empty() && checkProject(project).empty());

        project.slimes.at("ring").ring().springs.frequency = 1.0;
        const std::vector<Problem> problems = checkGoals(project);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].code, "goal-missed");
        VERIFY_CONTAINS(problems[0].details.message(), "goals/ring-drop-verdict.json");
        VERIFY_CONTAINS(problems[0].details.message(), "collapsed");
    }

    void aKeptGoalFollowsARenameAndOneThatCannotBeReadIsAProblem()
    {
        Project project = projectKeeping(ringIn("drop"), "maxSquash<=0.5");
        applyChanges(project, renameRecord(project, {AssetKind::Slime, "ring"}, "hoop")->changes)
            .value();
        KeptGoal& kept = project.goals.begin()->second;
        QCOMPARE(kept.slime, "hoop");

        kept.scenario = "fence";
        QCOMPARE(checkGoals(project).at(0).code, "bad-goal");
        QCOMPARE(checkGoals(project).at(0).key, "scenario");
    }
};

const Suite<TunerTest> suite;

} // namespace
} // namespace slimewright::tuner_test

#include "tuner_test.moc"
