#pragma once

#include <optional>
#include <string>
#include <variant>

namespace slimewright {

/// What the reference game was started with. Whatever was not given is empty.
struct PlayerArguments {
    std::string folder;
    std::string level;
    std::string replay;
    std::string dungeon;
    std::optional<int> seed;
    bool asJson = false;
};

inline constexpr int projectErrorStatus = 1;
inline constexpr int unusableInputStatus = 2;

/// The arguments, or else the status to exit with, once help or an error has been printed.
std::variant<PlayerArguments, int> parsePlayerArguments(int count, char** arguments);

} // namespace slimewright
