#pragma once

#include "model/geometry/holds.h"
#include "physics/world/colliders.h"

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace slimewright {

/// All that is solid in 3D, and all that can be clung to: a level's, and a game's own. It is a
/// plain value, whose copies share the level. With no colliders of a game's, threads may share it
/// too.
class CollisionWorld {
public:
    explicit CollisionWorld(std::vector<Solid> solids = {}, std::vector<Hold> holds = {});

    /// Replaces the level's solids and holds, and keeps the game's.
    void setLevel(std::vector<Solid> solids, std::vector<Hold> holds);

    /// Worlds that have the same one have the same solids.
    using Serial = std::pair<std::uint64_t, std::uint64_t>;
    [[nodiscard]] Serial serial() const { return {m_level->serial, m_colliders.serial()}; }

    /// The level's.
    [[nodiscard]] std::span<const Solid> solids() const { return m_level->solids; }

    [[nodiscard]] const Colliders& colliders() const { return m_colliders; }
    [[nodiscard]] Colliders& colliders() { return m_colliders; }

    /// The level's, and then the game's.
    [[nodiscard]] std::span<const Hold> holds() const { return *m_holds; }

    /// In the same order, the indices of those that may catch a point within the bounds.
    void findHolds(const Bounds& bounds, IndexList& found) const;

    /// Null if there is none with that id.
    [[nodiscard]] const Hold* findHold(const std::string& id) const;

    /// A game's own attach points and splines. The setup must be valid.
    HoldId addHold(const HoldSetup& setup);
    [[nodiscard]] const Hold* findHold(HoldId id) const;

    /// The hold must be there. A move puts its first point at the position.
    void moveHold(HoldId id, const glm::dvec3& position);
    void removeHold(HoldId id);

    /// The nearest surface within reach of the point, of those that `isWanted(solid, nearest)`.
    template <class Test>
    [[nodiscard]] std::optional<Nearest> nearestSurface(const glm::dvec3& point, double reach,
                                                        const Test& isWanted) const
    {
        SolidList near;
        findSolids(Bounds::around(point).grownBy(reach), near);
        std::optional<Nearest> found;
        for (const Solid* solid : near) {
            const Nearest nearest = slimewright::nearestSurface(*solid, point);
            if (nearest.distance < (found ? found->distance : reach) && isWanted(*solid, nearest)) {
                found = nearest;
            }
        }
        return found;
    }
    [[nodiscard]] std::optional<Nearest> nearestSurface(const glm::dvec3& point, double reach) const
    {
        return nearestSurface(point, reach, [](const Solid&, const Nearest&) { return true; });
    }

    /// Replaces the contents of `found` with the solids that may touch the bounds: the level's in
    /// order, and then the game's.
    void findSolids(const Bounds& bounds, SolidList& found, TickEnd when = TickEnd::End) const;

    /// Where a moving ball first touches anything.
    [[nodiscard]] std::optional<SweepHit>
    sweepBall(const glm::dvec3& from, const glm::dvec3& movement, double radius) const;

    /// Whether the point is under the ground of a mesh: it sees the back of a triangle above it,
    /// and another beside it.
    [[nodiscard]] bool isBuried(const glm::dvec3& point) const;

private:
    struct LevelSolids {
        std::vector<Solid> solids;
        BoundsTree tree;
        BoundsTree holdTree;
        std::map<std::string, std::size_t> holdIndices; ///< By id.
        std::uint64_t serial = nextSerial();
    };

    std::vector<Hold>& editHolds();
    [[nodiscard]] std::size_t indexOf(HoldId id) const;

    std::shared_ptr<const LevelSolids> m_level;
    std::shared_ptr<std::vector<Hold>> m_holds = std::make_shared<std::vector<Hold>>();
    std::size_t m_levelHolds = 0;
    std::uint64_t m_lastHold = 0;
    Colliders m_colliders;
};

/// Where a moving ball first touches any of the solids.
std::optional<SweepHit> sweepBall(const SolidList& solids, const glm::dvec3& from,
                                  const glm::dvec3& movement, double radius);

} // namespace slimewright
