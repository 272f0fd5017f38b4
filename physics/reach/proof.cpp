#include "physics/reach/proof.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright::reach {

std::string ProvedMove::words() const
{
    if (!margin) {
        return std::string(nameOf(kind));
    }
    return fmt::format("{}, with {:.2f} m {}to spare", nameOf(kind), margin->metres,
                       kind == MoveKind::Squeeze ? "" : "of jump ");
}

double Proof::length() const
{
    double length = 0.0;
    for (const std::vector<glm::dvec3>& path : paths) {
        length += lengthOf(path);
    }
    return length;
}

const ProvedMove* Proof::hardestMove() const
{
    return moves.empty() ? nullptr : &*std::ranges::min_element(moves, isHarder);
}

/// A squeeze takes no skill, so any other move is harder.
bool isHarder(const ProvedMove& first, const ProvedMove& second)
{
    const auto easeOf = [](const ProvedMove& move) {
        return std::tuple(move.kind == MoveKind::Squeeze,
                          move.margin ? move.margin->fraction : HUGE_VAL,
                          -static_cast<int>(move.kind));
    };
    return easeOf(first) < easeOf(second);
}

} // namespace slimewright::reach
