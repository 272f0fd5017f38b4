#pragma once

#include "model/drawing/tint.h"

/// The colours that a stage's devices share.
namespace slimewright::palette {

inline constexpr Tint darkSteel(0x2b3342);
inline constexpr Tint steel(0x5f6e86);
inline constexpr Tint lightSteel(0xc3cfdf);
inline constexpr Tint live(0x5cf09a);
inline constexpr Tint danger(0xff4d5e);
inline constexpr Tint caution(0xffc83d);
inline constexpr Tint wood(0xc98f4e);

} // namespace slimewright::palette
