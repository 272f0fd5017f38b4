#include "model/dungeon/puzzle_brush.h"
#include "model/dungeon/puzzle_generator.h"
#include "model/dungeon/puzzle_solver.h"
#include "model/geometry/random.h"
#include "model/project/puzzle.h"
#include "tests/support/assertions.h"

#include <fmt/ranges.h>

#include <deque>
#include <set>

namespace slimewright::puzzle_test {
namespace {

using Rows = std::vector<std::string>;

/// Sokoban on one line of letters, with walls all round. It shares nothing with the solver.
struct PlainPuzzle {
    static constexpr std::size_t width = 7;

    std::string ground;
    std::set<std::size_t> pieces;
    std::size_t slime = 0;

    bool step(char letter)
    {
        const auto beyond = [letter](std::size_t tile) {
            const std::size_t stride = letter == 'u' || letter == 'd' ? width : 1;
            return letter == 'u' || letter == 'l' ? tile - stride : tile + stride;
        };
        slime = beyond(slime);
        return ground[slime] != '#' &&
               (pieces.erase(slime) == 0 ||
                (ground[beyond(slime)] != '#' && pieces.insert(beyond(slime)).second));
    }

    [[nodiscard]] bool isSolved() const
    {
        return std::ranges::all_of(pieces,
                                   [this](std::size_t tile) { return ground[tile] == '.'; });
    }

    /// The fewest steps, or -1.
    [[nodiscard]] int bruteForce() const
    {
        std::set<std::pair<std::size_t, std::set<std::size_t>>> seen;
        for (std::deque open = {std::pair(*this, 0)}; !open.empty(); open.pop_front()) {
            if (open.front().first.isSolved()) {
                return open.front().second;
            }
            for (const char letter : {'u', 'd', 'l', 'r'}) {
                PlainPuzzle next = open.front().first;
                if (next.step(letter) && seen.emplace(next.slime, next.pieces).second) {
                    open.emplace_back(next, open.front().second + 1);
                }
            }
        }
        return -1;
    }

    [[nodiscard]] PuzzleBoard board() const
    {
        Rows rows(ground.size() / width);
        for (std::size_t tile = 0; tile < ground.size(); ++tile) {
            const bool isMark = ground[tile] == '.';
            const char* letters = tile == slime ? "@+" : "$*";
            const bool isTaken = tile == slime || pieces.contains(tile);
            rows[tile / width] += isTaken ? letters[isMark ? 1 : 0] : ground[tile];
        }
        return PuzzleBoard::of(rows);
    }
};

/// Five tiles by four, with one to three pieces. Few begin by a wall, or few could be solved.
PlainPuzzle anyPuzzle(Random& random)
{
    constexpr std::size_t width = PlainPuzzle::width;
    PlainPuzzle puzzle{std::string(6 * width, '#')};
    std::vector<std::size_t> floor(20);
    for (std::size_t index = 0; index < floor.size(); ++index) {
        floor[index] = (1 + index / 5) * width + 1 + index % 5;
    }
    random.shuffle(floor);
    floor.resize(floor.size() - random.below(std::size_t{4}));
    for (const std::size_t tile : floor) {
        puzzle.ground[tile] = ' ';
    }
    puzzle.slime = floor.back();
    const std::size_t count = 1 + random.below(std::size_t{3});
    for (std::size_t mark = count + random.below(std::size_t{2}); mark > 0; --mark) {
        puzzle.ground[floor[mark]] = '.';
    }
    while (puzzle.pieces.size() < count) {
        const std::size_t tile = random.pick(floor);
        const bool isByWall = puzzle.ground[tile - 1] == '#' || puzzle.ground[tile + 1] == '#' ||
                              puzzle.ground[tile - width] == '#' ||
                              puzzle.ground[tile + width] == '#';
        if (tile != puzzle.slime && (!isByWall || random.chance(0.1))) {
            puzzle.pieces.insert(tile);
        }
    }
    return puzzle;
}

std::string textOf(const PuzzleBoard& board)
{
    return fmt::format("{}", fmt::join(board.tiles(), "|"));
}

class PuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void theSolverAgreesWithBruteForceOnFiveHundredPuzzles()
    {
        Random random(5);
        int solvable = 0;
        for (int trial = 0; trial < 500; ++trial) {
            PlainPuzzle puzzle = anyPuzzle(random);
            const int fewest = puzzle.bruteForce();
            const PuzzleSolution solution = solvePuzzle(puzzle.board());
            QCOMPARE(solution.verdict,
                     fewest < 0 ? Solvability::Unsolvable : Solvability::Solvable);
            if (fewest >= 0) {
                ++solvable;
                QCOMPARE(std::ssize(solution.letters), fewest);
                for (const char letter : solution.letters) {
                    QVERIFY(puzzle.step(static_cast<char>(std::tolower(letter))));
                }
                QVERIFY(puzzle.isSolved());
            }
        }
        qInfo() << solvable << "of them can be solved";
        QVERIFY(solvable > 100 && solvable < 400);
    }

