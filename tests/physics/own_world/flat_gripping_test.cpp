#include "model/geometry/polygon.h"
#include "model/geometry/random.h"
#include "tests/support/assertions.h"
#include "tests/support/own_worlds.h"

#include <algorithm>
#include <numbers>

namespace slimewright::flat_gripping_test {
namespace {

constexpr Input right{.moveX = 1.0};
constexpr Input left{.moveX = -1.0};
constexpr Input up{.moveZ = -1.0};
constexpr Input down{.moveZ = 1.0};
constexpr double climbSpeed = 1.8; // m/s, by default

/// A ring has its cures, without which a thin plank can get inside it.
Game onAFloor()
{
    Game game = ownWorld();
    if (game.parameter(firstSlime, "ring.areaFrequency")) {
        game.setParameter(firstSlime, "ring.areaFrequency", 5.0).value();
        game.setParameter(firstSlime, "ring.sealed", 1.0).value();
    }
    addFloor(game);
    runFor(game, 1.0);
    return game;
}

ColliderId addCliff(Game& game, const Polygon& outline, bool isClimbable = true)
{
    PolygonCollider shape;
    for (const glm::dvec2& point : outline) {
        shape.points.push_back({point.x, point.y});
    }
    return game.addCollider({.shape = shape, .isClimbable = isClimbable}).value();
}

glm::dvec2 centreOf(const Game& game, SlimeId slime = firstSlime)
{
    const Vector3d centre = game.status(slime)->centre;
    return {centre.x, centre.y};
}

Polygon outlineOf(const Game& game)
{
    Polygon outline;
    for (const SlimeSphere& point : game.spheres().value()) {
        outline.emplace_back(point.position.x, point.position.y);
    }
    return outline;
}

bool isAttached(const Game& game)
{
    return game.status()->state == SlimeState::Attached;
}

/// Its face is jagged, with overhangs and ledges, and its top is level.
Polygon generatedCliff(Random& random)
{
    Polygon outline = {{3.0, -0.5}, {40.0, -0.5}, {40.0, 8.0}};
    double height = 8.0;
    while (height > 0.7) {
        outline.emplace_back(random.between(2.0, 4.0), height);
        height -= random.between(0.3, 1.6);
    }
    return outline;
}

/// It is 12 m by 8 m, with planks at all angles, and clear round the origin.
void addClutteredRoom(Game& game, Random& random, bool canBeGripped)
{
    addSlab(game, {0, 8.5, 0}, 14.0, 1.0, canBeGripped);
    for (const double side : {-6.5, 6.5}) {
        addSlab(game, {side, 4, 0}, 1.0, 10.0, canBeGripped);
    }
    for (int plank = 0; plank < 9; ++plank) {
        const Vector3d place{random.between(-6.0, 6.0), random.between(0.0, 8.0), 0};
        const Vector3d size{random.between(0.05, 3.0), random.between(0.05, 1.5), 0};
        if (std::hypot(place.x, place.y) > 2.6) {
            const ColliderId id =
                addSlab(game, {}, size.x, size.y, canBeGripped && random.chance(0.8));
            game.placeCollider(id, {place, turnAbout({0, 0, 1}, random.between(0.0, 6.0))}).value();
        }
    }
    if (canBeGripped) {
        game.addHold({{{random.between(-3.0, 3.0), random.between(0.0, 4.0), 0}}}).value();
        game.addHold({{{-3, 5, 0}, {0, random.between(1.0, 7.0), 0}, {5, 6, 0}}}).value();
    }
}

class FlatGrippingTest : public QObject {
    Q_OBJECT

private slots:
    void itClimbsOnlyWhatIsClimbableAtItsClimbingSpeed_data() { addFlatBodyRows(); }
    void itClimbsOnlyWhatIsClimbableAtItsClimbingSpeed()
    {
        Game plain = onAFloor();
        addSlab(plain, {3, 10, 0}, 2.0, 20.0);
        QCOMPARE(runFor(plain, 3.0, right).find("attach"), std::string::npos);
        QCOMPARE_LT(centreOf(plain).y, 1.0);

        Game game = onAFloor();
        addSlab(game, {3, 10, 0}, 2.0, 20.0, true);
        QCOMPARE(runFor(game, 2.0, right), " attach");
        QVERIFY(isAttached(game) && !game.status()->isOnGround);
        VERIFY_NEAR(game.status()->velocity.y, climbSpeed, 0.1);
        VERIFY_OK(game.setParameter(firstSlime, "climb.speed", 3.0));
        const double height = centreOf(game).y;
        runFor(game, 2.0, up);
        VERIFY_NEAR(centreOf(game).y, height + 6.0, 0.06);
        QVERIFY(!game.contacts()->empty());
        VERIFY_NEAR(game.contacts()->front().normal.x, -1.0, 1e-9);

        // With no input it stays, and it comes down to the floor again.
        runFor(game, 0.5);
        const glm::dvec2 rest = centreOf(game);
        QCOMPARE(runFor(game, 2.0), "");
        VERIFY_NEAR(glm::distance(centreOf(game), rest), 0.0, 0.01);
        QVERIFY(runFor(game, 4.0, down).starts_with(" detach"));
        QVERIFY(game.status()->isOnGround);
        VERIFY_NEAR(game.status()->position.y, 0.0, 0.02);
    }

