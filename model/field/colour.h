#pragma once

#include <cstdint>

namespace slimewright {

/// An sRGB colour, written as #rrggbb.
struct Colour {
    std::uint32_t rgb = 0;

    bool operator==(const Colour&) const = default;
};

} // namespace slimewright
