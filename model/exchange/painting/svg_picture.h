#pragma once

#include <slimewright/result.h>

#include <QImage>
#include <QRectF>

namespace slimewright {

struct PagePicture {
    QImage image; ///< Of the whole page, on a clear ground.
    QRectF page;  ///< In the file's own units.
};

/// Draws an SVG as a browser would, with its longer side that many pixels. It reads no other file.
Result<PagePicture> renderSvg(const std::string& text, int longerSide);

} // namespace slimewright
