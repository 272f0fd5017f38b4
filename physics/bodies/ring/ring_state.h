#pragma once

#include "physics/world/obstacle.h"

namespace slimewright {

/// A disc that never turns.
struct Disc {
    glm::dvec2 position{0.0};
    glm::dvec2 velocity{0.0};
};

/// A loose disc. It meets the ring and the obstacles, and passes through other pebbles.
struct Pebble {
    int id = 0; ///< It tells a pebble from those that were there before.
    Disc disc;
    double radius = 0.0; ///< m
    double mass = 0.0;   ///< kg
};

/// A ring and all that is round it, at one moment. Y is up.
struct RingState {
    std::vector<Disc> discs; ///< The segments, and then the centre.
    std::vector<Pebble> pebbles;
    std::vector<Obstacle> obstacles;

    /// Only a stage sets these, and only Bullet heeds them or moves loose obstacles.
    Polygon rest; ///< The outline that it springs to, about its centre, if not its layout's.
    bool isFlipped = false; ///< Everything falls upward.

    [[nodiscard]] std::span<const Disc> segments() const
    {
        return {discs.data(), discs.size() - 1};
    }

    [[nodiscard]] Polygon outline() const
    {
        Polygon corners;
        corners.reserve(discs.size());
        for (const Disc& segment : segments()) {
            corners.push_back(segment.position);
        }
        return corners;
    }
};

} // namespace slimewright
