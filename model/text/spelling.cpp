#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace slimewright {
namespace {

std::size_t editDistance(std::string_view first, std::string_view second)
{
    std::vector<std::size_t> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : first) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == second[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lowered;
}

std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t");
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

std::vector<std::string> splitAt(char separator, std::string_view text)
{
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

std::string eitherOf(std::span<const std::string> words)
{
    return words.size() == 1
               ? words.front()
               : fmt::format("{} or {}", fmt::join(words.first(words.size() - 1), ", "),
                             words.back());
}

std::optional<std::string> likelyMeant(std::string_view word, std::span<const std::string> known)
{
    // Two slips in a short word make another word.
    std::size_t fewestSlips = word.size() <= 4 ? 2 : 3;
    std::optional<std::string> nearest;
    for (const std::string& candidate : known) {
        const std::size_t slips = editDistance(lowerCase(word), lowerCase(candidate));
        if (slips < fewestSlips) {
            fewestSlips = slips;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string suggestChoice(std::string_view word, std::span<const std::string> known)
{
    if (const auto meant = likelyMeant(word, known)) {
        return fmt::format("Did you mean \"{}\"?", *meant);
    }
    if (known.empty()) {
        return "There are none yet.";
    }
    return fmt::format("Choose from: {}.", fmt::join(known, ", "));
}

} // namespace slimewright
