#pragma once

#include "physics/reach/bound/airspace.h"
#include "physics/reach/course.h"

namespace slimewright::reach {

/// Everywhere that an item's ball could be brought, with generous limits: wherever it fits and the
/// capsule can be near enough to keep it. A mantle, a catch and a fall out of the level take it
/// through anything, and one that is let go of falls through a grating.
class BallReach {
public:
    /// The space must be mapped for the item's ball. All three must outlive this.
    BallReach(const Course& course, const SpaceMap& space, const Airspace& capsule,
              const Target& item);

    /// Whether it can be drawn to the capsule at all.
    [[nodiscard]] bool canBeTaken() const { return m_canBeTaken; }

    /// Goes on from the taking.
    [[nodiscard]] bool canBeBroughtTo(std::span<const Target> requesters);

    /// Whether it has come to one side of a gap there, and has room but no way on the other.
    [[nodiscard]] bool isStoppedAt(const glm::dvec3& gap) const;

private:
    using Passable = std::function<bool(std::size_t room, double low, double high)>;

    [[nodiscard]] bool isNear(const Square& square, double low, double high, double distance) const;
    [[nodiscard]] bool isByCapsule(std::size_t room, double low, double high, double slack) const;
    [[nodiscard]] bool canBeTakenIn(std::size_t room) const;
    [[nodiscard]] bool isWithCapsuleIn(std::size_t capsuleRoom) const;
    void enter(std::size_t room);
    void putAt(const glm::dvec3& foot);
    void spread(const Passable& isPassable);
    void letFall(std::size_t room);
    void carryThroughWalls();

    const Course& m_course;
    const SpaceMap& m_space;
    const IndexLists& m_roomsBeside = m_space.roomsBeside();
    const Airspace& m_capsule;
    double m_size;
    double m_lift; ///< From the capsule's foot to the bottom of a ball that is in its place.
    std::vector<std::size_t> m_rooms; ///< In the order in which they were reached.
    std::size_t m_spreadFrom = 0;
    std::vector<bool> m_isReached;
    std::vector<bool> m_isNodeReached;
    bool m_canBeTaken = false;
};

} // namespace slimewright::reach
