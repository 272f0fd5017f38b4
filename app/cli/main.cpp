#include "app/cli/command.h"
#include "app/cli/commands_command.h"
#include "model/text/spelling.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <iostream>

namespace slimewright::cli {
namespace {

std::vector<std::unique_ptr<Command>> allCommands(const CLI::App& parser)
{
    std::vector<std::unique_ptr<Command>> commands;
    for (const auto make :
         {makeNewCommand,         makeCheckCommand,         makeFormatCommand,
          makeSetCommand,         makeScaleCommand,         makeParametersCommand,
          makeTrialCommand,       makeSweepCommand,         makeTuneCommand,
          makeSensitivityCommand, makeSpringsCommand,       makeReplayCommand,
          makeScenarioCommand,    makeReachCommand,         makeImportMeshCommand,
          makeImportTableCommand, makeTableCommand,         makeProgressionCommand,
          makeImportShapeCommand, makeShapeCommand,         makeBreedCommand,
          makeDungeonCommand,     makeImportPuzzlesCommand, makePuzzlesCommand,
          makeExportCommand,      makeSchemaCommand,        makeDiffCommand,
          makeMergeCommand}) {
        commands.push_back(make());
    }
    commands.push_back(makeCommandsCommand(parser));
    return commands;
}

void declare(CLI::App& parser, const Argument& argument)
{
    if (bool* const* flag = std::get_if<bool*>(&argument.value)) {
        parser.add_flag(argument.name, **flag, argument.help);
        return;
    }
    CLI::Option* option = std::visit(
        [&](auto* value) { return parser.add_option(argument.name, *value, argument.help); },
        argument.value);
    option->required(argument.isRequired);
    if (!argument.isRequired &&
        !std::holds_alternative<std::vector<std::string>*>(argument.value)) {
        option->capture_default_str();
    }
    if (argument.name.starts_with("--")) {
        // Most take one value each time, and leave the positional ones alone.
        option->allow_extra_args(argument.takesSeveral);
    }
    if (std::holds_alternative<std::uint64_t*>(argument.value)) {
        // CLI11 would take a leading zero for octal, and let a number that is too large wrap.
        option->transform([](const std::string& text) {
            std::uint64_t number = 0;
            const auto [end, fault] =
                std::from_chars(text.data(), text.data() + text.size(), number);
            if (fault != std::errc() || *end != '\0') {
                throw CLI::ValidationError("It must be a whole number from 0");
            }
            return std::to_string(number);
        });
    }
}

CLI::App* declare(CLI::App& parser, const Command& command)
{
    const std::size_t space = command.name.find(' ');
    if (space == std::string::npos) {
        return parser.add_subcommand(command.name, command.help);
    }
    const std::string name = command.name.substr(0, space);
    const std::vector<CLI::App*> same =
        parser.get_subcommands([&](const CLI::App* other) { return other->get_name() == name; });
    CLI::App* family =
        same.empty() ? parser.add_subcommand(name, "Brings a file into a project") : same.front();
    family->require_subcommand(1);
    return family->add_subcommand(command.name.substr(space + 1), command.help);
}

int print(const Report& report, bool asJson)
{
    if (!report.message.empty()) {
        std::cerr << report.message << '\n';
    }
    if (asJson) {
        std::cout << report.json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
    } else {
        std::cout << report.text;
    }
    return static_cast<int>(report.status);
}

int run(int argumentCount, char** arguments)
{
    CLI::App parser("Checks, edits, tries out and exports Slimewright projects.",
                    "slimewright-cli");
    parser.set_version_flag("--version", "slimewright-cli " SLIMEWRIGHT_VERSION);
    parser.require_subcommand(1);
    parser.footer("Exit status: 0 done, 1 the project has errors, a goal was missed or a merge has "
                  "conflicts, 2 the input could not be used.");
    bool asJson = false;
    constexpr auto jsonHelp = "Print the result as one JSON object";
    parser.add_flag("--json", asJson, jsonHelp);

    const std::vector<std::unique_ptr<Command>> commands = allCommands(parser);
    std::vector<std::string> names;
    Command* chosen = nullptr;
    for (const auto& command : commands) {
        CLI::App* subparser = declare(parser, *command);
        subparser->final_callback([&chosen, &command] { chosen = command.get(); });
        for (const Argument& argument : command->arguments()) {
            declare(*subparser, argument);
        }
        subparser->add_flag("--json", asJson, jsonHelp);
        names.push_back(command->name.substr(0, command->name.find(' ')));
    }

    try {
        parser.parse(argumentCount, arguments);
    } catch (const CLI::Success& helpOrVersion) {
        return parser.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        Error unusable{.cause = std::string(error.what()) + ".",
                       .cure = "Run with --help for the usage."};
        if (parser.get_subcommands().empty() && !parser.remaining().empty()) {
            const std::string word = parser.remaining().front();
            unusable = {.cause = "There is no command \"" + word + "\".",
                        .cure = suggestChoice(word, names)};
        }
        return print(failure(unusable), parser.count("--json") > 0 || asJson);
    }

    return print(chosen->run(), asJson);
}

} // namespace
} // namespace slimewright::cli

int main(int argc, char** argv)
{
    try {
        return slimewright::cli::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "slimewright-cli had to stop: " << error.what() << '\n';
        return static_cast<int>(slimewright::cli::ExitStatus::UnusableInput);
    }
}
