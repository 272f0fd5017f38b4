#pragma once

#include <slimewright/game_data.h>

#include <QTest>
#include <cmath>
#include <functional>

namespace slimewright {

// Worlds of a game's own, made through the public interface.

inline constexpr SlimeId firstSlime = SlimeId::First;

/// Gives a test a row for each kind of body, and for the swarm's other solver.
inline void addBodyRows()
{
    QTest::addColumn<QString>("body");
    for (const char* body : {"swarm", "bullet", "ring", "contour"}) {
        QTest::newRow(body) << body;
    }
}

inline void addFlatBodyRows()
{
    QTest::addColumn<QString>("body");
    for (const char* body : {"ring", "contour"}) {
        QTest::newRow(body) << body;
    }
}

/// An empty world, with the slime of the row in test at the origin.
inline Game ownWorld(const std::string& body = QTest::currentDataTag())
{
    Game game = GameData::builtIn()
                    .start({.slime = body == "bullet" ? "swarm" : body, .isOwnWorld = true})
                    .value();
    if (body == "bullet") {
        game.setParameter(firstSlime, "swarm.solver", "bullet").value();
    }
    return game;
}

/// A box in 3D or a rectangle in 2D, of that width and height, and 40 m deep.
inline ColliderId addSlab(Game& game, const Vector3d& centre, double width, double height,
                          bool isClimbable = false)
{
    const double x = 0.5 * width;
    const double y = 0.5 * height;
    const ColliderShape shape =
        game.isStage() ? ColliderShape(PolygonCollider{{{-x, -y}, {x, -y}, {x, y}, {-x, y}}})
                       : BoxCollider{{width, height, 40.0}};
    return game.addCollider({shape, {centre}, isClimbable}).value();
}

inline ColliderId addFloor(Game& game)
{
    return addSlab(game, {0.0, -0.5, 0.0}, 200.0, 1.0);
}

inline Quaternion turnAbout(const Vector3d& axis, double radians)
{
    const double sine = std::sin(0.5 * radians);
    return {axis.x * sine, axis.y * sine, axis.z * sine, std::cos(0.5 * radians)};
}

/// Holds the input, and gives the events, such as " jump land". `before` is given the time that
/// each tick will end at.
inline std::string runFor(Game& game, double seconds, const Input& input = {},
                          const std::function<void(double)>& before = {})
{
    std::string events;
    for (int tick = 1; tick <= std::lround(seconds / game.tickSeconds()); ++tick) {
        if (before) {
            before(tick * game.tickSeconds());
        }
        game.step(input);
        for (const Event& event : game.events()) {
            events += " " + event.type;
        }
    }
    return events;
}

/// The mean place of its spheres.
inline Vector3d bulkOf(const Game& game, SlimeId slime = firstSlime)
{
    const std::vector<SlimeSphere> spheres = game.spheres(slime).value();
    const auto count = static_cast<double>(spheres.size());
    Vector3d mean;
    for (const SlimeSphere& sphere : spheres) {
        mean = {mean.x + sphere.position.x / count, mean.y + sphere.position.y / count,
                mean.z + sphere.position.z / count};
    }
    return mean;
}

} // namespace slimewright
