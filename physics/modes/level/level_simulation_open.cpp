#include "physics/modes/level/level_simulation.h"
#include "physics/world/public_vectors.h"

#include <algorithm>

namespace slimewright {

// What a game can do to a level: its own slimes and holds.

std::vector<SlimeId> LevelSimulation::slimeIds() const
{
    std::vector<SlimeId> ids;
    std::ranges::transform(m_bodies, std::back_inserter(ids), &SwarmBody::id);
    return ids;
}

bool LevelSimulation::hasSlime(SlimeId id) const
{
    return std::ranges::binary_search(m_bodies, id, {}, &SwarmBody::id);
}

const SwarmBody& LevelSimulation::body(SlimeId id) const
{
    return *std::ranges::lower_bound(m_bodies, id, {}, &SwarmBody::id);
}

SwarmBody& LevelSimulation::editBody(SlimeId id)
{
    return *std::ranges::lower_bound(m_bodies, id, {}, &SwarmBody::id);
}

SlimeId LevelSimulation::addSlime(const DressedSlime& slime, const glm::dvec3& foot,
                                  std::uint64_t seed)
{
    SwarmBody& added = m_bodies.emplace_back(slime.slime.swarm(), SlimeId{++m_lastSlime});
    retune(added.id(), slime);
    added.startFoot = foot;
    added.returnToStart(m_world);
    if (first().swarm()) {
        added.addSpheres(m_world, seed);
    }
    return added.id();
}

void LevelSimulation::removeSlime(SlimeId id)
{
    std::erase_if(m_bodies, [id](const SwarmBody& each) { return each.id() == id; });
}

void LevelSimulation::holdInput(SlimeId id, const Input& input)
{
    editBody(id).heldInput = input;
}

void LevelSimulation::retune(SlimeId id, const DressedSlime& slime)
{
    editBody(id).setSlime(slime.slime.swarm());
    for (SwarmBody& other : m_bodies) {
        if (const int tickRate = first().slime().world.tickRate;
            other.slime().world.tickRate != tickRate) {
            SwarmSlime inStep = other.slime();
            inStep.world.tickRate = tickRate;
            other.setSlime(inStep);
        }
    }
}

void LevelSimulation::addVelocity(SlimeId id, const glm::dvec3& change)
{
    // A wall does not lessen the velocity that the slime wants, and the ground leaves out a
    // slope's.
    const Capsule& own = body(id).capsule();
    const glm::dvec3 now = horizontal(own.velocity) + worldUp * own.wantedVelocity.y;
    setVelocity(id, now + own.carry + change);
}

void LevelSimulation::setVelocity(SlimeId id, const glm::dvec3& velocity)
{
    editBody(id).setVelocity(velocity);
}

void LevelSimulation::teleport(SlimeId id, const glm::dvec3& foot)
{
    editBody(id).placeAt(m_world, foot, glm::dvec3(body(id).capsule().heading));
}

Slime LevelSimulation::slimeOf(SlimeId id) const
{
    return {body(id).slime()};
}

SlimeStatus LevelSimulation::statusOf(SlimeId id) const
{
    return body(id).status();
}

std::vector<SlimeContact> LevelSimulation::contactsOf(SlimeId id) const
{
    return body(id).contacts(m_world);
}

std::vector<SlimeSphere> LevelSimulation::spheresOf(SlimeId id) const
{
    const SwarmBody& own = body(id);
    std::vector<SlimeSphere> all;
    if (const std::optional<Swarm>& swarm = own.swarm()) {
        for (const Sphere& sphere : swarm->blocks().spheres()) {
            all.push_back(
                {exactOf(sphere.position), exactOf(sphere.velocity), own.slime().spheres.radius});
        }
    }
    return all;
}

void LevelSimulation::moveHold(HoldId id, const glm::dvec3& position)
{
    const Hold& hold = *m_world.findHold(id);
    for (SwarmBody& each : m_bodies) {
        if (const std::optional<Grip>& grip = each.capsule().grip; grip && grip->hold == hold.id) {
            // One that goes farther has been put there, and takes nothing along.
            if (glm::distance(position, hold.position) <= Colliders::longestMove) {
                each.goWithHold(m_world, position - hold.position);
            } else {
                each.setVelocity(glm::dvec3(0.0));
            }
        }
    }
    m_world.moveHold(id, position);
}

} // namespace slimewright
