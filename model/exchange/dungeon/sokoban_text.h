#pragma once

#include "model/project/project.h"

#include <slimewright/result.h>

#include <filesystem>
#include <span>

namespace slimewright {

/// Reads one puzzle or a collection, as .xsb, .sok and .txt files have them, with run lengths too.
/// There is at least one. An error gives the line.
Result<std::vector<Puzzle>> parseSokoban(const std::string& text);

/// The same from a file, which `asUtf8` decodes.
Result<std::vector<Puzzle>> readSokoban(const std::filesystem::path& file,
                                        const std::string& encoding = {});

/// Those with the keys. Each is walled in, as other programs require, and followed by its title, or
/// else its key, and its author.
std::string sokobanTextOf(const Assets<Puzzle>& puzzles, std::span<const std::string> keys);

} // namespace slimewright
