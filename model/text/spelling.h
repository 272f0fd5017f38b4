#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slimewright {

/// With A to Z lowered, whatever the locale.
std::string lowerCase(std::string_view text);

/// Without the spaces and tabs at its ends.
std::string_view trimmed(std::string_view text);

/// The parts between the separators, empty ones too. There is always at least one.
std::vector<std::string> splitAt(char separator, std::string_view text);

/// Such as "a, b or c". There must be at least one word.
std::string eitherOf(std::span<const std::string> words);

/// The known word that `word` is probably a slip for, if any is close.
std::optional<std::string> likelyMeant(std::string_view word, std::span<const std::string> known);

/// The cure for an unknown word: the one that was probably meant, or else the choices.
std::string suggestChoice(std::string_view word, std::span<const std::string> known);

} // namespace slimewright
