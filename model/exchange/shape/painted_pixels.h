#pragma once

#include <QImage>
#include <span>
#include <vector>

namespace slimewright {

/// The greatest difference in red, green or blue.
int gapBetweenColours(QRgb first, QRgb second);

/// Whether two neighbouring pixels are of one colour, or of one gradient.
bool areOfOnePatch(QRgb first, QRgb second);

/// Which pixels belong to something solid, however clear that is, and not to a shadow or a glow.
std::vector<bool> paintedPixelsOf(const QSize& size, std::span<const QRgb> pixels);

} // namespace slimewright
