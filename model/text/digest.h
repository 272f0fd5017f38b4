#pragma once

#include <cstdint>
#include <string_view>

namespace slimewright {

/// Tells one text from another, by FNV-1a. It is the same on every machine.
inline std::uint64_t digestOf(std::string_view text)
{
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return hash;
}

} // namespace slimewright
