#pragma once

#include "model/field/unknown_key.h"
#include "model/project/contour_slime.h"
#include "model/project/ring_slime.h"
#include "model/project/swarm_slime.h"

namespace slimewright {

/// In the order of the alternatives of Slime::body.
enum class Body { Swarm, Ring, Contour };

inline constexpr std::array allBodies = {Body::Swarm, Body::Ring, Body::Contour};

/// A slime of any kind. Its fields are those of its body.
struct Slime {
    std::variant<SwarmSlime, RingSlime, ContourSlime> body;
    UnknownKeys unknownKeys;

    /// With the default values.
    static Slime of(Body kind);

    [[nodiscard]] Body kind() const { return static_cast<Body>(body.index()); }
    [[nodiscard]] const WorldSettings& world() const;

    /// The body must be of that kind.
    [[nodiscard]] SwarmSlime& swarm() { return std::get<SwarmSlime>(body); }
    [[nodiscard]] const SwarmSlime& swarm() const { return std::get<SwarmSlime>(body); }
    [[nodiscard]] RingSlime& ring() { return std::get<RingSlime>(body); }
    [[nodiscard]] const RingSlime& ring() const { return std::get<RingSlime>(body); }
    [[nodiscard]] ContourSlime& contour() { return std::get<ContourSlime>(body); }
    [[nodiscard]] const ContourSlime& contour() const { return std::get<ContourSlime>(body); }

    bool operator==(const Slime&) const = default;
};

/// As files give it, such as "ring".
std::string keyOf(Body body);

const Description<Slime>& describe(const Slime& slime);

} // namespace slimewright
