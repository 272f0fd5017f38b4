#include "physics/lab/reach/proof.h"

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

bool isHarder(const ProvedMove& first, const ProvedMove& second)
{
    const auto shareOf = [](const ProvedMove& move) {
        return move.margin ? move.margin->share : HUGE_VAL;
    };
    return std::pair(shareOf(first), second.kind) < std::pair(shareOf(second), first.kind);
}

} // namespace slimewright::reach
