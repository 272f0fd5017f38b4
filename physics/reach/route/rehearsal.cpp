#include "physics/reach/route/rehearsal.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

MoveKind kindOf(const Grip& grip)
{
    constexpr std::array kinds = {MoveKind::AttachPoint, MoveKind::Spline, MoveKind::Handle,
                                  MoveKind::Climb};
    return kinds.at(static_cast<std::size_t>(grip.kind));
}

MoveKind kindOf(const PlayEvent& event, const Capsule& capsule, const SwarmSlime& slime)
{
    using enum PlayEvent::Type;
    if (event.type == Jump || event.type == CoyoteJump) {
        const bool isFast = glm::length(horizontal(capsule.velocity)) > 1.05 * slime.move.walkSpeed;
        return isFast ? MoveKind::SurgingJump : MoveKind::Jump;
    }
    if (event.type == Mantle) {
        return MoveKind::Mantle;
    }
    return event.type == Land ? MoveKind::Drop : MoveKind::Walk;
}

} // namespace

std::string_view nameOf(MoveKind kind)
{
    constexpr std::array names = {
        "walk",         "squeeze", "drop",   "jump",  "surging jump",         "mantle",
        "attach point", "spline",  "handle", "climb", "fall out of the level"};
    return names.at(static_cast<std::size_t>(kind));
}

Rehearsal::Rehearsal(const Course& course, const SwarmSlime& slime, Capsule capsule)
    : m_course(course)
    , m_slime(slime)
    , m_capsule(std::move(capsule))
    , m_path{m_capsule.foot}
{
}

bool Rehearsal::step(const Input& input)
{
    for (const PlayEvent& event : stepCapsule(m_capsule, m_course.world(), m_slime, input)) {
        m_kind = std::max(m_kind, kindOf(event, m_capsule, m_slime));
    }
    // A jump from a hold is a jump, and one onto a hold is too.
    if (m_capsule.grip && m_kind == MoveKind::Walk && !input.jump &&
        m_capsule.steering != glm::dvec3(0.0)) {
        m_kind = kindOf(*m_capsule.grip);
    }
    if (m_capsule.foot.y < m_course.fallHeight) {
        m_capsule = m_course.start.capsule();
        return std::exchange(m_kind, MoveKind::Respawn) != MoveKind::Respawn;
    }
    if (m_capsule.foot != m_path.back()) {
        m_path.push_back(m_capsule.foot);
    }
    return !m_course.stop.stop_requested();
}

double lengthOf(std::span<const glm::dvec3> path)
{
    double length = 0.0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        length += glm::distance(path[index - 1], path[index]);
    }
    return length;
}

bool comesWithin(std::span<const glm::dvec3> path, const Target& target)
{
    return std::ranges::any_of(path, [&](const glm::dvec3& foot) {
        return glm::distance(foot, target.centre) < target.radius;
    });
}

} // namespace slimewright::reach
