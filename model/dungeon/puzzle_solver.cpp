#include "model/dungeon/puzzle_solver.h"

#include <fmt/format.h>

#include <queue>
#include <unordered_map>

namespace slimewright {
namespace {

constexpr int unreachable = -1;

/// For each tile, the fewest pushes that take a lone piece from it to a mark.
std::vector<int> pushesToMarks(const PuzzleBoard& board)
{
    std::vector<int> pushes(board.ground.size(), unreachable);
    std::vector<GridPoint> queue;
    for (const GridPoint& tile : board.allTiles()) {
        if (board.at(tile) == PuzzleBoard::Ground::Mark) {
            pushes[board.indexOf(tile)] = 0;
            queue.push_back(tile);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Direction direction : allDirections) {
            const GridPoint from = queue[next].toward(direction);
            if (!board.isWall(from) && !board.isWall(from.toward(direction)) &&
                pushes[board.indexOf(from)] == unreachable) {
                pushes[board.indexOf(from)] = pushes[board.indexOf(queue[next])] + 1;
                queue.push_back(from);
            }
        }
    }
    return pushes;
}

/// A* from push to push, where each costs the steps that it takes to walk to it and make it.
class PushSearch {
public:
    /// A border of wall is put round the board, so that every open tile has four neighbours.
    explicit PushSearch(const PuzzleBoard& bare)
        : m_board(bare.within({-1, -1}, bare.width + 2, bare.height + 2))
        , m_offsets{-m_board.width, m_board.width, -1, 1}
        , m_hasPiece(m_board.ground.size())
    {
        for (const GridPoint& tile : m_board.allTiles()) {
            if (!bare.contains({tile.x - 1, tile.y - 1})) {
                m_board.ground[m_board.indexOf(tile)] = PuzzleBoard::Ground::Wall;
            }
        }
        m_pushesToMark = pushesToMarks(m_board);
    }

    PuzzleSolution run(std::size_t effort, const std::stop_token& stop)
    {
        Position first(1, static_cast<Tile>(m_board.indexOf(m_board.slime.value_or(GridPoint{}))));
        for (const GridPoint& piece : m_board.pieces) {
            first += static_cast<Tile>(m_board.indexOf(piece));
            if (m_pushesToMark[first.back()] == unreachable) {
                return {Solvability::Unsolvable};
            }
        }
        consider(std::move(first), {});

        while (!m_open.empty()) {
            const Candidate best = m_open.top();
            m_open.pop();
            if (best.bound - best.left != best.visit->second.steps) {
                continue;
            }
            if (best.left == 0) {
                return solutionEndingAt(*best.visit);
            }
            if (m_spent > effort || stop.stop_requested()) {
                return {Solvability::GaveUp};
            }
            expand(*best.visit);
        }
        return {Solvability::Unsolvable};
    }

private:
    using Tile = char16_t;

    /// The slime's tile, then those of the pieces in order. A short one needs no allocation.
    using Position = std::u16string;

    struct Arrival {
        const std::pair<const Position, Arrival>* from = nullptr;
        int steps = 0;
        Direction push = Direction::Up;
    };

    using Visit = std::pair<const Position, Arrival>;

    struct Candidate {
        int bound = 0; ///< No solution through it has fewer steps.
        int left = 0;  ///< Of those, the ones still to come.
        std::size_t order = 0;
        const Visit* visit = nullptr;

        bool operator<(const Candidate& other) const
        {
            return std::tie(bound, left, order) > std::tie(other.bound, other.left, other.order);
        }
    };

    [[nodiscard]] Tile beside(Tile tile, Direction direction) const
    {
        return static_cast<Tile>(tile + m_offsets.at(static_cast<std::size_t>(direction)));
    }

    [[nodiscard]] bool isBlocked(Tile tile) const
    {
        return m_hasPiece[tile] != 0 || m_board.ground[tile] == PuzzleBoard::Ground::Wall;
    }

    void consider(Position position, const Arrival& arrival)
    {
        std::sort(position.begin() + 1, position.end());
        int left = 0;
        for (const Tile piece : std::u16string_view(position).substr(1)) {
            left += m_pushesToMark[piece];
        }
        const std::size_t cost = 1 + position.size() / 8;
        const auto [visit, isNew] = m_visits.try_emplace(std::move(position), arrival);
        if (isNew || arrival.steps < visit->second.steps) {
            visit->second = arrival;
            m_spent += cost;
            m_open.push({arrival.steps + left, left, m_spent, &*visit});
        }
    }

    /// Sets out its pieces, and finds the steps to each tile that the slime can walk to.
    void walkFrom(const Position& position)
    {
        std::ranges::fill(m_hasPiece, 0);
        for (const Tile piece : std::u16string_view(position).substr(1)) {
            m_hasPiece[piece] = 1;
        }
        m_stepsTo.assign(m_board.ground.size(), unreachable);
        m_stepsTo[position[0]] = 0;
        m_queue.assign(1, position[0]);
        for (std::size_t next = 0; next < m_queue.size(); ++next) {
            for (const Direction direction : allDirections) {
                const Tile tile = beside(m_queue[next], direction);
                if (m_stepsTo[tile] == unreachable && !isBlocked(tile)) {
                    m_stepsTo[tile] = m_stepsTo[m_queue[next]] + 1;
                    m_queue.push_back(tile);
                }
            }
        }
        m_spent += m_queue.size() / 64;
    }

