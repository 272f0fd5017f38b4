#pragma once

#include "model/shape/shape_look.h"

#include <cstdint>

namespace slimewright {

template <std::size_t Length>
using Gene = std::array<std::uint8_t, Length>;

/// What a slime passes on in version 2 of inheritance. They are whole numbers, so that breeding is
/// exact on every machine and a code loses nothing. The module in app/web/shapes/ has all of this
/// too.
struct Genes {
    static constexpr std::size_t halfOutline = leftRay + 1;

    Gene<3> build{};           ///< Size, width against height, and the fraction below the centre.
    Gene<3> stock{};           ///< The build of the founder that its own comes from.
    Gene<2> dome{};            ///< How square the upper half is, and its lean.
    Gene<halfOutline> crest{}; ///< What stands out from the dome: ears, a tip, bumps.
    Gene<1> baseDepth{};       ///< Against its width, on the slime that the base first came from.
    Gene<halfOutline> base{};  ///< The lower half with its feet, against an ellipse of that depth.
    Gene<5> eyes{};
    Gene<6> mouth{};
    std::array<Gene<3>, 2> pigments{}; ///< One from each parent. It shows their mix.

    auto operator<=>(const Genes&) const = default;
};

/// What the genes grow into.
ShapeLook lookOf(const Genes& genes);

/// The genes of a founder. They grow into the same, to about a hundredth of its size.
Genes genesOf(const ShapeLook& look);

/// The same, except that what a bred design still has of its stored genes is left as it is. To read
/// them from its outline again would blur them a little more each time.
Genes genesOf(const ShapeDesign& design);

/// A design that looks as the genes do, and keeps them.
ShapeDesign designOf(const Genes& genes);

} // namespace slimewright
