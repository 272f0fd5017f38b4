#pragma once

#include "model/project/replay.h"
#include "physics/reach/route/rehearsal.h"

namespace slimewright::reach {

/// How near a move is to being impossible.
struct Margin {
    double metres = 0.0;   ///< By which the highest jump could be lower, or the gap narrower.
    double fraction = 0.0; ///< Of that jump, or of that gap.
};

struct ProvedMove {
    MoveKind kind = MoveKind::Walk;
    glm::dvec3 place{0.0};
    std::optional<Margin> margin; ///< Of a jump or a squeeze.

    /// Such as "mantle, with 0.35 m of jump to spare".
    [[nodiscard]] std::string words() const;
};

/// Play, from the level's start, that does what was asked.
struct Proof {
    std::vector<HeldInput> inputs;
    double seconds = 0.0;

    // These may be of only its last part, such as the trip from a requester and back.
    std::vector<std::vector<glm::dvec3>> paths; ///< Of the foot. A fall out of the level ends one.
    std::vector<ProvedMove> moves;

    [[nodiscard]] double length() const;

    /// The one with least margin or, if none has any, the most particular. Null for a plain walk.
    [[nodiscard]] const ProvedMove* hardestMove() const;
};

/// Whether the first is the harder.
bool isHarder(const ProvedMove& first, const ProvedMove& second);

} // namespace slimewright::reach
