// Highway includes this once for each instruction set, which is why its guard toggles.
#if defined(SLIMEWRIGHT_NEIGHBOUR_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SLIMEWRIGHT_NEIGHBOUR_LANES
#undef SLIMEWRIGHT_NEIGHBOUR_LANES
#else
#define SLIMEWRIGHT_NEIGHBOUR_LANES
#endif

#include "physics/bodies/swarm/lanes/triple.h"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace slimewright::swarm_lanes::HWY_NAMESPACE {

/// A sphere that is leashed is put here, where it touches nothing.
inline constexpr float nowhere = 1e6F;

HWY_INLINE void placeProbes(ParticleBlock& particles, const SphereBlock& block, std::size_t first,
                            const Triple& probe)
{
    store(particles.probe, first,
          choose(isSet(block.isFree, first), probe, all(glm::vec3(nowhere))));
}

/// A bit for each lane that is within reach of the box.
HWY_INLINE unsigned lanesNear(const Vectors& points, const LocalBounds& bounds, float reach)
{
    unsigned bits = 0;
    for (std::size_t first = 0; first < blockSize; first += laneCount) {
        const Triple point = load(points, first);
        const Triple offset{beyond(point.x, all(bounds.low.x), all(bounds.high.x)),
                            beyond(point.y, all(bounds.low.y), all(bounds.high.y)),
                            beyond(point.z, all(bounds.low.z), all(bounds.high.z))};
        bits |= bitsOf(dot(offset, offset) < all(reach * reach)) << first;
    }
    return bits;
}

/// Lists, for each block, the spheres that are near its box at the middle of the tick.
inline void findNeighbours(const SphereBlocks& spheres, const SolverTick& tick,
                           ParticleSolver& memory)
{
    const std::size_t blocks = spheres.blocks.size();
    const Lanes halfTick = all(static_cast<float>(0.5 * tick.seconds));
    memory.particles.resize(blocks);
    memory.bounds.resize(blocks);
    for (std::size_t index = 0; index < blocks; ++index) {
        const SphereBlock& block = spheres.blocks[index];
        BoundsFinder finder;
        for (std::size_t first = 0; first < blockSize; first += laneCount) {
            const Triple probe =
                load(block.position, first) + load(block.velocity, first) * halfTick;
            placeProbes(memory.particles[index], block, first, probe);
            finder.include(isSet(block.isFree, first), probe);
        }
        memory.bounds[index] = finder.bounds();
    }

    const auto reach = static_cast<float>(2.2 * tick.settings.radius);
    memory.neighbourStarts.assign(1, 0);
    std::size_t used = 0;
    for (const LocalBounds& own : memory.bounds) {
        if (memory.neighbours.size() < used + blocks * blockSize) {
            memory.neighbours.resize(2 * (used + blocks * blockSize));
        }
        std::uint16_t* const list = memory.neighbours.data();
        const LocalBounds grown{own.low - reach, own.high + reach};
        for (std::size_t other = 0; other < blocks; ++other) {
            if (!grown.overlaps(memory.bounds[other])) {
                continue;
            }
            for (unsigned bits = lanesNear(memory.particles[other].probe, own, reach); bits != 0;
                 bits &= bits - 1) {
                list[used++] = static_cast<std::uint16_t>(
                    other * blockSize + static_cast<std::size_t>(std::countr_zero(bits)));
            }
        }
        memory.neighbourStarts.push_back(used);
    }
}

} // namespace slimewright::swarm_lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
