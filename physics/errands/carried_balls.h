#pragma once

#include "physics/world/static_world.h"

#include <map>

namespace slimewright {

/// Where the capsule is, as far as what it carries is concerned.
struct Carrier {
    glm::dvec3 foot{0.0};
    double middleHeight = 0.0; ///< m
};

/// Finds the gaps that strip items.
///
/// For each size that is held, a ball of that width is drawn after the capsule, and slides along
/// whatever it meets. Round a corner or beside a wall it keeps up. At a gap that is narrower than
/// it is, it stays on the near side while the capsule goes on.
class CarriedBalls {
public:
    /// Adds a ball for an item that lies at `centre`, or joins the one of that size. It fails if
    /// there is a wall or too narrow a gap in the way.
    bool take(const StaticWorld& world, const Carrier& carrier, double size,
              const glm::dvec3& centre);

    /// The same, with nothing asked of the way there.
    void put(const StaticWorld& world, const Carrier& carrier, double size);

    /// One item of that size is no longer held. Gives where its ball was.
    glm::dvec3 release(double size);

    /// Draws every ball after the capsule, and gives the sizes of those that are left behind.
    std::vector<double> follow(const StaticWorld& world, const Carrier& carrier);

    /// For when the capsule has been moved at once, with no way between.
    void jumpTo(const StaticWorld& world, const Carrier& carrier);

private:
    struct Ball {
        glm::dvec3 centre{0.0};
        int items = 0;
        bool isInPlace = false; ///< It is just where it is drawn to.
    };

    std::map<double, Ball, std::greater<>> m_balls; ///< By size, from the largest.
};

/// Moves a ball toward a place, sliding along what it meets. Gives where it ends.
glm::dvec3 haulBall(const StaticWorld& world, glm::dvec3 centre, const glm::dvec3& target,
                    double radius);

} // namespace slimewright
