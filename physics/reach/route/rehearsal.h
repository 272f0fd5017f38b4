#pragma once

#include "physics/reach/course.h"
#include "physics/reach/route/manoeuvre.h"

namespace slimewright::reach {

/// What a part of a route is, from the easiest to explain to the most particular.
enum class MoveKind {
    Walk,
    Squeeze,
    Drop,
    Jump,
    SurgingJump,
    Mantle,
    AttachPoint,
    Spline,
    Handle,
    Climb,
    Respawn
};

/// Such as "surging jump".
std::string_view nameOf(MoveKind kind);

/// A copy of the capsule, sent ahead by the game's own rules to see how a manoeuvre goes.
class Rehearsal final : public Pilot {
public:
    /// The slime need not be the course's, and must outlive this.
    Rehearsal(const Course& course, const SwarmSlime& slime, Capsule capsule);

    [[nodiscard]] const Capsule& capsule() const override { return m_capsule; }
    [[nodiscard]] const SwarmSlime& slime() const override { return m_slime; }
    [[nodiscard]] bool step(const Input& input) override;

    /// The foot at each tick on which it moved.
    [[nodiscard]] const std::vector<glm::dvec3>& path() const { return m_path; }
    [[nodiscard]] MoveKind kind() const { return m_kind; }

private:
    const Course& m_course;
    const SwarmSlime& m_slime;
    Capsule m_capsule;
    std::vector<glm::dvec3> m_path;
    MoveKind m_kind = MoveKind::Walk;
};

double lengthOf(std::span<const glm::dvec3> path);
bool comesWithin(std::span<const glm::dvec3> path, const Target& target);

} // namespace slimewright::reach
