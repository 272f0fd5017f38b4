#pragma once

#include "model/field/description.h"
#include "model/field/former_names.h"
#include "model/field/unknown_key.h"

namespace slimewright {

/// Pieces to be pushed onto marked tiles.
struct Puzzle {
    static constexpr int longestSide = 64; ///< tiles
    static constexpr int hardest = 5;      ///< Of the generator's difficulties, from 1.

    std::string title;
    std::string author;

    /// Rows from the top, in Sokoban's letters. A PuzzleBoard is the same to work with.
    std::vector<std::string> tiles;
    UnknownKeys unknownKeys;
    FormerNames formerNames;

    bool operator==(const Puzzle&) const = default;
};

const Description<Puzzle>& describe(const Puzzle& puzzle);

} // namespace slimewright
