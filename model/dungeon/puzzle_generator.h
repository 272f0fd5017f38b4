#pragma once

#include "model/dungeon/puzzle_board.h"

namespace slimewright {

/// What a difficulty asks of a puzzle.
struct PuzzleGrade {
    int width = 0; ///< tiles, within the walls
    int height = 0;
    int pieces = 0;
    int leastPushes = 0; ///< No solution has fewer.
    int mostPushes = 0;  ///< Some solution has no more.
};

/// The difficulty runs from 1 to Puzzle::hardest.
PuzzleGrade gradeOf(int difficulty);

/// A solvable puzzle of that grade. The same two give the same on every platform.
PuzzleBoard generatePuzzle(int difficulty, std::uint64_t seed);

} // namespace slimewright