    void oneKeyTakesItUpAWallUnderARoofAndOverTheLip_data() { addFlatBodyRows(); }
    void oneKeyTakesItUpAWallUnderARoofAndOverTheLip()
    {
        Game game = onAFloor();
        addCliff(game, {{4, 0}, {60, 0}, {60, 3.2}, {1, 3.2}, {1, 3}, {4, 3}});
        double leftmost = 4.0;
        const std::string events = runFor(game, 7.0, right, [&](double /*time*/) {
            leftmost = isAttached(game) ? std::min(leftmost, centreOf(game).x) : leftmost;
        });
        QCOMPARE(events, " attach detach");
        QCOMPARE_LT(leftmost, 0.7);
        QVERIFY(game.status()->isOnGround);
        VERIFY_NEAR(game.status()->position.y, 3.2, 0.03);
    }

    void whatIsNotClimbableStopsIt_data() { addFlatBodyRows(); }
    void whatIsNotClimbableStopsIt()
    {
        // One is a roof, and the other goes on flush from the climbable wall.
        for (const double width : {6.0, 2.0}) {
            Game game = onAFloor();
            addSlab(game, {3, 1, 0}, 2.0, 2.0, true);
            addSlab(game, {3, 3, 0}, 2.0, 2.0, true);
            addSlab(game, {3, 6, 0}, width, 4.0);
            QCOMPARE(runFor(game, 6.0, right), " attach");
            VERIFY_NEAR(centreOf(game).y, width > 2.0 ? 3.55 : 4.0, 0.12);
        }
    }

    void aJumpAFlipAnImpulseOrARemovalMakesItLetGo_data() { addFlatBodyRows(); }
    void aJumpAFlipAnImpulseOrARemovalMakesItLetGo()
    {
        Game game = onAFloor();
        VERIFY_OK(game.setParameter(firstSlime, "moves.flips", 1.0));
        const ColliderId wall = addSlab(game, {3, 10, 0}, 2.0, 20.0, true);
        runFor(game, 2.0, right);
        runFor(game, 0.5);
        const Snapshot onTheWall = game.snapshot();
        const double height = centreOf(game).y;

        double apex = 0.0;
        QCOMPARE(runFor(game, 3.0, {.jump = true},
                        [&](double /*time*/) { apex = std::max(apex, centreOf(game).y); }),
                 " detach jump land");
        VERIFY_NEAR(apex - height, game.parameter(firstSlime, "moves.jumpHeight").value(), 0.25);

        VERIFY_OK(game.restore(onTheWall));
        QCOMPARE(runFor(game, 0.25, {.moveX = 1.0, .jump = true}), " detach jump");
        QCOMPARE(runFor(game, 0.5, right), " attach");

        VERIFY_OK(game.restore(onTheWall));
        QCOMPARE(runFor(game, 1.0, {.flip = true}), " detach flip");
        QCOMPARE_GT(centreOf(game).y, height + 4.0);
        QCOMPARE(runFor(game, 1.0, right), " attach");
        VERIFY_NEAR(game.status()->velocity.y, -climbSpeed, 0.1);

        VERIFY_OK(game.restore(onTheWall));
        VERIFY_OK(game.setVelocity(firstSlime, {-6, 0, 0}));
        QCOMPARE(runFor(game, 3.0), " detach land");
        QCOMPARE_LT(centreOf(game).x, 0.2);

        VERIFY_OK(game.restore(onTheWall));
        VERIFY_OK(game.removeCollider(wall));
        QCOMPARE(runFor(game, 3.0), " detach land");
    }

