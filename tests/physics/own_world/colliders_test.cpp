#include "tests/support/assertions.h"
#include "tests/support/own_worlds.h"

#include <numbers>

namespace slimewright::colliders_test {
namespace {

/// Each has its top at a height of 1, over the origin.
std::vector<ColliderSetup> shapesIn3d()
{
    const std::vector<Vector3d> square = {{-3, 1, -3}, {-3, 1, 3}, {3, 1, 3}, {3, 1, -3}};
    std::vector<Vector3d> pyramid = square;
    pyramid.push_back({0, -2, 0});
    return {
        {BoxCollider{{4, 2, 4}}},
        {SphereCollider{6.0}, {{0, -5, 0}}},
        {CapsuleCollider{5.0, 14.0}, {{0, -4, 0}, turnAbout({1, 0, 0}, 0.5 * std::numbers::pi)}},
        {CylinderCollider{3.0, 2.0}},
        {HullCollider{pyramid}},
        {MeshCollider{square, {0, 1, 2, 0, 2, 3}}},
        {HeightfieldCollider{9, 9, 1.0, std::vector<float>(81, 3.0F)}, {{-4.3, -2, -4.4}}}};
}

double lowestSphereOf(const Game& game)
{
    return std::ranges::min(game.spheres().value(), {},
                            [](const SlimeSphere& one) { return one.position.y; })
        .position.y;
}

class CollidersTest : public QObject {
    Q_OBJECT

private slots:
    void aSwarmLandsOnEachShapeAndSaysWhichItTouches()
    {
        for (ColliderSetup setup : shapesIn3d()) {
            Game game = ownWorld("swarm");
            setup.userData = 77;
            const ColliderId id = game.addCollider(setup).value();
            VERIFY_OK(game.teleport(firstSlime, {0, 4, 0}));
            QCOMPARE(runFor(game, 3.0), " land");
            VERIFY_NEAR(game.status()->position.y, 1.0, 1e-4);
            VERIFY_NEAR(lowestSphereOf(game), 1.09, 0.04);
            const SlimeContact contact = game.contacts()->front();
            QVERIFY(contact.collider == id && contact.userData == 77 && !contact.isOfSphere);
            VERIFY_NEAR(contact.normal.y, 1.0, 1e-4);
            VERIFY_NEAR(contact.position.y, 1.0, 1e-4);
            QVERIFY(game.contacts()->back().isOfSphere && game.contacts()->back().collider == id);
        }
    }

    void aFlatSlimeLandsOnACircleAndInAConcavePolygonWhicheverWayItRuns()
    {
        std::vector<Vector2> cup = {{-4, 0}, {4, 0},  {4, 3},  {3, 3},
                                    {3, 1},  {-3, 1}, {-3, 3}, {-4, 3}};
        const std::vector<Vector2> backward(cup.rbegin(), cup.rend());
        for (const char* body : {"ring", "contour"}) {
            for (const ColliderSetup& setup : {ColliderSetup{CircleCollider{30.0}, {{0, -29, 0}}},
                                               {PolygonCollider{cup}},
                                               {PolygonCollider{backward}}}) {
                Game game = ownWorld(body);
                const ColliderId id = game.addCollider(setup).value();
                VERIFY_OK(game.teleport(firstSlime, {0, 2.5, 0}));
                VERIFY_CONTAINS(runFor(game, 2.0), "land");
                VERIFY_NEAR(game.status()->position.y, 1.0, 0.03);
                QVERIFY(game.status()->isOnGround && game.contacts()->front().collider == id);
            }
        }
    }

    void aHeightfieldHasItsColumnsAlongXAndItsRowsAlongZ()
    {
        Game game = ownWorld("swarm");
        VERIFY_OK(game.addCollider({HeightfieldCollider{3, 2, 10.0, {0, 1, 2, 0.5, 1.5, 2.5}}}));
        VERIFY_OK(game.teleport(firstSlime, {15, 4, 4}));
        runFor(game, 2.0);
        VERIFY_NEAR(game.status()->position.y, 0.1 * 15 + 0.05 * 4, 0.002);
    }

