#pragma once

// Small levels, and ways to play in them.

#include "physics/modes/level/level_simulation.h"

namespace slimewright {

inline constexpr Input forward{.moveZ = -1.0};
inline constexpr Input surgeForward{.moveZ = -1.0, .surge = true};
inline constexpr Input holdJump{.jump = true};

inline LevelObject boxAt(const glm::dvec3& base, const glm::dvec3& size)
{
    return {.position = base, .shape = Box{.size = size}};
}

/// A wide floor with its top at 0, a start at the origin facing -Z, and those objects.
inline Level flatLevelWith(std::vector<LevelObject> objects = {})
{
    objects.push_back(boxAt({0.0, -1.0, 0.0}, {200.0, 1.0, 200.0}));
    objects.push_back({.shape = Start{}});
    return {.objects = std::move(objects)};
}

/// Holds the input, and calls `watch` after each tick.
template <class Watch>
void playFor(LevelSimulation& simulation, double seconds, const Input& input, const Watch& watch)
{
    const long ticks = std::lround(seconds * simulation.slime().world.tickRate);
    for (long tick = 0; tick < ticks; ++tick) {
        simulation.step(input);
        watch();
    }
}

inline void playFor(LevelSimulation& simulation, double seconds, const Input& input = {})
{
    playFor(simulation, seconds, input, [] {});
}

inline LevelSimulation capsuleAlone(const Level& level = flatLevelWith(),
                                    const SwarmSlime& slime = {})
{
    return LevelSimulation({.level = level, .slime = slime, .hasSpheres = false});
}

/// Holds the input, and gives the names of the events, such as "jump land".
inline std::string eventsOver(LevelSimulation& simulation, double seconds, const Input& input = {})
{
    std::string names;
    playFor(simulation, seconds, input, [&] {
        for (const PlayEvent& event : simulation.events()) {
            names += (names.empty() ? "" : " ") + std::string(nameOf(event.type));
        }
    });
    return names;
}

/// A player who changes what is held about twice a second.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed)
        : m_random(seed)
    {
    }

    const Input& nextInput()
    {
        if (m_random.chance(1.0 / 30.0)) {
            const double push = m_random.chance(0.85) ? 1.5 : 0.0;
            m_input = {.moveX = m_random.between(-push, push),
                       .moveZ = m_random.between(-push, push),
                       .surge = m_random.chance(0.4),
                       .jump = m_random.chance(0.3)};
        }
        return m_input;
    }

private:
    Random m_random;
    Input m_input;
};

} // namespace slimewright
