#pragma once

#include "model/field/colour.h"

#include <slimewright/drawing.h>

#include <cstdint>

namespace slimewright {

/// A colour to draw with.
struct Tint : Rgba {
    /// Each is from 0 to 255.
    constexpr Tint(int r, int g, int b, int a = 255)
        : Rgba{partOf(r), partOf(g), partOf(b), partOf(a)}
    {
    }

    /// From 0xRRGGBB.
    constexpr explicit Tint(std::uint32_t rgb)
        : Tint(static_cast<int>((rgb >> 16U) & 0xffU), static_cast<int>((rgb >> 8U) & 0xffU),
               static_cast<int>(rgb & 0xffU))
    {
    }

    constexpr explicit Tint(const Colour& colour)
        : Tint(colour.rgb)
    {
    }

    constexpr explicit Tint(const Rgba& colour)
        : Rgba(colour)
    {
    }

    /// The hue is in degrees, and the saturation is from 0 to 1.
    static Tint ofHue(double hue, double saturation);

    /// At so many percent of its brightness. Past full brightness it fades toward white.
    [[nodiscard]] Tint lighter(double percent) const;

    /// At 200 it is half as bright.
    [[nodiscard]] Tint darker(double percent) const { return lighter(10'000.0 / percent); }

    /// The alpha is from 0 to 255.
    [[nodiscard]] constexpr Tint withAlpha(double a) const
    {
        return Tint(Rgba{red, green, blue, static_cast<float>(a / 255.0)});
    }

private:
    static constexpr float partOf(int channel) { return static_cast<float>(channel) / 255.0F; }
};

inline constexpr Tint whiteTint(0xffffff);

/// That fraction of the way from one colour to the other.
Tint mixed(const Tint& from, const Tint& to, double fraction);

} // namespace slimewright
