#include "physics/reach/reach_analysis.h"
#include "physics/reach/route/bot.h"
#include "physics/reach/survey.h"
#include "tests/support/assertions.h"
#include "tests/support/courses.h"

namespace slimewright::reach_test {
namespace {

using reach::Verdict;

reach::Finding prizeOf(const Market& market)
{
    return reach::analyseReach(setupOf(market), reach::Scope::Surfaces).goals.front().finding;
}

reach::Finding prizeBeyond(Hurdle hurdle, double strain, const SwarmSlime& slime = {})
{
    return prizeOf(CourseBuilder(slime).add(hurdle, strain).finish(25.0));
}

std::string verdictOf(const reach::Finding& finding)
{
    return std::string(nameOf(finding.verdict));
}

/// A floor with a block on it, and a prize on that.
Market blockOf(double height)
{
    Market market;
    market.add(
        {.name = "Cliff", .position = {0.0, 0.0, -6.0}, .shape = Box{.size = {4.0, height, 4.0}}});
    return market.type("prize").place("prize", {0.0, height, -6.0});
}

/// A street of 600 m, with prizes all along its far five sixths.
Market longStreet(int prizes)
{
    Market market;
    market.level().objects.front() = {
        .id = "street", .position = {0.0, -1.0, -299.0}, .shape = Box{.size = {12.0, 1.0, 604.0}}};
    market.type("prize");
    for (int prize = 0; prize < prizes; ++prize) {
        market.place("prize", {0.0, 0.0, -100.0 - 500.0 * prize / prizes});
    }
    return market;
}

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfMoveIsPlayedJustWithinItsLimitAndRuledOutBeyondIt_data()
    {
        QTest::addColumn<Hurdle>("hurdle");
        QTest::addColumn<double>("beyond");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("miss");
        QTest::newRow("ledge") << Hurdle::Ledge << 1.05 << "mantle" << "too high";
        QTest::newRow("pit") << Hurdle::Pit << 1.08 << "mantle" << "too far";
        QTest::newRow("fence") << Hurdle::Fence << 1.35 << "squeeze" << "too narrow";
        QTest::newRow("crawl") << Hurdle::Crawl << 1.12 << "squeeze" << "too low";
        QTest::newRow("slope") << Hurdle::Slope << 1.1 << "" << "too steep";
        QTest::newRow("climb") << Hurdle::Climb << 1.1 << "climb" << "too high";
        QTest::newRow("hand-holds") << Hurdle::HandHolds << 1.1 << "jump" << "too high";
        QTest::newRow("rail") << Hurdle::Rail << 1.1 << "spline" << "too high";
        QTest::newRow("hoist") << Hurdle::Hoist << 1.1 << "handle" << "too high";
    }

    void eachKindOfMoveIsPlayedJustWithinItsLimitAndRuledOutBeyondIt()
    {
        const QFETCH(Hurdle, hurdle);
        const QFETCH(double, beyond);
        const QFETCH(QString, move);
        const QFETCH(QString, miss);
        const reach::Finding within = prizeBeyond(hurdle, 0.92);
        QCOMPARE(verdictOf(within), "reachable");
        std::string moves;
        for (const reach::ProvedMove& made : within.proof->moves) {
            moves += made.words() + "; ";
        }
        VERIFY_CONTAINS(moves, move.toStdString());

        const reach::Finding past = prizeBeyond(hurdle, beyond);
        QCOMPARE(verdictOf(past), "unreachable");
        VERIFY_CONTAINS(past.reason, miss.toStdString());
    }

    void aMissSaysByHowMuch()
    {
        const SwarmSlime slime;
        QCOMPARE(prizeOf(blockOf(highestLedgeFor(slime) + 0.4)).reason,
                 "the ledge of Cliff is 0.4 m too high");
        VERIFY_NEAR(prizeBeyond(Hurdle::Pit, 1.2).miss.value_or(reach::Miss{}).excess,
                    0.2 * widestPitFor(slime), 0.35);
        QCOMPARE(prizeBeyond(Hurdle::Slope, 1.2).reason, "the slope of Slope is 10° too steep");
    }

    void aTunnelUnderALongRoofIsNamed()
    {
        Market market = CourseBuilder().add(Hurdle::Crawl, 1.5).finish();
        const LevelObject beam =
            *std::ranges::find(market.level().objects, "Beam", &LevelObject::name);
        const auto addWall = [&](double x, double width) {
            market.add({.position = {x, 0.0, beam.position.z},
                        .shape = Box{.size = {width, beam.position.y, 1.5}}});
        };
        addWall(-0.6, 1.8);
        addWall(1.3, 0.4);
        VERIFY_CONTAINS(prizeOf(market).reason, "the gap under Beam is 0.1");
    }

