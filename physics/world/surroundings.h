#pragma once

#include "model/geometry/ground.h"
#include "model/geometry/holds.h"
#include "physics/world/colliders.h"
#include "physics/world/extent_index.h"
#include "physics/world/obstacle.h"

namespace slimewright {

/// All that is solid in a stage, at one moment.
struct Surroundings {
    Ground ground;
    std::vector<Obstacle> blocks; ///< Crates, doors and the like.

    /// A game's own, if it has any. Obstacles are as they are at the start of the tick, and all
    /// else is as at its end.
    const Colliders* colliders = nullptr;
    std::span<const Hold> holds; ///< A game's own attach points and splines.

    /// Those of the ground, the blocks and the colliders.
    [[nodiscard]] std::vector<Edge> edgesNear(const Extent& extent) const;

    [[nodiscard]] bool isSolidAt(const glm::dvec2& point) const;

    /// The blocks, and then the edges of the ground and the colliders that are within the extent or
    /// that a loose block could meet in so many seconds.
    [[nodiscard]] std::vector<Obstacle> obstaclesFor(const std::optional<Extent>& extent,
                                                     double seconds) const;
};

/// For casting many lines through surroundings, which must outlive it and stay as they are.
class SightLines {
public:
    explicit SightLines(const Surroundings& surroundings);

    /// Where the line meets something, or else its own end.
    [[nodiscard]] glm::dvec2 endOf(const glm::dvec2& from, const glm::dvec2& to) const;

private:
    const Surroundings& m_surroundings;
    ExtentIndex m_blocks;
};

} // namespace slimewright
