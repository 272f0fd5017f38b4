#include "physics/bodies/swarm/swarm.h"

#include "physics/bodies/swarm/swarm_forces.h"

#include <algorithm>

namespace slimewright {
namespace {

/// The solver alone lets a crowd force a sphere through a gap that is too narrow for it, whatever
/// its iterations. So each move is swept with this fraction of the radius, which nothing can pass.
constexpr double guardFraction = 0.9;

/// The places of a loose heap that stands on the origin, innermost first.
std::vector<glm::dvec3> heapPlaces(const SwarmSpheres& settings)
{
    const double spacing = 2.0 * settings.radius;
    const int reach = static_cast<int>(std::cbrt(settings.count)) + 1;
    std::vector<glm::dvec3> places;
    for (int y = 0; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            for (int z = -reach; z <= reach; ++z) {
                places.push_back(glm::dvec3(x, y + 0.55, z) * spacing);
            }
        }
    }
    const glm::dvec3 centre = worldUp * (0.45 * settings.heapRadius());
    std::ranges::stable_sort(places, {},
                             [&](const glm::dvec3& place) { return glm::distance(place, centre); });
    return places;
}

} // namespace

Swarm::Swarm(const StaticWorld& world, const SwarmSlime& slime, const Capsule& capsule,
             std::uint64_t seed)
    : m_random(seed)
    , m_blend(capsule.state)
    , m_forces(m_blend.forcesOf(slime))
{
    gather(world, slime, capsule);
}

void Swarm::step(const StaticWorld& world, const SwarmSlime& slime, const Capsule& capsule)
{
    if (slime.spheres != m_settings) {
        adopt(world, slime, capsule);
    }
    const double seconds = slime.world.tickSeconds();
    m_blend.advance(capsule.state, seconds, slime.response.blendTime);
    m_forces = m_blend.forcesOf(slime);
    m_bed = layBed(capsule, slime.underPlatform);
    m_arrival.advance(m_spheres, capsule, m_forces.leash, seconds);

    for (Sphere& sphere : m_spheres) {
        updateLeash(sphere, capsule, slime, m_forces.leash, world);
        if (!sphere.isLeashed) {
            pushSphere(sphere, sphere.isWaiting ? m_arrival.waitingPlace() : capsule, slime,
                       m_forces);
        }
    }

    findSolidsNearSpheres(world, seconds);
    // The capsule has made this tick's move and the spheres have not, so they meet the bed where it
    // was.
    std::vector<BedSphere> bedBeforeMove = m_bed;
    for (BedSphere& bedSphere : bedBeforeMove) {
        bedSphere.position -= capsule.velocity * seconds;
    }
    m_solver->solve(m_spheres, {m_solidsNear, bedBeforeMove, capsule.velocity}, seconds);

    for (std::size_t index = 0; index < m_spheres.size(); ++index) {
        Sphere& sphere = m_spheres[index];
        if (sphere.isLeashed) {
            sphere.position += sphere.velocity * seconds;
            continue;
        }
        if (capsule.state == SlimeState::Airborne) {
            limitInAir(sphere, capsule, slime);
        }
        sphere.velocity = limitLength(sphere.velocity, speedLimit);
        move(index, sphere.velocity * seconds, world);
    }
}

void Swarm::arrive(const Capsule& before, const Capsule& after, const SwarmSlime& slime)
{
    m_arrival.begin(m_spheres, before, middleOf(after, slime.capsule), slime.attach);
}

void Swarm::gather(const StaticWorld& world, const SwarmSlime& slime, const Capsule& capsule)
{
    m_spheres.clear();
    adopt(world, slime, capsule);
}

void Swarm::shift(const glm::dvec3& offset, const glm::dvec3& velocity)
{
    for (Sphere& sphere : m_spheres) {
        sphere.position += offset;
        sphere.velocity += velocity;
    }
}

/// Takes on the slime's sphere settings. The spheres that there are stay where they are.
void Swarm::adopt(const StaticWorld& world, const SwarmSlime& slime, const Capsule& capsule)
{
    m_settings = slime.spheres;
    m_solver = std::make_unique<SphereSolver>(m_settings);

    const auto count = static_cast<std::size_t>(m_settings.count);
    const std::size_t kept = std::min(count, m_spheres.size());
    m_spheres.resize(count);
    m_solidsNear.resize(count);
    m_searchedReach.resize(count);
    if (kept == count) {
        return;
    }

    const std::vector<glm::dvec3> places = heapPlaces(m_settings);
    const glm::dvec3 middle = middleOf(capsule, slime.capsule);
    for (std::size_t index = kept; index < count; ++index) {
        glm::dvec3 place = capsule.foot + places[index];
        for (int axis = 0; axis < 3; ++axis) {
            place[axis] += m_random.between(-0.1, 0.1) * m_settings.radius;
        }
        // Each goes out from the capsule, so that none starts in or behind a wall.
        const auto hit = world.sweepBall(middle, place - middle, guardFraction * m_settings.radius);
        m_spheres[index] = {.position = glm::mix(middle, place, hit ? hit->fraction : 1.0),
                            .velocity = capsule.velocity,
                            .target = swarmTarget(capsule, m_forces)};
    }
}

void Swarm::findSolidsNearSpheres(const StaticWorld& world, double seconds)
{
    for (std::size_t index = 0; index < m_spheres.size(); ++index) {
        const Sphere& sphere = m_spheres[index];
        if (!sphere.isLeashed) {
            m_searchedReach[index] =
                glm::length(sphere.velocity) * seconds + 0.3 * m_settings.radius;
            const double reach = m_searchedReach[index] + m_settings.radius;
            world.findSolids(Bounds::around(sphere.position).grownBy(reach), m_solidsNear[index]);
        }
    }
}

void Swarm::move(std::size_t index, const glm::dvec3& movement, const StaticWorld& world)
{
    Sphere& sphere = m_spheres[index];
    SolidList& solids = m_solidsNear[index];
    const double distance = glm::length(movement);
    if (distance > m_searchedReach[index]) {
        world.findSolids(Bounds::around(sphere.position).grownBy(distance + m_settings.radius),
                         solids);
    }

    constexpr int mostSlides = 3;
    glm::dvec3 remaining = movement;
    for (int slide = 0; slide < mostSlides; ++slide) {
        const auto hit =
            sweepBall(solids, sphere.position, remaining, guardFraction * m_settings.radius);
        if (!hit) {
            sphere.position += remaining;
            return;
        }
        sphere.position += remaining * hit->fraction;
        remaining *= 1.0 - hit->fraction;
        remaining -= hit->normal * glm::dot(remaining, hit->normal);
        const double inward = std::min(0.0, glm::dot(sphere.velocity, hit->normal));
        sphere.velocity -= hit->normal * (inward * (1.0 + m_settings.bounce));
    }
}

} // namespace slimewright