    void anItemOnASteepFaceIsMissedFromItsFoot()
    {
        Market market;
        market.add({.position = {0.0, 0.0, -6.0}, .shape = Ramp{.size = {4.0, 8.0, 2.0}}});
        const reach::Finding finding =
            prizeOf(market.type("prize").place("prize", {0.0, 4.0, -6.0}));
        VERIFY_CONTAINS(finding.reason, "it is ");
        QCOMPARE_LT(finding.miss.value_or(reach::Miss{.excess = HUGE_VAL}).excess, 1.5);
    }

    void aSlimeCanBeTooTallForAnItemOnTheGround()
    {
        Market market;
        market.project.slimes.at("swarm").swarm().capsule.height = 2.0;
        VERIFY_CONTAINS(prizeOf(market.type("prize").place("prize", {0.0, 0.0, -6.0})).reason,
                        "too low for so tall a slime");
    }

    void aGoalOnOpenGroundIsWalkedToThoughARailPassesNearby()
    {
        for (const double x : {-9.0, -3.5, 3.5, 6.0, 12.0}) {
            Market market;
            market.add({.position = {0.0, 0.25, -5.0},
                        .shape = Spline{.points = {{.position = {-14.0, 0.0, -2.0}},
                                                   {.position = {14.0, 0.0, 0.0}}}}});
            const reach::Finding finding =
                prizeOf(market.type("prize").place("prize", {x, 0.0, -0.25}));
            QVERIFY(finding.proof->moves.empty());
            QCOMPARE_LT(finding.proof->length(), std::abs(x) + 0.5);
        }
    }

    void theMarginIsHowMuchLowerTheJumpCouldBe()
    {
        const reach::Finding finding = prizeOf(blockOf(highestLedgeFor({}) - 0.5));
        const reach::ProvedMove* hardest = finding.proof->hardestMove();
        VERIFY_NEAR(hardest->margin.value_or(reach::Margin{}).metres, 0.5, 0.06);
    }

    void theLimitsAreThoseOfTheSlimeThatIsPlayed()
    {
        Market market = blockOf(2.6);
        QCOMPARE(verdictOf(prizeOf(market)), "reachable");
        market.project.slimes.at("swarm").swarm().mantle.enabled = false;
        QCOMPARE(verdictOf(prizeOf(market)), "unreachable");
    }

    void whatIsTooCloseToCallIsNotCalledImpossible()
    {
        for (const double over : {-0.01, 0.0, 0.01}) {
            QVERIFY(prizeOf(blockOf(highestLedgeFor({}) + over)).verdict != Verdict::Unreachable);
        }
    }

    void aGoalInARockOrUnderTheLevelSaysSo()
    {
        Market market = blockOf(6.0);
        market.level().objects.back().position.y = 3.0;
        QCOMPARE(prizeOf(market).reason, "it is inside Cliff");
        market.level().objects.back().position = {300.0, market.level().fallHeight - 5.0, 0.0};
        QCOMPARE(prizeOf(market).reason, "it is below the level's fall height");
    }

    void surfacesAreTintedByWhetherTheyCanBeStoodOn()
    {
        for (const double height : {2.0, 4.0}) {
            const reach::LevelReach found =
                reach::analyseReach(setupOf(blockOf(height)), reach::Scope::Surfaces);
            double area = 0.0;
            for (const reach::ReachTile& tile : *found.tiles) {
                const bool isOnTop = tile.centre.y > 1.0;
                area += isOnTop ? 4.0 * tile.half.x * tile.half.y : 0.0;
                QCOMPARE(tile.verdict,
                         isOnTop && height > 3.0 ? Verdict::Unreachable : Verdict::Reachable);
            }
            VERIFY_NEAR(area, 16.0, 1.0);
        }
    }

    void aBotThatKeepsNearGivesUpOnALongWayRoundAndSaysSo()
    {
        Market market;
        market.add({.position = {0.0, 0.0, -3.0}, .shape = Box{.size = {30.0, 9.0, 0.5}}});
        const LevelSetup setup = setupOf(market.type("prize").place("prize", {0.0, 0.0, -5.0}));
        for (const double detour : {5.0, 120.0}) {
            reach::Survey survey(setup, {}, reach::Detail::Full, {});
            reach::Bot bot(survey.graph(), true);
            bot.keepNear(detour);
            QCOMPARE(bot.reach(survey.course().targets.front()), detour > 5.0);
            QCOMPARE(bot.wasCutShort(), detour == 5.0);
        }
    }

