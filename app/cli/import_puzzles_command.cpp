#include "app/cli/command.h"
#include "model/dungeon/puzzle_board.h"
#include "model/edit/dungeon_edits.h"
#include "model/edit/naming.h"
#include "model/exchange/dungeon/sokoban_text.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

class ImportPuzzlesCommand final : public Command {
public:
    ImportPuzzlesCommand()
        : Command("import puzzles", "Adds the puzzles of a Sokoban file")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {projectArgument(m_project),
                {"FILE", &m_file, "An .xsb, .sok or .txt file", true},
                encodingArgument(m_encoding)};
    }

    Report run() override
    {
        Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        const Result<std::vector<Puzzle>> puzzles = readSokoban(m_file, m_encoding);
        if (!puzzles) {
            return failure(puzzles.error());
        }
        Project edited = stored->project;
        const Edit edit =
            addPuzzles(edited, asAssetKey(std::filesystem::path(m_file).stem().string()), *puzzles);
        const Result<Changes> applied = applyChanges(edited, edit.changes);
        if (const Result<> saved =
                applied ? saveProject(*stored, edited) : Result<>(applied.error());
            !saved) {
            return failure(saved.error());
        }

        Report report;
        for (const Change& change : edit.changes) {
            const std::string key = addressOf(change).asset;
            const std::optional<std::string> lack =
                findLack(PuzzleBoard::of(edited.puzzles.at(key).tiles));
            report.json["puzzles"].push_back(key);
            report.text += fmt::format("Added {}. {}", key, lack.value_or(""));
            report.text.erase(report.text.find_last_not_of(' ') + 1).push_back('\n');
        }
        return report;
    }

private:
    std::string m_project;
    std::string m_file;
    std::string m_encoding;
};

} // namespace

std::unique_ptr<Command> makeImportPuzzlesCommand()
{
    return std::make_unique<ImportPuzzlesCommand>();
}

} // namespace slimewright::cli
