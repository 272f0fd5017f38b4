#pragma once

#include <string>
#include <variant>

namespace slimewright {

/// What the editor was started with. Whatever was not given is empty.
struct EditorArguments {
    std::string project;
    std::string workspace; ///< As Workspaces spells it.
    std::string screenshot;
};

inline constexpr int unusableInputStatus = 2;

/// The arguments, or else the status to exit with, once help or an error has been printed.
std::variant<EditorArguments, int> parseEditorArguments(int count, char** arguments);

} // namespace slimewright