    void theProofsOfFarGoalsShareTheirWayThereAndEachPlaysFromTheStart()
    {
        Market market = longStreet(12);
        market.add({.position = {0.0, 0.0, -40.0}, .shape = Box{.size = {12.0, 1.5, 4.0}}});
        const LevelSetup setup = setupOf(market);
        const reach::LevelReach found = reach::analyseReach(setup, reach::Scope::Routes);
        for (std::size_t index = 0; index < found.goals.size(); ++index) {
            const reach::GoalReach& goal = found.goals[index];
            QCOMPARE(verdictOf(goal.finding), "reachable");
            QVERIFY(afterPlaying(*goal.finding.proof, setup).quests().items[index].wasFound);
            QVERIFY(goal.finding.proof->hardestMove() != nullptr);
            QCOMPARE_LT(goal.finding.proof->length(), 1.1 * glm::length(goal.target.position));
        }
    }

    void aLevelOfOverAThousandGoalsIsJudgedDistrictByDistrict()
    {
        Market market = longStreet(1010);
        market.add({.position = {3.0, 0.0, -480.0}, .shape = Box{.size = {2.0, 6.0, 2.0}}});
        market.place("prize", {3.0, 6.0, -480.0});
        const reach::LevelReach found =
            reach::analyseReach(setupOf(market), reach::Scope::Verdicts);
        const auto verdict = [](const reach::GoalReach& goal) { return goal.finding.verdict; };
        QCOMPARE(std::ranges::count(found.goals, Verdict::Reachable, verdict), 1010);
        QCOMPARE(found.goals.back().finding.verdict, Verdict::Unreachable);
    }

    void noPlayerEverGetsOutsideTheOuterBound()
    {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            LevelSetup setup = setupOf(knownCourse(seed).market);
            setup.hasSpheres = false;
            const reach::Course course(setup, {});
            const reach::OuterReach settled(course, {});
            const reach::OuterReach outer(settled, {}, 1000.0);
            LevelSimulation game(setup);
            RandomPlayer player(seed);
            for (int tick = 0; tick < 20'000; ++tick) {
                game.step(player.nextInput());
                const glm::dvec3& foot = game.capsule().foot;
                QVERIFY2(foot.y < course.extent.low.y || outer.air().canTouch(foot, 0.03),
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
            }
        }
    }

    void followingOnlyTheFlightsThatMatterMissesNothing()
    {
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const reach::Course course(setupOf(knownCourse(seed).market), {});
            const reach::OuterReach settled(course, {});
            const reach::OuterReach whole(settled, {}, 1000.0);
            for (std::size_t footing = 0; footing < course.space.footings().size(); ++footing) {
                QVERIFY2(settled.hasReached(footing) == whole.hasReached(footing) ||
                             course.space.footings()[footing].kind == reach::Footing::Kind::Steep,
                         qPrintable(QString("seed %1").arg(seed)));
            }
            const reach::Target& prize = course.targets.front();
            QCOMPARE(settled.hasTouched(0), whole.air().canTouch(prize.centre, prize.radius));
        }
    }

    void aStepMayBeHigherThanAJump()
    {
        Market market = blockOf(0.95);
        market.level().objects.back().position.y += 1.0;
        SwarmSlime& slime = market.project.slimes.at("swarm").swarm();
        slime.capsule.stepHeight = 1.0;
        slime.jump.maxHeight = 0.7;
        slime.mantle.enabled = false;
        QCOMPARE(verdictOf(prizeOf(market)), "reachable");
    }

    void aStoppedAnalysisProvesNothingMore()
    {
        for (const bool isStoppedAtOnce : {true, false}) {
            std::stop_source stop;
            if (isStoppedAtOnce) {
                stop.request_stop();
            }
            const reach::LevelReach found = reach::analyseReach(
                setupOf(blockOf(2.0)), reach::Scope::Surfaces,
                {stop.get_token(), [&](const reach::LevelReach&) { stop.request_stop(); }});
            QVERIFY(!found.isProved);
            QVERIFY(found.goals.empty() || found.goals.front().finding.verdict == Verdict::Unknown);
        }
    }

    void ofTwoHundredCoursesNoneIsJudgedWronglyOrUnknown()
    {
        QStringList wrong;
        QStringList unknown;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            const KnownCourse course = knownCourse(seed);
            const reach::Finding finding = prizeOf(course.market);
            const Verdict quick =
                reach::analyseReach(setupOf(course.market), reach::Scope::Verdicts)
                    .goals.front()
                    .finding.verdict;
            const QString title = QString("%1: %2").arg(seed).arg(course.recipe.c_str());
            if (finding.verdict == Verdict::Unknown || quick == Verdict::Unknown) {
                unknown.append(title);
            } else if (quick != finding.verdict ||
                       course.isPossible != (finding.verdict == Verdict::Reachable) ||
                       (finding.proof && !afterPlaying(*finding.proof, setupOf(course.market))
                                              .quests()
                                              .items.front()
                                              .wasFound)) {
                wrong.append(title);
            }
        }
        QCOMPARE(wrong, QStringList());
        QCOMPARE(unknown, QStringList());
    }
};

const Suite<ReachTest> suite;

} // namespace
} // namespace slimewright::reach_test

#include "reach_test.moc"
