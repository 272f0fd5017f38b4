#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slimewright {

// What a file may be called, if it is to be checked out on Linux, Windows and macOS.

/// In lower case, for the Latin, Greek and Cyrillic alphabets.
std::string caseFolded(std::string_view text);

/// Why no file can have that name everywhere, as a clause, or nothing if one can.
std::optional<std::string> findUnportability(std::string_view name);

/// The name itself if it is portable, and otherwise its `fileNameFor`.
std::string portableNameFor(std::string_view name);

/// Its plain letters, and a digest of the whole.
std::string digestedName(std::string_view name);

/// Each name that differs only in case from a later one in byte order, with that one.
std::vector<std::pair<std::string, std::string>> caseTwinsAmong(std::vector<std::string> names);

} // namespace slimewright
