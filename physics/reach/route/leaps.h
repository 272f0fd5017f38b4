#pragma once

#include "physics/reach/route/landmarks.h"
#include "physics/reach/route/rehearsal.h"

namespace slimewright::reach {

/// A jump that may be possible.
struct Attempt {
    Capsule from;
    const Landmark* edge = nullptr; ///< The ledge that it is made from, if any.
    const Landmark* to = nullptr;
};

/// Finds a way to make a jump, by trying the ways that a player would.
class LeapFinder {
public:
    LeapFinder(const Course& course, const WalkMap& ground, const Landmarks& landmarks);

    struct Success {
        Leap leap;
        Rehearsal rehearsal;
    };

    [[nodiscard]] std::optional<Success> find(const Attempt& attempt) const;

    /// By how much the highest jump could be lower, with the attempt still possible, in m.
    [[nodiscard]] double heightToSpare(const Attempt& attempt) const;

private:
    [[nodiscard]] std::optional<Success> find(const Attempt& attempt,
                                              const SwarmSlime& slime) const;
    [[nodiscard]] std::vector<Leap> leapsFor(const Attempt& attempt, const SwarmSlime& slime) const;
    [[nodiscard]] std::vector<Leap> runningLeapsFor(const Attempt& attempt) const;
    [[nodiscard]] bool hasArrived(const Rehearsal& rehearsal, const Landmark& landmark) const;

    const Course& m_course;
    const WalkMap& m_ground;
    const Landmarks& m_landmarks;
};

} // namespace slimewright::reach
