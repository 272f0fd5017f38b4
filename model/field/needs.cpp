#include "model/field/needs.h"

#include "model/edit/naming.h"
#include "model/field/value_text.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <limits>
#include <sstream>

namespace slimewright {
namespace {

bool isTimesSign(const std::string& word)
{
    return word == "x" || word == "X";
}

/// The number in a word such as "3", "x3" or "3x". With a point in it, it may be in thousands, and
/// is given as no whole number.
std::optional<double> countIn(std::string_view word)
{
    if (word.starts_with('x') || word.starts_with('X')) {
        word.remove_prefix(1);
    } else if (word.ends_with('x') || word.ends_with('X')) {
        word.remove_suffix(1);
    }
    const std::optional<double> number = parseNumber(word);
    return number && word.find('.') != std::string_view::npos ? std::optional(0.5) : number;
}

std::vector<std::string> wordsOf(std::string text)
{
    constexpr std::string_view times = "×";
    for (std::size_t at = text.find(times); at != std::string::npos; at = text.find(times)) {
        std::fill_n(text.begin() + static_cast<std::ptrdiff_t>(at), times.size(), ' ');
    }
    std::ranges::replace_if(
        text,
        [](char letter) { return std::string_view(":=*").find(letter) != std::string_view::npos; },
        ' ');
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::optional<Need> needFrom(std::vector<std::string> words)
{
    std::optional<double> count;
    if (words.size() > 1) {
        const bool isLast = countIn(words.back()).has_value();
        count = countIn(isLast ? words.back() : words.front());
        const auto end = [&] { return isLast ? words.end() - 1 : words.begin(); };
        if (count) {
            words.erase(end());
        }
        if (count && words.size() > 1 && isTimesSign(*end())) {
            words.erase(end());
        }
    }
    const std::optional<int> whole = asWhole(count.value_or(1.0));
    const std::string item = fmt::format("{}", fmt::join(words, "-"));
    if (!whole || item.find_first_of("()\"") != std::string::npos) {
        return std::nullopt;
    }
    return Need{asAssetKey(item), *whole};
}

} // namespace

Needs tallied(const Needs& needs)
{
    Needs sums;
    for (const Need& need : needs) {
        const auto earlier = std::ranges::find(sums, need.item, &Need::item);
        if (earlier == sums.end()) {
            sums.push_back(need);
        } else {
            constexpr std::int64_t most = std::numeric_limits<int>::max();
            earlier->count = static_cast<int>(
                std::clamp(std::int64_t{earlier->count} + need.count, -most, most));
        }
    }
    return sums;
}

std::string formatNeeds(const Needs& needs)
{
    std::vector<std::string> parts;
    parts.reserve(needs.size());
    for (const Need& need : needs) {
        parts.push_back(need.count == 1 ? need.item : fmt::format("{} x{}", need.item, need.count));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::optional<Needs> parseNeeds(std::string_view text)
{
    std::string list(text);
    std::ranges::replace_if(
        list, [](char letter) { return letter == ';' || letter == '|' || letter == '\n'; }, ',');
    Needs needs;
    for (const std::string& part : splitAt(',', list)) {
        if (const std::vector<std::string> words = wordsOf(part); !words.empty()) {
            const std::optional<Need> need = needFrom(words);
            const bool isRestOfThousands =
                !needs.empty() && part.size() == 3 &&
                part.find_first_not_of("0123456789") == std::string::npos;
            if (!need || isRestOfThousands) {
                return std::nullopt;
            }
            needs.push_back(*need);
        }
    }
    return needs;
}

} // namespace slimewright
