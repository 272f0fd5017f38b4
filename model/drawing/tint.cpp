#include "model/drawing/tint.h"

#include <algorithm>
#include <cmath>

namespace slimewright {

Tint Tint::ofHue(double hue, double saturation)
{
    const auto channel = [&](double offset) {
        const double sector = std::fmod(offset + hue / 60.0, 6.0);
        return static_cast<float>(1.0 - saturation *
                                            std::clamp(std::min(sector, 4.0 - sector), 0.0, 1.0));
    };
    return Tint(Rgba{channel(5.0), channel(3.0), channel(1.0), 1.0F});
}

Tint Tint::lighter(double percent) const
{
    const float most = std::max({red, green, blue});
    const float span = most - std::min({red, green, blue});
    const float wanted = most * static_cast<float>(0.01 * percent);
    const float value = std::min(wanted, 1.0F);
    const float saturation = span > 0.0F ? std::max(0.0F, span / most - (wanted - value)) : 0.0F;
    const auto channel = [&](float own) {
        return span > 0.0F ? value * (1.0F - saturation * (most - own) / span) : value;
    };
    return Tint(Rgba{channel(red), channel(green), channel(blue), alpha});
}

Tint mixed(const Tint& from, const Tint& to, double fraction)
{
    const auto part = static_cast<float>(std::clamp(fraction, 0.0, 1.0));
    return Tint(Rgba{std::lerp(from.red, to.red, part), std::lerp(from.green, to.green, part),
                     std::lerp(from.blue, to.blue, part), std::lerp(from.alpha, to.alpha, part)});
}

} // namespace slimewright
