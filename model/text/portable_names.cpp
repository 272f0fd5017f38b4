#include "model/text/portable_names.h"

#include "model/text/digest.h"

#include <fmt/format.h>
#include <slimewright/file_name.h>

#include <algorithm>
#include <unordered_map>

namespace slimewright {
namespace {

constexpr std::size_t longestPlainName = 64;

bool isPlainLetter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_' || letter == '-';
}

/// For the code points that take two bytes in UTF-8. The runtime has no Unicode library.
unsigned lowerCodePoint(unsigned code)
{
    const auto isIn = [&](unsigned first, unsigned last) { return code >= first && code <= last; };
    if ((isIn(0xc0, 0xde) && code != 0xd7) || isIn(0x391, 0x3a9) || isIn(0x410, 0x42f)) {
        return code + 0x20;
    }
    if (isIn(0x400, 0x40f)) {
        return code + 0x50;
    }
    if (isIn(0x139, 0x148) || isIn(0x179, 0x17e)) {
        return code + code % 2;
    }
    return isIn(0x100, 0x12f) || isIn(0x14a, 0x177) ? code | 1U : code;
}

} // namespace

std::string caseFolded(std::string_view text)
{
    std::string folded(text);
    for (std::size_t index = 0; index < folded.size(); ++index) {
        const unsigned first = static_cast<unsigned char>(folded[index]);
        if (first >= 'A' && first <= 'Z') {
            folded[index] = static_cast<char>(first - 'A' + 'a');
        } else if ((first & 0xe0U) == 0xc0U && index + 1 < folded.size()) {
            const unsigned second = static_cast<unsigned char>(folded[index + 1]);
            const unsigned code = lowerCodePoint(((first & 0x1fU) << 6U) | (second & 0x3fU));
            folded[index] = static_cast<char>(0xc0U | (code >> 6U));
            folded[++index] = static_cast<char>(0x80U | (code & 0x3fU));
        }
    }
    return folded;
}

std::optional<std::string> findUnportability(std::string_view name)
{
    if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) {
        return "it has a control character";
    }
    if (const std::size_t bad = name.find_first_of(R"(<>:"/\|?*)"); bad != std::string_view::npos) {
        return fmt::format("Windows allows no {} in a file's name", name[bad]);
    }
    if (name.ends_with('.') || name.ends_with(' ')) {
        return "Windows drops a dot or a space from the end of a name";
    }
    const std::string stem = caseFolded(name.substr(0, name.find('.')));
    const bool isPort = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                        stem.back() >= '0' && stem.back() <= '9';
    if (isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul") {
        return "Windows keeps that name for a device";
    }
    return std::nullopt;
}

std::string portableNameFor(std::string_view name)
{
    return findUnportability(name) ? digestedName(name) : std::string(name);
}

std::string digestedName(std::string_view name)
{
    std::string plain;
    std::ranges::copy_if(name.substr(0, longestPlainName), std::back_inserter(plain),
                         isPlainLetter);
    return fmt::format("{}_{:08x}", plain, static_cast<std::uint32_t>(digestOf(name)));
}

std::string fileNameFor(std::string_view name)
{
    const auto isOfAnyScript = [](char byte) {
        return isPlainLetter(byte) || static_cast<unsigned char>(byte) >= 0x80;
    };
    const bool isPlain = !name.empty() && name.size() <= longestPlainName &&
                         std::ranges::all_of(name, isOfAnyScript);
    return isPlain ? portableNameFor(name) : digestedName(name);
}

std::vector<std::pair<std::string, std::string>> caseTwinsAmong(std::vector<std::string> names)
{
    std::ranges::sort(names, std::greater());
    std::unordered_map<std::string, std::string_view> kept;
    std::vector<std::pair<std::string, std::string>> twins;
    for (const std::string& name : names) {
        if (const auto [other, isNew] = kept.try_emplace(caseFolded(name), name); !isNew) {
            twins.emplace_back(name, other->second);
        }
    }
    return twins;
}

} // namespace slimewright
