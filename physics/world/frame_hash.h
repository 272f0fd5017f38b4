#pragma once

#include "model/geometry/random.h"

#include <fmt/format.h>

#include <bit>
#include <string>

namespace slimewright {

/// Adds a number, bit for bit, to a hash of the frames so far.
inline std::uint64_t mixedWith(std::uint64_t hash, double number)
{
    return Random(hash ^ std::bit_cast<std::uint64_t>(number)).next();
}

/// As 16 hexadecimal digits.
inline std::string hashText(std::uint64_t hash)
{
    return fmt::format("{:016x}", hash);
}

} // namespace slimewright