    void itRidesAPlatformThatGoesAlongAndUp_data() { addBodyRows(); }
    void itRidesAPlatformThatGoesAlongAndUp()
    {
        Game game = ownWorld();
        const ColliderId platform = addSlab(game, {0, -0.25, 0}, 4.0, 0.5);
        runFor(game, 2.0);
        const double restHeight = bulkOf(game).y;
        const std::string events = runFor(game, 4.0, {}, [&](double time) {
            VERIFY_OK(game.moveCollider(platform, {{2.0 * time, time - 0.25, 0}}));
        });
        QCOMPARE(events, "");
        // A ring has to be got rolling along, and slips a little meanwhile.
        VERIFY_NEAR(game.status()->position.x, 8.0, game.isStage() ? 0.3 : 1e-9);
        VERIFY_NEAR(game.status()->position.y, 4.0, 0.02);
        VERIFY_NEAR(game.status()->velocity.x, 2.0, 0.05);
        VERIFY_NEAR(bulkOf(game).x, game.status()->position.x, 0.08);
        VERIFY_NEAR(bulkOf(game).y, 4.0 + restHeight, 0.05);
    }

    void aSwarmRidesATurntableAndComesDownOnItAfterAJump()
    {
        Game game = ownWorld("swarm");
        const ColliderId table =
            game.addCollider({CylinderCollider{5.0, 1.0}, {{0, -0.5, 0}}}).value();
        VERIFY_OK(game.teleport(firstSlime, {3, 0, 0}));
        runFor(game, 3.0, {}, [&](double time) {
            VERIFY_OK(game.moveCollider(
                table, {{0, -0.5, 0}, turnAbout({0, 1, 0}, time * std::numbers::pi / 6.0)}));
        });
        VERIFY_NEAR(game.status()->position.x, 0.0, 1e-6);
        VERIFY_NEAR(game.status()->position.z, -3.0, 1e-6);

        double way = 0.0;
        const auto travel = [&](double /*time*/) {
            way += 8.0 * game.tickSeconds();
            VERIFY_OK(game.moveCollider(
                table, {{way, -0.5, 0}, turnAbout({0, 1, 0}, 0.5 * std::numbers::pi)}));
        };
        runFor(game, 1.0, {.jump = true}, travel);
        QCOMPARE(runFor(game, 2.0, {}, travel), " jump land");
        VERIFY_NEAR(game.status()->position.x, way, 1e-6);
    }

    void aFlatSlimeThatJumpsComesDownWhereItLeftItsPlatform()
    {
        for (const char* body : {"ring", "contour"}) {
            Game game = ownWorld(body);
            const ColliderId platform = addSlab(game, {0, -0.25, 0}, 8.0, 0.5);
            double way = 0.0;
            const auto travel = [&](double /*time*/) {
                way += 4.0 * game.tickSeconds();
                VERIFY_OK(game.moveCollider(platform, {{way, -0.25, 0}}));
            };
            runFor(game, 2.0, {}, travel);
            const double place = game.status()->position.x - way;
            QCOMPARE(runFor(game, 2.5, {.jump = true}, travel), " jump land");
            VERIFY_NEAR(game.status()->position.x - way, place, 0.1);
        }
    }

    void aFlatSlimeStaysOnAPlankThatTilts()
    {
        for (const char* body : {"ring", "contour"}) {
            Game game = ownWorld(body);
            const ColliderId plank = addSlab(game, {}, 12.0, 0.2);
            VERIFY_OK(game.teleport(firstSlime, {4, 0.1, 0}));
            runFor(game, 1.0);
            QCOMPARE(runFor(game, 2.0, {},
                            [&](double time) {
                                VERIFY_OK(game.moveCollider(
                                    plank, {{}, turnAbout({0, 0, 1}, 0.1 * time)}));
                            }),
                     "");
            const SlimeStatus status = game.status().value();
            VERIFY_NEAR(status.centre.x, 4.0 * std::cos(0.2), 0.6);
            VERIFY_NEAR(status.position.y, status.centre.x * std::tan(0.2) + 0.1, 0.15);
        }
    }

