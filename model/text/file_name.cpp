#include "model/text/digest.h"

#include <fmt/format.h>
#include <slimewright/file_name.h>

#include <algorithm>

namespace slimewright {

std::string fileNameFor(std::string_view name)
{
    constexpr std::size_t longest = 64;
    const auto isPlain = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') || letter == '_' || letter == '-';
    };
    const auto isOfAnyScript = [&](char byte) {
        return isPlain(byte) || static_cast<unsigned char>(byte) >= 0x80;
    };
    if (!name.empty() && name.size() <= longest && std::ranges::all_of(name, isOfAnyScript)) {
        return std::string(name);
    }
    std::string plain;
    std::ranges::copy_if(name.substr(0, longest), std::back_inserter(plain), isPlain);
    return fmt::format("{}_{:08x}", plain, static_cast<std::uint32_t>(digestOf(name)));
}

} // namespace slimewright
