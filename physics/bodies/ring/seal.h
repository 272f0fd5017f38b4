#pragma once

#include "model/project/slimes/ring_slime.h"
#include "physics/bodies/ring/ring_state.h"

namespace slimewright {

/// The sealed skin. After a tick, it undoes what has come through, or into, the ring's edges:
/// pebbles, and the corners of obstacles. The skin is as thick as the segments.
///
/// Bounding boxes round the ways that the edges went find each intruder. One that has crossed an
/// edge at any time in the tick is put back on the side that it came from, however fast it was.
/// `before` is the outline as the tick began.
void sealRing(const RingSlime& slime, const Polygon& before,
              std::span<const glm::dvec2> pebblesBefore, RingState& state);

} // namespace slimewright
