#pragma once

#include "model/format/project_folder.h"

#include <nlohmann/json.hpp>

#include <variant>

namespace slimewright::cli {

using Json = nlohmann::ordered_json;

enum class ExitStatus { Done = 0, ProjectHasErrors = 1, UnusableInput = 2 };

/// What a command has to say, in both of the forms that it may be asked for.
struct Report {
    ExitStatus status = ExitStatus::Done;
    std::string text;           ///< For people, on standard output.
    Json json = Json::object(); ///< For `--json`, on standard output.
    std::string message;        ///< On standard error.
};

Report failure(const Error& error, ExitStatus status = ExitStatus::UnusableInput);

/// One thing on a command line, and the variable that receives it, which holds its default.
struct Argument {
    std::string name; ///< "--name" for an option, or "NAME" for a positional one.
    std::variant<std::string*, std::vector<std::string>*, std::uint64_t*, bool*> value;
    std::string help;
    bool isRequired = false;
    bool takesSeveral = false; ///< After one mention of an option, as well as by repeating it.
};

Argument projectArgument(std::string& path);
Argument setArgument(std::vector<std::string>& assignments);

/// A subcommand. Only main.cpp and `commands` know the parser, whose header is slow to compile.
class Command {
public:
    Command(std::string commandName, std::string commandHelp)
        : name(std::move(commandName))
        , help(std::move(commandHelp))
    {
    }
    virtual ~Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;

    virtual std::vector<Argument> arguments() = 0;
    virtual Report run() = 0;

    const std::string name; ///< One word, or that of a family of commands and its own.
    const std::string help;
};

/// Opens the project, which must have that slime.
Result<StoredProject> openWithSlime(const std::string& project, const std::string& slime);

/// The same for a table.
Result<StoredProject> openWithTable(const std::string& project, const std::string& table);

/// A report of the errors, if the project has any in those files. A run that used values out of
/// range would be a run of other values.
std::optional<Report> refuseErrorsIn(const StoredProject& stored,
                                     const std::set<std::string>& files);

std::unique_ptr<Command> makeNewCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeFormatCommand();
std::unique_ptr<Command> makeSetCommand();
std::unique_ptr<Command> makeScaleCommand();
std::unique_ptr<Command> makeScenarioCommand();
std::unique_ptr<Command> makeParametersCommand();
std::unique_ptr<Command> makeTrialCommand();
std::unique_ptr<Command> makeSweepCommand();
std::unique_ptr<Command> makeTuneCommand();
std::unique_ptr<Command> makeSensitivityCommand();
std::unique_ptr<Command> makeSpringsCommand();
std::unique_ptr<Command> makeReplayCommand();
std::unique_ptr<Command> makeReachCommand();
std::unique_ptr<Command> makeImportMeshCommand();
std::unique_ptr<Command> makeImportTableCommand();
std::unique_ptr<Command> makeTableCommand();
std::unique_ptr<Command> makeProgressionCommand();
std::unique_ptr<Command> makeImportShapeCommand();
std::unique_ptr<Command> makeShapeCommand();
std::unique_ptr<Command> makeBreedCommand();
std::unique_ptr<Command> makeDungeonCommand();
std::unique_ptr<Command> makeImportPuzzlesCommand();
std::unique_ptr<Command> makePuzzlesCommand();
std::unique_ptr<Command> makeExportCommand();
std::unique_ptr<Command> makeSchemaCommand();
std::unique_ptr<Command> makeDiffCommand();
std::unique_ptr<Command> makeMergeCommand();

inline Argument encodingArgument(std::string& name)
{
    return {"--encoding", &name,
            "The text's encoding, such as windows-1252 or shift_jis, if it is not UTF-8 and has no "
            "byte order mark"};
}

} // namespace slimewright::cli
