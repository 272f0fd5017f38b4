#pragma once

#include "physics/modes/level/level_simulation.h"
#include "physics/reach/abilities.h"
#include "physics/reach/space/space_map.h"

namespace slimewright::reach {

/// An item to pick up or a requester to meet.
struct Target {
    std::string id; ///< Of its object, with the prefabs opened out.
    std::string name;
    std::optional<std::size_t> instance; ///< Of an item, in the catalogue.
    glm::dvec3 position{0.0};            ///< Of its object.

    /// It is reached when the capsule's foot is within the radius of the centre.
    glm::dvec3 centre{0.0};
    double radius = 0.0; ///< m
    double size = 0.0;   ///< m across, of an item
};

/// A level and a slime, as every part of the analysis of reach sees them. It never changes.
class Course {
public:
    Course(const LevelSetup& setup, std::stop_token stopToken, Detail detail = Detail::Full,
           const SpaceMaps& earlier = {});

    /// The part of a course that lies within the bounds. It has the same world and no names.
    Course(const Course& whole, const Bounds& district, double widening);

    [[nodiscard]] const CollisionWorld& world() const { return start.world(); }
    [[nodiscard]] const SwarmSlime& slime() const { return start.slime(); }
    [[nodiscard]] const Catalogue& catalogue() const { return *start.quests().catalogue; }

    /// From the capsule's foot up to its middle.
    [[nodiscard]] glm::dvec3 middle() const { return worldUp * middleHeightOf(slime().capsule); }

    struct Owner {
        std::string id;
        std::string name;
    };

    /// The object that one of the world's solids is a piece of.
    [[nodiscard]] const Owner& ownerOf(const Solid& solid) const;

    [[nodiscard]] const std::string& nameOf(const Hold& hold) const
    {
        return m_holdNames.at(hold.id);
    }

    /// That of the nearest within a metre or so, or else empty.
    [[nodiscard]] std::string nameNear(const glm::dvec3& point) const;

    [[nodiscard]] std::size_t indexOf(const Solid& solid) const
    {
        return static_cast<std::size_t>(&solid - world().solids().data());
    }

    const std::stop_token stop;
    const LevelSimulation start; ///< Before its first tick, with no spheres.
    const double fallHeight;
    const Abilities abilities;
    const std::vector<Target> targets;
    const std::vector<std::size_t> holds; ///< Those of the world's that are on it.
    const Bounds extent;                  ///< Of the start, the targets and the holds.
    const std::shared_ptr<const SpaceMap> map;
    const SpaceMap& space = *map;

private:
    std::map<std::size_t, Owner> m_owners; ///< By the end of each object's solids.
    std::map<std::string, std::string> m_holdNames;
};

/// Holds along a spline are looked at this far apart, in m.
constexpr double splineSpacing = 0.1;

/// Places at which the capsule's middle can be on a hold, no farther apart than `spacing`. For a
/// point or a handle it is the one where it is caught.
std::vector<glm::dvec3> placesOn(const Hold& hold, double spacing);

} // namespace slimewright::reach