    void aSquareIsDeadExactlyIfALonePieceOnItCanNeverReachAMark()
    {
        const PuzzleBoard board =
            PuzzleBoard::of(Rows{"######", "#  . #", "# $@ #", "#    #", "######"});
        const std::vector<GridPoint> dead = {{1, 1}, {4, 1}, {1, 2}, {4, 2},
                                             {1, 3}, {2, 3}, {3, 3}, {4, 3}};
        QVERIFY(deadSquaresOf(board) == dead);
    }

    void aSolverThatRunsOutOfEffortSaysSoAndNotThatThereIsNoSolution()
    {
        const PuzzleBoard board = generatePuzzle(Puzzle::hardest, 1);
        QCOMPARE(solvePuzzle(board, 10).verdict, Solvability::GaveUp);
        VERIFY_CONTAINS(wordingOf(solvePuzzle(board, 10), board), "gave up");
        QCOMPARE(solvePuzzle(board).verdict, Solvability::Solvable);
    }

    void generatedPuzzlesAreSolvableAndAsHardAsTheirGrade()
    {
        for (int difficulty = 1; difficulty <= Puzzle::hardest; ++difficulty) {
            for (std::uint64_t seed = 0; seed < 12; ++seed) {
                const PuzzleBoard board = generatePuzzle(difficulty, seed);
                const PuzzleSolution solution = solvePuzzle(board);
                QCOMPARE(solution.verdict, Solvability::Solvable);
                QCOMPARE(std::ssize(board.pieces), gradeOf(difficulty).pieces);
                QCOMPARE_GE(solution.pushes, gradeOf(difficulty).leastPushes);
            }
        }
    }

    /// Replays hold only a seed, so these results must never change.
    void aSeedGivesThePuzzleThatWasStored()
    {
        QCOMPARE(textOf(generatePuzzle(2, 1)), " ######|##    #|#  .  #|# $@  #|# #.$ #|#######");
        QCOMPARE(textOf(generatePuzzle(5, 2)),
                 "#########|#.$ .#  #|# #$$@# #|# . #$  #|#       #|#    #. #|#########");
    }

    void aBrushGrowsTheBoardMovesTheOneStartAndClearsWhatAWallCovers()
    {
        PuzzleBoard board = PuzzleBoard::of(Rows{"@$."});
        QVERIFY(applyBrush(board, PuzzleBrush::Wall, {-1, -1}) == (GridPoint{-1, -1}));
        QCOMPARE(textOf(board), "#| @$.");
        applyBrush(board, PuzzleBrush::Slime, {3, 1});
        applyBrush(board, PuzzleBrush::Wall, {2, 1});
        QCOMPARE(textOf(board), "#|  #+");
        applyBrush(board, PuzzleBrush::Wall, {Puzzle::longestSide, 0});
        QCOMPARE(textOf(board), "#|  #+");
    }
};

const Suite<PuzzleTest> suite;

} // namespace
} // namespace slimewright::puzzle_test

#include "puzzle_test.moc"
