#pragma once

#include "physics/lab/swarm/swarm_shape.h"
#include "physics/modes/level/level_simulation.h"

#include <stop_token>

namespace slimewright {

/// A floor and a start at the origin.
Level bareFloor();

/// Watches a new swarm on the bare floor until it has come to rest, or has had long enough.
class SwarmRest {
public:
    void observe(const LevelSimulation& simulation);

    /// Nothing until it is over.
    [[nodiscard]] const std::optional<RestShape>& shape() const { return m_shape; }
    [[nodiscard]] SwarmTrace trace() const { return m_trace; }

private:
    std::vector<TraceSample> m_trace;
    std::optional<RestShape> m_shape;
};

struct RestedSwarm {
    LevelSimulation simulation; ///< Its slime has only the values that bear on the rest.
    RestShape shape;
};

/// The latest rests are remembered, since many trials of a map or a search differ only in what
/// comes afterward. It may be called on any thread. Null if it was stopped.
std::shared_ptr<const RestedSwarm> restedSwarm(const SwarmSlime& slime, std::uint64_t seed,
                                               const std::stop_token& stop = {});

/// The ticks of that rest.
std::vector<TraceSample> traceOfRest(const SwarmSlime& slime, std::uint64_t seed);

/// Whether it is time to ask `hasComeToRest` again, which is too slow for every tick.
bool isTimeToLook(const LevelSimulation& simulation);

} // namespace slimewright