    /// Whether a piece there fills a square of four with walls and pieces, not all on marks. None
    /// of those can ever move again.
    [[nodiscard]] bool wouldFreeze(Tile piece) const
    {
        const auto isAstray = [&](Tile tile) {
            return (tile == piece || m_hasPiece[tile] != 0) && m_pushesToMark[tile] != 0;
        };
        for (const Direction upright : {Direction::Up, Direction::Down}) {
            for (const Direction across : {Direction::Left, Direction::Right}) {
                const std::array others = {beside(piece, upright), beside(piece, across),
                                           beside(beside(piece, upright), across)};
                if (std::ranges::all_of(others, [&](Tile tile) { return isBlocked(tile); }) &&
                    (isAstray(piece) || std::ranges::any_of(others, isAstray))) {
                    return true;
                }
            }
        }
        return false;
    }

    void expand(const Visit& visit)
    {
        const Position& position = visit.first;
        walkFrom(position);
        for (std::size_t index = 1; index < position.size(); ++index) {
            const Tile piece = position[index];
            m_hasPiece[piece] = 0;
            for (const Direction push : allDirections) {
                const int walk = m_stepsTo[beside(piece, oppositeOf(push))];
                const Tile to = beside(piece, push);
                if (walk != unreachable && !isBlocked(to) && m_pushesToMark[to] != unreachable &&
                    !wouldFreeze(to)) {
                    Position next = position;
                    next[0] = piece;
                    next[index] = to;
                    consider(std::move(next), {&visit, visit.second.steps + walk + 1, push});
                }
            }
            m_hasPiece[piece] = 1;
        }
    }

    /// It is put together backward.
    PuzzleSolution solutionEndingAt(const Visit& last)
    {
        PuzzleSolution solution{Solvability::Solvable};
        const auto note = [&](Direction step, std::string_view letters) {
            solution.steps.push_back(step);
            solution.letters += letters[static_cast<std::size_t>(step)];
        };
        for (const Visit* visit = &last; visit->second.from != nullptr;
             visit = visit->second.from) {
            note(visit->second.push, "UDLR");
            ++solution.pushes;
            walkFrom(visit->second.from->first);
            Tile tile = beside(visit->first[0], oppositeOf(visit->second.push));
            while (m_stepsTo[tile] > 0) {
                const Direction back = *std::ranges::find_if(allDirections, [&](Direction way) {
                    return m_stepsTo[beside(tile, way)] == m_stepsTo[tile] - 1;
                });
                note(oppositeOf(back), "udlr");
                tile = beside(tile, back);
            }
        }
        std::ranges::reverse(solution.steps);
        std::ranges::reverse(solution.letters);
        return solution;
    }

    PuzzleBoard m_board;
    std::array<int, 4> m_offsets; ///< Between tiles, in the order of Direction.
    std::vector<int> m_pushesToMark;

    std::unordered_map<Position, Arrival> m_visits;
    std::priority_queue<Candidate> m_open;
    std::size_t m_spent = 0;

    std::vector<char> m_hasPiece; ///< This and the next two are of the last `walkFrom`.
    std::vector<int> m_stepsTo;
    std::vector<Tile> m_queue;
};

} // namespace

PuzzleSolution solvePuzzle(const PuzzleBoard& board, std::size_t effort,
                           const std::stop_token& stop)
{
    return findLack(board) ? PuzzleSolution{} : PushSearch(board).run(effort, stop);
}

std::vector<GridPoint> deadSquaresOf(const PuzzleBoard& board)
{
    const std::vector<int> pushes = pushesToMarks(board);
    const std::vector<bool> isInside = board.inside();
    std::vector<GridPoint> dead = board.allTiles();
    std::erase_if(dead, [&](const GridPoint& tile) {
        return !isInside[board.indexOf(tile)] || pushes[board.indexOf(tile)] != unreachable;
    });
    return dead;
}

std::string wordingOf(const PuzzleSolution& solution, const PuzzleBoard& board)
{
    if (std::optional<std::string> lack = findLack(board)) {
        return std::move(*lack);
    }
    if (solution.verdict == Solvability::GaveUp) {
        return "The solver gave up, so it may or may not be solvable.";
    }
    if (solution.verdict == Solvability::Unsolvable) {
        const std::vector<GridPoint> dead = deadSquaresOf(board);
        return std::ranges::find_first_of(board.pieces, dead) != board.pieces.end()
                   ? "Not solvable: a piece begins on a dead square."
                   : "Not solvable: no pushes bring every piece to a mark.";
    }
    if (solution.steps.empty()) {
        return "It is solved before it begins.";
    }
    return fmt::format("Solvable in {} step{}, with {} push{}.", solution.steps.size(),
                       solution.steps.size() == 1 ? "" : "s", solution.pushes,
                       solution.pushes == 1 ? "" : "es");
}

} // namespace slimewright
