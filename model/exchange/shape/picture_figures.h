#pragma once

#include "model/field/colour.h"
#include "model/geometry/polygon.h"

#include <QImage>

namespace slimewright {

/// One figure in a picture, without its holes.
struct PictureOutline {
    Polygon corners;
    Colour colour;
    bool isBackground = false; ///< It is what the page is filled with.
};

/// What a person sees as the figures of a picture, with the likeliest body first, and then the
/// patches of one colour within those. Their corners are in pixels, with Y down. A colour that is
/// close to one of the `palette` is taken to be that one.
std::vector<PictureOutline> figuresIn(const QImage& picture, std::span<const Colour> palette = {});

} // namespace slimewright