    void aWallPushesItAlong_data() { addBodyRows(); }
    void aWallPushesItAlong()
    {
        for (const double speed : {1.0, 6.0}) {
            Game game = ownWorld();
            addFloor(game);
            const ColliderId wall = addSlab(game, {-2, 2, 0}, 0.05, 4.0);
            runFor(game, 1.0);
            const std::string events = runFor(game, 6.0 / speed, {}, [&](double time) {
                VERIFY_OK(game.moveCollider(wall, {{speed * time - 2.0, 2, 0}}));
            });
            QVERIFY(events.find("crushed") == std::string::npos);
            for (const SlimeSphere& sphere : game.spheres().value()) {
                QCOMPARE_GT(sphere.position.x, 4.0);
            }
            QCOMPARE_LT(game.status()->position.x, 5.5);
        }
    }

    void noWallIsTooThinOrTooFastToPushASwarm()
    {
        Game game = ownWorld("swarm");
        addFloor(game);
        const ColliderId wall =
            game.addCollider(
                    {MeshCollider{{{0, -9, -9}, {0, -9, 9}, {0, 9, 0}}, {0, 1, 2}}, {{-3.3, 0, 0}}})
                .value();
        runFor(game, 0.5, {}, [&](double time) {
            VERIFY_OK(game.moveCollider(wall, {{60.0 * time - 3.3, 0, 0}}));
        });
        VERIFY_NEAR(game.status()->position.x, 26.7 + 0.085, 1e-3);
        QCOMPARE_GT(bulkOf(game).x, 26.7);
    }

    void itSaysWhenItIsCrushedFromAboveOrFromTheSide_data() { addBodyRows(); }
    void itSaysWhenItIsCrushedFromAboveOrFromTheSide()
    {
        for (const double speed : {0.2, 5.0}) {
            for (const bool isFromAbove : {true, false}) {
                Game game = ownWorld();
                addFloor(game);
                addSlab(game, {2, 5, 0}, 2.0, 10.0);
                const auto placeAt = [&](double gap) {
                    return isFromAbove ? Vector3d{-4, gap + 5.0, 0} : Vector3d{-4.0 - gap, 5, 0};
                };
                const ColliderId press = addSlab(game, placeAt(2.5), 10.0, 10.0);
                runFor(game, 1.0);
                const auto close = [&](double from, double to) {
                    return runFor(game, (from - to) / speed, {}, [&](double time) {
                        VERIFY_OK(game.moveCollider(press, {placeAt(from - speed * time)}));
                    });
                };
                QVERIFY(close(2.5, 1.5).find("crushed") == std::string::npos);
                VERIFY_CONTAINS(close(1.5, 0.0), "crushed");
            }
        }
    }

    void aCrateThatAppearsOnASwarmCrushesItAndNeverPushesItThroughTheFloor()
    {
        for (const double size : {1.0, 2.0, 4.0}) {
            Game game = ownWorld("swarm");
            addSlab(game, {0, -0.1, 0}, 20.0, 0.2);
            runFor(game, 0.5);
            VERIFY_OK(game.addCollider({BoxCollider{{size, size, size}}, {{0, 0.5 * size, 0}}}));
            VERIFY_CONTAINS(runFor(game, 2.0), "crushed");
            QCOMPARE_GE(game.status()->position.y, -1e-4);
        }
    }

    void noContactIsGivenToAColliderThatTookTheNumberOfAnother()
    {
        Game game = ownWorld("swarm");
        const ColliderId floor = addFloor(game);
        runFor(game, 1.0);
        VERIFY_OK(game.removeCollider(floor));
        addSlab(game, {500, 0, 0}, 1.0, 1.0);
        QVERIFY(game.contacts()->empty());
    }

    void aSwarmClimbsWhatIsClimbableAndRidesOnIt()
    {
        for (const bool isClimbable : {false, true}) {
            Game game = ownWorld("swarm");
            addFloor(game);
            const ColliderId wall =
                game.addCollider({BoxCollider{{1, 20, 6}}, {{2, 10, 0}}, isClimbable}).value();
            QCOMPARE(runFor(game, 2.0, {.moveX = 1.0}), isClimbable ? " attach" : "");
            const double height = game.status()->position.y;
            QCOMPARE(height > 1.0, isClimbable);
            runFor(game, 1.0, {}, [&](double time) {
                VERIFY_OK(game.moveCollider(wall, {{2.0 + 3.0 * time, 10.0 + time, 0}}));
            });
            VERIFY_NEAR(game.status()->position.y, isClimbable ? height + 1.0 : 0.0, 1e-6);
        }
    }