    void itGripsARoofThatItJumpsUpTo_data() { addFlatBodyRows(); }
    void itGripsARoofThatItJumpsUpTo()
    {
        Game game = onAFloor();
        addSlab(game, {0, 2.5, 0}, 30.0, 1.0, true);
        QCOMPARE(runFor(game, 1.0, {.jump = true}), " jump attach");
        runFor(game, 2.0, left);
        VERIFY_NEAR(centreOf(game).x, -2.0 * climbSpeed, 0.1);
        VERIFY_NEAR(extentOf(outlineOf(game)).high.y, 2.0, 0.06);
    }

    void itRidesWhatItClimbsAsThatMovesAndTurns_data() { addFlatBodyRows(); }
    void itRidesWhatItClimbsAsThatMovesAndTurns()
    {
        Game game = onAFloor();
        const ColliderId wall = addSlab(game, {3, 10, 0}, 2.0, 20.0, true);
        runFor(game, 4.0, right);
        runFor(game, 0.5);
        const glm::dvec2 offset = centreOf(game) - glm::dvec2(3.0, 10.0);
        QCOMPARE(runFor(game, 2.0, {},
                        [&](double time) {
                            VERIFY_OK(game.moveCollider(wall, {{3.0 + 8.0 * time, 10.0 + time, 0},
                                                               turnAbout({0, 0, 1}, 0.4 * time)}));
                        }),
                 "");
        VERIFY_NEAR(glm::distance(centreOf(game), glm::dvec2(19.0, 12.0) + turned(offset, 0.8)),
                    0.0, 0.05);
    }

    void itClimbsGeneratedCliffsAndIsNeverInThem_data() { addFlatBodyRows(); }
    void itClimbsGeneratedCliffsAndIsNeverInThem()
    {
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            Random random(seed);
            Game game = onAFloor();
            const Polygon cliff = generatedCliff(random);
            addCliff(game, cliff);
            double deepest = 0.0;
            std::string events;
            for (int tick = 0; tick < 1500 && centreOf(game).x < 8.0; ++tick) {
                events += runFor(game, game.tickSeconds(), right);
                for (const glm::dvec2& point : outlineOf(game)) {
                    deepest = std::max(deepest, -nearestEdge(cliff, point).distance);
                }
            }
            QVERIFY2(deepest < 0.02 && events.find("died") == std::string::npos,
                     qPrintable(QString("%1 %2 %3").arg(seed).arg(deepest).arg(events.c_str())));
            QVERIFY2(centreOf(game).y > 8.0, qPrintable(QString::number(seed)));
        }
    }

    void aContourSlimeKeepsItsAreaAndGetsOutOfAChimneyThatIsTooNarrowToStandIn()
    {
        Game game = ownWorld("contour");
        addFloor(game);
        const double area = areaOf(outlineOf(game));
        addSlab(game, {3, 5, 0}, 2.0, 10.0, true);
        addSlab(game, {0.1, 6, 0}, 2.0, 8.0);
        const auto checkArea = [&](double /*time*/) {
            VERIFY_NEAR(areaOf(outlineOf(game)) / area, 1.0, 0.1);
        };
        QCOMPARE(runFor(game, 3.5, right, checkArea), " attach");
        QCOMPARE_GT(centreOf(game).y, 5.0);
        QCOMPARE(runFor(game, 4.0, {.jump = true}, checkArea), " detach jump land");
        VERIFY_NEAR(extentOf(outlineOf(game)).size().x, 1.2, 0.01);
    }

    void itClingsToAPointAndGoesWithIt_data() { addFlatBodyRows(); }
    void itClingsToAPointAndGoesWithIt()
    {
        Game game = onAFloor();
        const HoldId point = game.addHold({{{0, 1.9, 7}}}).value();
        QCOMPARE(runFor(game, 0.5), "");
        QCOMPARE(runFor(game, 2.0, {.jump = true}), " jump attach");
        VERIFY_NEAR(glm::distance(centreOf(game), {0.0, 1.9}), 0.0, 0.01);
        runFor(game, 1.0, {},
               [&](double time) { VERIFY_OK(game.moveHold(point, {6.0 * time, 1.9 + time, 0})); });
        VERIFY_NEAR(glm::distance(centreOf(game), {6.0, 2.9}), 0.0, 0.01);
        VERIFY_NEAR(game.status()->velocity.x, 6.0, 0.01);
        runFor(game, 0.5);
        const Snapshot hanging = game.snapshot();

        // It leans over to the next point, and then off that.
        VERIFY_OK(game.addHold({{{7, 2.9, 0}}}));
        QCOMPARE(runFor(game, 0.6, right), " attach");
        runFor(game, 1.0);
        VERIFY_NEAR(centreOf(game).x, 7.0, 0.01);
        QCOMPARE(runFor(game, 3.0, right), " detach land");

        // The same point catches it again only once it has left.
        VERIFY_OK(game.restore(hanging));
        QCOMPARE(runFor(game, 2.0, {.jump = true}), " detach jump attach");

        VERIFY_OK(game.restore(hanging));
        VERIFY_OK(game.removeHold(point));
        QCOMPARE(runFor(game, 2.0), " detach land");
        QCOMPARE(game.moveHold(point, {}).error().code, Error::staleId);
    }

