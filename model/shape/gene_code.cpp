#include "model/shape/gene_code.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace slimewright {
namespace {

// A code is this prefix and then bytes in URL-safe Base64: which halves are mirrored, the genes in
// their order with only the first nine numbers of a mirrored half, and a check of two bytes.
constexpr std::string_view prefix = "slime2-";
constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr unsigned mirroredCrest = 1;
constexpr unsigned mirroredBase = 2;
constexpr std::size_t checkLength = 2;

using Bytes = std::vector<std::uint8_t>;

/// The parts of the genes, const or not, that a code with those flags holds.
template <class AnyGenes>
auto storedParts(AnyGenes& genes, unsigned flags)
{
    using Part = std::span<std::remove_reference_t<decltype(genes.build[0])>>;
    const auto half = [flags](Part whole, unsigned flag) {
        return (flags & flag) != 0 ? whole.first(whole.size() / 2 + 1) : whole;
    };
    return std::array<Part, 10>{genes.build,       genes.stock,
                                genes.dome,        half(genes.crest, mirroredCrest),
                                genes.baseDepth,   half(genes.base, mirroredBase),
                                genes.eyes,        genes.mouth,
                                genes.pigments[0], genes.pigments[1]};
}

bool isMirrored(const Gene<Genes::halfOutline>& half)
{
    return std::equal(half.begin(), half.end(), half.rbegin());
}

void mirror(Gene<Genes::halfOutline>& half)
{
    std::copy_n(half.begin(), half.size() / 2, half.rbegin());
}

Gene<checkLength> checkOf(std::span<const std::uint8_t> bytes)
{
    unsigned sum = 1;
    for (const std::uint8_t byte : bytes) {
        sum = (sum * 257 + byte) % 65521;
    }
    return {static_cast<std::uint8_t>(sum >> 8U), static_cast<std::uint8_t>(sum)};
}

std::string textOf(const Bytes& bytes)
{
    std::string text;
    unsigned held = 0;
    unsigned bits = 0;
    for (const std::uint8_t byte : bytes) {
        held = held << 8U | byte;
        for (bits += 8; bits >= 6; bits -= 6) {
            text += digits[(held >> (bits - 6)) % 64];
        }
    }
    return bits > 0 ? text + digits[(held << (6 - bits)) % 64] : text;
}

/// Every character must be one of the digits.
Bytes bytesOf(std::string_view text)
{
    Bytes bytes;
    unsigned held = 0;
    unsigned bits = 0;
    for (const char digit : text) {
        held = held << 6U | static_cast<unsigned>(digits.find(digit));
        for (bits += 6; bits >= 8; bits -= 8) {
            bytes.push_back(static_cast<std::uint8_t>(held >> (bits - 8)));
        }
    }
    return bytes;
}

/// What is missing is taken for zeros, and what is left over is ignored.
Genes genesIn(const Bytes& bytes)
{
    Genes genes;
    std::size_t next = 0;
    const auto take = [&] { return next < bytes.size() ? bytes[next++] : std::uint8_t{}; };
    const unsigned flags = take();
    for (const std::span<std::uint8_t> part : storedParts(genes, flags)) {
        std::ranges::generate(part, take);
    }
    if ((flags & mirroredCrest) != 0) {
        mirror(genes.crest);
    }
    if ((flags & mirroredBase) != 0) {
        mirror(genes.base);
    }
    return genes;
}

} // namespace

std::string codeOf(const Genes& genes)
{
    const unsigned flags =
        (isMirrored(genes.crest) ? mirroredCrest : 0) | (isMirrored(genes.base) ? mirroredBase : 0);
    Bytes bytes = {static_cast<std::uint8_t>(flags)};
    for (const std::span<const std::uint8_t> part : storedParts(genes, flags)) {
        std::ranges::copy(part, std::back_inserter(bytes));
    }
    std::ranges::copy(checkOf(bytes), std::back_inserter(bytes));
    return std::string(prefix) + textOf(bytes);
}

bool looksLikeGeneCode(std::string_view text)
{
    return text.starts_with(prefix);
}

Result<Genes> parseGeneCode(std::string_view text)
{
    std::string code(text);
    std::erase_if(code, [](unsigned char letter) { return std::isspace(letter) != 0; });
    if (!looksLikeGeneCode(code)) {
        return Error{.cause =
                         fmt::format("It is not a gene code, which begins with \"{}\".", prefix),
                     .cure = "Copy a slime's code, whole."};
    }
    if (const std::size_t stray = code.find_first_not_of(digits); stray != std::string::npos) {
        return Error{.place = fmt::format("character {}", stray + 1),
                     .cause = "A gene code has only letters, digits, hyphens and underscores.",
                     .cure = "Copy it again, with nothing round it."};
    }
    const Genes genes = genesIn(bytesOf(std::string_view(code).substr(prefix.size())));
    if (codeOf(genes) != code) {
        return Error{.cause = "The gene code is cut short, or has a slip in it.",
                     .cure = "Copy it again, whole."};
    }
    return genes;
}

} // namespace slimewright