    void aSwarmClingsToTheGamesPointsAndSplines()
    {
        Game game = ownWorld("swarm");
        addFloor(game);
        const HoldId point = game.addHold({{{2, 0.5, 0}}}).value();
        QCOMPARE(runFor(game, 0.65, {.moveX = 1.0}), " attach");
        runFor(game, 1.0, {},
               [&](double time) { VERIFY_OK(game.moveHold(point, {2, 0.5 + 6.0 * time, 0})); });
        VERIFY_NEAR(game.status()->position.y, 6.3, 0.01);
        VERIFY_NEAR(game.status()->velocity.y, 6.0, 1e-6);
        VERIFY_OK(game.removeHold(point));
        QCOMPARE(runFor(game, 2.0), " detach land");

        VERIFY_OK(game.addHold({.points = {{3, 0.5, 0}, {6, 2, 0}, {9, 3, 0}}}));
        QCOMPARE(runFor(game, 4.0, {.moveX = 1.0}), " attach");
        VERIFY_NEAR(game.status()->position.x, 9.0, 0.01);
        QCOMPARE(game.removeHold(point).error().code, Error::staleId);
    }

    void aColliderThatIsPlacedOrRemovedCarriesNothing_data() { addBodyRows(); }
    void aColliderThatIsPlacedOrRemovedCarriesNothing()
    {
        Game game = ownWorld();
        const ColliderId floor = addFloor(game);
        runFor(game, 1.0);
        VERIFY_OK(game.placeCollider(floor, {{3, -0.5, 0}}));
        runFor(game, 0.5);
        VERIFY_NEAR(game.status()->position.x, 0.0, 0.01);
        VERIFY_OK(game.removeCollider(floor));
        runFor(game, 1.0);
        QCOMPARE_LT(game.status()->position.y, -3.0);

        // Its number is used again, but not its id.
        QVERIFY(addFloor(game) != floor);
        QCOMPARE(game.moveCollider(floor, {}).error().code, Error::staleId);
    }

    void whatIsNoShapeIsRefusedWithItsCause()
    {
        Game game = ownWorld("swarm");
        const auto messageFor = [&](const ColliderShape& shape, const Pose& pose = {}) {
            return messageOf(game.addCollider({shape, pose}));
        };
        VERIFY_CONTAINS(messageFor(BoxCollider{{1, NAN, 1}}), "1 by nan by 1");
        VERIFY_CONTAINS(messageFor(SphereCollider{-1.0}), "Make each size from");
        VERIFY_CONTAINS(messageFor(CapsuleCollider{1.0, 1.0}), "twice its radius");
        VERIFY_CONTAINS(messageFor(HullCollider{{{0, 0, 0}, {1, 1, 0}, {0, 0, 1}, {1, 1, 1}}}),
                        "one plane");
        VERIFY_CONTAINS(messageFor(MeshCollider{{{}, {}, {}}, {0, 1, 3}}),
                        "the index 3, and only 3 vertices");
        VERIFY_CONTAINS(messageFor(HeightfieldCollider{2, 2, 1.0, {0, 0, 0}}),
                        "3 heights for 2 columns");
        VERIFY_CONTAINS(messageFor(CircleCollider{}), "for a 2D world");
        VERIFY_CONTAINS(messageFor(BoxCollider{}, {{}, {0, 0, 0, 0}}), "is no rotation");
        game = ownWorld("ring");
        VERIFY_CONTAINS(messageFor(PolygonCollider{{{0, 0}, {2, 2}, {2, 0}, {0, 1}}}),
                        "crosses itself");
        VERIFY_CONTAINS(messageFor(CircleCollider{}, {{}, turnAbout({0, 1, 0}, 1.0)}), "about Z");
    }
};

const Suite<CollidersTest> suite;

} // namespace
} // namespace slimewright::colliders_test

#include "colliders_test.moc"