    void aPointCatchesAFastFallButNotThroughAWall_data() { addFlatBodyRows(); }
    void aPointCatchesAFastFallButNotThroughAWall()
    {
        Game game = onAFloor();
        addSlab(game, {1, 1, 0}, 0.1, 2.0);
        VERIFY_OK(game.addHold({.points = {{1.2, 0.5, 0}}, .radius = 3.0}));
        QCOMPARE(runFor(game, 1.0), "");
        VERIFY_OK(game.addHold({.points = {{20, 5, 0}}, .radius = 0.02}));
        VERIFY_OK(game.teleport(firstSlime, {20, 30, 0}));
        QCOMPARE(runFor(game, 4.0), " attach");
    }

    void itTravelsASplineAtItsSpeedUntilAnEndOrAWall_data() { addFlatBodyRows(); }
    void itTravelsASplineAtItsSpeedUntilAnEndOrAWall()
    {
        Game game = onAFloor();
        VERIFY_OK(game.addHold({.points = {{2, 0.5, 0}, {6, 3.5, 0}, {10, 6.5, 0}}, .speed = 2.0}));
        QCOMPARE(runFor(game, 2.0, right), " attach");
        VERIFY_NEAR(game.status()->velocity.x, 1.6, 0.02);
        VERIFY_NEAR(game.status()->velocity.y, 1.2, 0.02);
        QCOMPARE(runFor(game, 5.0, right), "");
        VERIFY_NEAR(glm::distance(centreOf(game), {10.0, 6.5}), 0.0, 0.01);
        addSlab(game, {6, 5, 0}, 0.05, 10.0);
        QCOMPARE(runFor(game, 5.0, left), "");
        VERIFY_NEAR(centreOf(game).x, 6.45, 0.15);
    }

    void oneKeyTakesItRoundAClosedSpline_data() { addFlatBodyRows(); }
    void oneKeyTakesItRoundAClosedSpline()
    {
        Game game = onAFloor();
        VERIFY_OK(game.addHold(
            {.points = {{0, 0.7, 0}, {2, 2.7, 0}, {0, 4.7, 0}, {-2, 2.7, 0}}, .isClosed = true}));
        double angle = 0.0;
        glm::dvec2 last(0.0, -1.0);
        QCOMPARE(runFor(game, 9.0, right,
                        [&](double /*time*/) {
                            const glm::dvec2 now = centreOf(game) - glm::dvec2(0.0, 2.7);
                            angle += angleBetween(std::exchange(last, now), now);
                        }),
                 " attach");
        QCOMPARE_GT(angle, 4.0 * std::numbers::pi);
    }

    void twoOnOneWallDoNotPassThroughEachOther_data() { addFlatBodyRows(); }
    void twoOnOneWallDoNotPassThroughEachOther()
    {
        Game game = onAFloor();
        addSlab(game, {3, 20, 0}, 2.0, 40.0, true);
        runFor(game, 3.0, right);
        const SlimeId other = game.addSlime({}).value();
        VERIFY_OK(game.setInput(other, right));
        runFor(game, 6.0, {}, [&](double /*time*/) {
            QCOMPARE_GT(centreOf(game).y - centreOf(game, other).y, 0.6);
        });
        QVERIFY(isAttached(game) && game.status(other)->state == SlimeState::Attached);
    }

    void everyBodyGoesUpAWallByItsHoldsWhenSteeredAtIt_data() { addBodyRows(); }
    void everyBodyGoesUpAWallByItsHoldsWhenSteeredAtIt()
    {
        for (const bool isSpline : {false, true}) {
            Game game = onAFloor();
            addSlab(game, {3, 10, 0}, 2.0, 20.0);
            for (int rung = 0; rung < (isSpline ? 0 : 12); ++rung) {
                VERIFY_OK(game.addHold({{{1.9, 0.5 + 0.7 * rung, 0}}}));
            }
            if (isSpline) {
                VERIFY_OK(game.addHold({{{1.9, 0.5, 0}, {1.9, 6, 0}}}));
            }
            QCOMPARE(runFor(game, 5.0, right).find("detach"), std::string::npos);
            QCOMPARE_GT(centreOf(game).y, 4.5);
        }
    }

