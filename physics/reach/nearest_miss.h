#pragma once

#include "physics/reach/gaps.h"
#include "physics/reach/route/landmarks.h"

#include <functional>

namespace slimewright::reach {

/// The move that a route would need, and that the slime cannot make.
struct Miss {
    enum class Kind { TooHigh, TooFar, TooNarrow, TooLow, TooSteep };

    Kind kind = Kind::TooHigh;
    std::string what;      ///< Such as "the ledge of Cliff".
    double excess = 0.0;   ///< In m or, for a slope, in degrees.
    double fraction = 0.0; ///< Of what the slime can do.
    glm::dvec3 from{0.0};
    glm::dvec3 to{0.0};
    double alsoTooFar = 0.0; ///< m, for one that is too high

    /// Such as "the ledge of Cliff is 0.4 m too high".
    [[nodiscard]] std::string words() const;
    /// Such as "0.4 m too high".
    [[nodiscard]] std::string amount() const;
};

/// For something that needs so many metres of the gap.
Miss missAt(const Gap& gap, double needed);

/// Explains why targets are out of reach. Of all the ways that there would be with a better slime,
/// it takes the one whose worst move misses by least, and names that move.
class MissFinder {
public:
    /// Tells whether an area can be got to.
    using IsWithinReach = std::function<bool(std::size_t area)>;

    MissFinder(const Course& course, const WalkMap& ground, const Landmarks& landmarks,
               std::span<const Gap> gaps, IsWithinReach isWithinReach);

    /// Nothing if it is closed in.
    std::optional<Miss> missOf(std::size_t target);

private:
    /// For each area that there is a way from, what that way misses by, if it does.
    using WaysIn = std::map<std::size_t, Miss>;

    const WaysIn& waysInto(std::size_t area);
    void addSlope(WaysIn& ways, const Landmark& ledge) const;
    void addJumpsFromOpenGround(WaysIn& ways, const Landmark& target) const;
    void addJump(WaysIn& ways, std::size_t area, const glm::dvec3& from, const Landmark& to) const;
    [[nodiscard]] std::string nameOf(const Landmark& landmark) const;

    const Course& m_course;
    const WalkMap& m_ground;
    const Landmarks& m_landmarks;
    std::span<const Gap> m_gaps;
    IsWithinReach m_isWithinReach;
    std::multimap<std::size_t, const Landmark*> m_landmarksOfAreas;
    std::map<std::size_t, WaysIn> m_ways;
};

/// To two figures, such as "0.42 m" or "12 m".
std::string metresText(double metres);

} // namespace slimewright::reach
