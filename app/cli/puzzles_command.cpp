#include "app/cli/command.h"
#include "model/dungeon/puzzle_solver.h"
#include "model/exchange/dungeon/sokoban_text.h"
#include "model/format/disk_file.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Report solve(const Project& project, const std::vector<std::string>& keys)
{
    constexpr std::array verdicts = {"solvable", "unsolvable", "unknown"};
    Report report{.json = {{"puzzles", Json::array()}}};
    for (const std::string& key : keys) {
        const PuzzleBoard board = PuzzleBoard::of(project.puzzles.at(key).tiles);
        const PuzzleSolution solution = solvePuzzle(board);
        Json& json = report.json["puzzles"].emplace_back(Json{
            {"key", key}, {"verdict", verdicts.at(static_cast<std::size_t>(solution.verdict))}});
        report.text += fmt::format("{}: {}\n", key, wordingOf(solution, board));
        if (solution.verdict == Solvability::Solvable) {
            json.update({{"steps", solution.steps.size()},
                         {"pushes", solution.pushes},
                         {"solution", solution.letters}});
            report.text += fmt::format("  {}\n", solution.letters);
        } else if (solution.verdict == Solvability::Unsolvable) {
            report.status = ExitStatus::ProjectHasErrors;
        }
    }
    return report;
}

class PuzzlesCommand final : public Command {
public:
    PuzzlesCommand()
        : Command("puzzles", "Solves the puzzles, or writes them as Sokoban text")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {projectArgument(m_project),
                {"NAME", &m_keys, "The puzzles. By default, all of them"},
                {"--out", &m_out, "An .xsb or .sok file to write. Nothing is then solved"}};
    }

    Report run() override
    {
        const Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        const Project& project = stored->project;
        const std::vector<std::string> keys =
            m_keys.empty() ? assetKeys(project, AssetKind::Puzzle) : m_keys;
        for (const std::string& key : keys) {
            if (const Result<> exists = requireAsset(project, AssetKind::Puzzle, key); !exists) {
                return failure(exists.error());
            }
        }
        if (keys.empty()) {
            return failure(
                {.cause = "The project has no puzzle.", .cure = "Add some with `import puzzles`."});
        }
        if (m_out.empty()) {
            return solve(project, keys);
        }
        if (const Result<> written = replaceFile(m_out, sokobanTextOf(project.puzzles, keys));
            !written) {
            return failure(written.error());
        }
        return {.text = m_out + "\n", .json = {{"files", Json::array({m_out})}}};
    }

private:
    std::string m_project;
    std::vector<std::string> m_keys;
    std::string m_out;
};

} // namespace

std::unique_ptr<Command> makePuzzlesCommand()
{
    return std::make_unique<PuzzlesCommand>();
}

} // namespace slimewright::cli