    void everyBodyFollowsASplineThatDipsIntoTheFloor_data() { addBodyRows(); }
    void everyBodyFollowsASplineThatDipsIntoTheFloor()
    {
        Game game = onAFloor();
        VERIFY_OK(game.addHold({{{2, 0.4, 0}, {5, 0.1, 0}, {8, 0.1, 0}, {12, 3, 0}}}));
        QCOMPARE(runFor(game, 7.0, right), " attach");
        VERIFY_NEAR(centreOf(game).x, 12.0, 0.05);
    }

    void everyBodyLeansOverToAPointThatWasInRangeAlready_data() { addBodyRows(); }
    void everyBodyLeansOverToAPointThatWasInRangeAlready()
    {
        Game game = onAFloor();
        VERIFY_OK(game.addHold({{{0.5, 5, 0}}}));
        VERIFY_OK(game.addHold({{{0, 5, 0}}}));
        VERIFY_OK(game.teleport(firstSlime, {-0.3, 4.7, 0}));
        QCOMPARE(runFor(game, 1.0), " attach");
        QCOMPARE(runFor(game, 0.7, right), " attach");
        runFor(game, 2.0);
        VERIFY_NEAR(centreOf(game).x, 0.5, 0.05);
    }

    void everyBodyDropsFromAHoldThatIsPutFarAway_data() { addBodyRows(); }
    void everyBodyDropsFromAHoldThatIsPutFarAway()
    {
        for (const double distance : {4.9, 5.1}) {
            Game game = onAFloor();
            const HoldId point = game.addHold({{{0, 5, 0}}}).value();
            VERIFY_OK(game.teleport(firstSlime, {0, 4.7, 0}));
            runFor(game, 1.0);
            VERIFY_OK(game.moveHold(point, {distance, 5, 0}));
            QCOMPARE(runFor(game, 2.0), distance < 5.0 ? "" : " detach land");
            VERIFY_NEAR(centreOf(game).x, distance < 5.0 ? distance : 0.0, 0.05);
        }
    }

    void itClimbsPastAHookAndUpASteepSlope_data() { addFlatBodyRows(); }
    void itClimbsPastAHookAndUpASteepSlope()
    {
        Game game = onAFloor();
        addCliff(game, {{2, 0}, {90, 0}, {90, 12}, {6.5, 12}, {2, 4}});
        VERIFY_OK(game.addHold({{{2, 2, 0}}}));
        runFor(game, 12.0, right);
        QCOMPARE_GT(centreOf(game).y, 12.0);
    }

    void aFlipTakesItOffAClimbableFloor_data() { addFlatBodyRows(); }
    void aFlipTakesItOffAClimbableFloor()
    {
        Game game = ownWorld();
        VERIFY_OK(game.setParameter(firstSlime, "moves.flips", 1.0));
        addSlab(game, {0, -0.5, 0}, 20.0, 1.0, true);
        runFor(game, 2.0);
        QCOMPARE(runFor(game, 1.0, {.flip = true}), " flip");
    }

    void nothingThatStandsStillKillsItInRandomPlay_data() { addFlatBodyRows(); }
    void nothingThatStandsStillKillsItInRandomPlay()
    {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Random random(seed);
            Game game = onAFloor();
            VERIFY_OK(game.setParameter(firstSlime, "moves.flips", 1.0));
            addClutteredRoom(game, random, seed % 2 == 0);
            Input input;
            bool isHeld = false;
            for (int tick = 0; tick < 1800; ++tick) {
                if (tick % 25 == 0) {
                    input = {.moveX = std::round(random.between(-1.4, 1.4)),
                             .moveZ = std::round(random.between(-1.2, 0.8)),
                             .jump = random.chance(0.25),
                             .shrink = random.chance(0.1),
                             .flip = random.chance(0.07)};
                }
                game.step(input);
                for (const Event& event : game.events()) {
                    QVERIFY2(event.type != "died" && (isHeld || event.type != "detach"),
                             qPrintable(QString("%1 %2 %3 %4")
                                            .arg(seed)
                                            .arg(tick)
                                            .arg(event.type.c_str(), event.subject.c_str())));
                    isHeld = event.type == "attach" || (isHeld && event.type != "detach");
                }
                QCOMPARE(isAttached(game), isHeld);
                QCOMPARE_LT(glm::distance(centreOf(game), {0.0, 4.0}), 7.3);
            }
        }
    }
};

const Suite<FlatGrippingTest> suite;

} // namespace
} // namespace slimewright::flat_gripping_test

#include "flat_gripping_test.moc"
