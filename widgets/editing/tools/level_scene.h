#pragma once

#include "model/edit/object_edits.h"
#include "model/geometry/figure.h"
#include "model/geometry/ground.h"

namespace slimewright {

/// A place on the surface of an object, or with no object on a plane.
struct Spot {
    glm::dvec3 position{0.0};
    glm::dvec3 normal = worldUp;
    std::string object;
};

/// A level as it is seen and picked. Following an edit works out only the objects that changed.
class LevelScene {
public:
    struct Entry {
        LevelObject object;
        std::shared_ptr<const Figure> figure;
        std::shared_ptr<const Figure> figureToEdit; ///< Without the parts that its prefab hides.
        Solid outline;
        bool isHidden = false; ///< By itself, or by what it is in.
        bool isLocked = false; ///< By itself, or by what it is in.
    };

    /// Placed meshes and prefabs are worked out again if `haveAssetsChanged`, or after an empty
    /// level.
    void follow(const Level& level, const Project& project, bool haveAssetsChanged);

    /// Follows edits that only altered those objects of the level, at a cost that does not depend
    /// on its size. Any other edit is refused, and needs `follow`.
    bool followAltered(const Level& level, const Project& project,
                       std::span<const Address> addresses);

    [[nodiscard]] bool isStage() const { return m_isStage; }
    /// A stage's, without what is hidden. It is worked out when it is first asked for.
    [[nodiscard]] const Ground& ground() const;

    [[nodiscard]] std::span<const Entry> entries() const { return m_entries; }

    /// Null if there is no such object.
    [[nodiscard]] const Entry* find(const std::string& id) const;

    /// The outermost group that the object is in, or else the object itself.
    [[nodiscard]] const Entry& outermostOf(const Entry& entry) const;

    /// Without what is hidden.
    std::shared_ptr<const Figures> figuresToEdit();

    /// All of them, with the handles where play has moved them.
    std::shared_ptr<const Figures>
    figuresToPlay(const std::map<std::string, glm::dvec3>& handleShifts, const Project& project);

    /// The first spot that the ray meets on a wanted object that is not hidden.
    [[nodiscard]] std::optional<Spot>
    castRay(const Ray& ray, const std::function<bool(const Entry&)>& isWanted) const;

    /// The same for what things can stand on.
    [[nodiscard]] std::optional<Spot> surfaceAlong(const Ray& ray, const Ids& ignored = {}) const;

private:
    void reorderFor(const Level& level);
    void inheritFlags();

    bool m_isStage = false;
    mutable std::optional<Ground> m_ground;
    std::vector<Entry> m_entries; ///< In the level's order.
    std::vector<Bounds>
        m_bounds; ///< Of each figure, side by side so that a ray goes through them quickly.
    std::unordered_map<std::string, std::size_t> m_indices;

    /// The last level, while none is on show. A change of workspace often turns back to it.
    struct {
        std::vector<Entry> entries;
        std::unordered_map<std::string, std::size_t> indices;
    } m_putAside;

    std::shared_ptr<const Figures> m_figuresToEdit;
    std::shared_ptr<const Figures> m_figuresToPlay;
    std::map<std::string, glm::dvec3> m_handleShifts;
};

} // namespace slimewright
