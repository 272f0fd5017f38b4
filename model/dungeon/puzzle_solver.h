#pragma once

#include "model/dungeon/puzzle_board.h"
#include "model/dungeon/size_search.h"

#include <stop_token>

namespace slimewright {

struct PuzzleSolution {
    Solvability verdict = Solvability::Unsolvable;
    std::vector<Direction> steps; ///< No solution has fewer.
    int pushes = 0;               ///< Among those steps.

    /// The usual notation: u, d, l and r, with a capital for a push.
    std::string letters;
};

/// About how many positions are tried before giving up, in the editor and on the command line.
inline constexpr std::size_t usualPuzzleEffort = 2'000'000;

/// The same where every puzzle of a project is tried, unasked.
inline constexpr std::size_t quickPuzzleEffort = 150'000;

/// A board that lacks something is unsolvable.
PuzzleSolution solvePuzzle(const PuzzleBoard& board, std::size_t effort = usualPuzzleEffort,
                           const std::stop_token& stop = {});

/// The tiles within the walls from which no piece can be pushed to any mark.
std::vector<GridPoint> deadSquaresOf(const PuzzleBoard& board);

/// Such as "Solvable in 31 steps, with 8 pushes."
std::string wordingOf(const PuzzleSolution& solution, const PuzzleBoard& board);

} // namespace slimewright
