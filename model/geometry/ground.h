#pragma once

#include "model/geometry/shared_region.h"
#include "model/project/level.h"

#include <memory>

namespace slimewright {

/// A straight piece of a surface. What is solid is on its left.
struct Edge {
    glm::dvec2 from{0.0};
    glm::dvec2 to{0.0};

    /// The index of the crate, door or the like that it is of. It is -1 for the ground, and less
    /// than that by the number of a game's collider.
    int block = -1;
    bool isSoft = false;
    bool isClimbable = false;

    /// 0 unless it is of a game's collider.
    [[nodiscard]] static std::uint32_t colliderOf(int block)
    {
        return block < 0 ? static_cast<std::uint32_t>(-1 - block) : 0;
    }

    [[nodiscard]] glm::dvec2 normal() const { return directionOr(rightOf(to - from), {0.0, 1.0}); }
};

/// All of a stage's ground that is of one soil.
struct GroundPatch {
    Soil soil;
    SharedRegion region;

    /// As its terrains were drawn. What has been dug out of this is seen as a cave.
    std::shared_ptr<const SharedRegion> undug;

    void addEdgesNear(const Extent& extent, std::vector<Edge>& edges) const;
};

/// The terrains and strokes of a stage, worked out. A copy is cheap, and shares its patches until
/// one is dug.
class Ground {
public:
    Ground() = default;
    explicit Ground(const Level& stage);

    /// Takes the region out of all soft ground. Gives whether there was any to take.
    bool dig(const Region& region);

    /// Adds the region to the soft ground that is nearest. Gives whether the stage has any.
    bool raise(const Region& region);

    struct Changes {
        Region dug;
        Region raised;
    };

    /// How the soft ground differs from that of an earlier state of the same stage.
    [[nodiscard]] Changes changesSince(const Ground& earlier) const;

    /// Backdrops come first, and hard ground last.
    [[nodiscard]] const std::vector<std::shared_ptr<const GroundPatch>>& patches() const
    {
        return m_patches;
    }

    /// Those of solid ground that come within the extent.
    [[nodiscard]] std::vector<Edge> edgesNear(const Extent& extent) const;

    [[nodiscard]] bool isSolidAt(const glm::dvec2& point) const;

private:
    std::vector<std::shared_ptr<const GroundPatch>> m_patches;
};

struct EdgeHit {
    glm::dvec2 point{0.0};
    Edge edge;
};

/// Where the line first meets an edge that faces it.
std::optional<EdgeHit> castRay(std::span<const Edge> edges, const glm::dvec2& from,
                               const glm::dvec2& to);

/// The nearest point of any of the edges, of which there must be one.
EdgeHit nearestOf(std::span<const Edge> edges, const glm::dvec2& point);

} // namespace slimewright
