#include "app/editor/arguments.h"

#include "widgets/workspaces/workspaces.h"

#include <CLI/CLI.hpp>

namespace slimewright {

std::variant<EditorArguments, int> parseEditorArguments(int count, char** arguments)
{
    std::vector<std::string> workspaces;
    for (const QString& name : Workspaces::names()) {
        workspaces.push_back(name.toStdString());
    }

    EditorArguments parsed;
    CLI::App parser("An editor and tuning workbench for slime games.", "slimewright");
    parser.set_version_flag("--version", "slimewright " SLIMEWRIGHT_VERSION);
    parser.add_option("PROJECT", parsed.project,
                      "Its folder or manifest. Without it, the last project or the showcase opens");
    parser.add_option("--workspace", parsed.workspace, "The layout of docks to begin in")
        ->transform(CLI::IsMember(workspaces, CLI::ignore_case));
    parser.add_option("--screenshot", parsed.screenshot, "Save a picture of the window, and quit")
        ->type_name("OUT.png");
    try {
        parser.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : unusableInputStatus;
    }
    return parsed;
}

} // namespace slimewright
