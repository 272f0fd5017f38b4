#include "model/exchange/shape/painted_pixels.h"

#include "model/exchange/shape/pixel_regions.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace slimewright {
namespace {

/// A gradient changes by less than this from pixel to pixel.
constexpr int leastEdge = 4;

bool isDarkAndClear(QRgb pixel)
{
    return std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) < 70 && qAlpha(pixel) < 192;
}

/// How much paint there is at each alpha.
using PaintByAlpha = std::array<std::size_t, 256>;

std::size_t sumOf(const PaintByAlpha& paint)
{
    return std::reduce(paint.begin(), paint.end());
}

int medianAlphaOf(PaintByAlpha paint)
{
    std::partial_sum(paint.begin(), paint.end(), paint.begin());
    return static_cast<int>(std::ranges::lower_bound(paint, paint.back() / 2) - paint.begin());
}

} // namespace

int gapBetweenColours(QRgb first, QRgb second)
{
    return std::max({std::abs(qRed(first) - qRed(second)), std::abs(qGreen(first) - qGreen(second)),
                     std::abs(qBlue(first) - qBlue(second))});
}

bool areOfOnePatch(QRgb first, QRgb second)
{
    return first == second || gapBetweenColours(first, second) < leastEdge;
}

std::vector<bool> paintedPixelsOf(const QSize& size, std::span<const QRgb> pixels)
{
    PaintByAlpha all{};
    PaintByAlpha unshaded{};
    for (const QRgb pixel : pixels) {
        const auto alpha = static_cast<std::size_t>(qAlpha(pixel));
        all.at(alpha) += alpha;
        unshaded.at(alpha) += isDarkAndClear(pixel) ? 0 : alpha;
    }
    // What is dark and clear is a shadow, unless there is little else.
    const bool hasShadows = 4 * sumOf(unshaded) >= sumOf(all);
    const int usual = std::max(1, medianAlphaOf(hasShadows ? unshaded : all));
    const auto reaches = [&](std::size_t pixel, int fraction) {
        return fraction * qAlpha(pixels[pixel]) >= usual &&
               !(hasShadows && isDarkAndClear(pixels[pixel]));
    };

    // A glow is fainter than half of the body. So is the end of a body that fades out, but that is
    // reached from its solid part with no edge between.
    const PixelRegions fades(
        size, [&](std::size_t pixel) { return qAlpha(pixels[pixel]) < 255 && reaches(pixel, 5); },
        [&](std::size_t first, std::size_t second) {
            return areOfOnePatch(pixels[first], pixels[second]) &&
                   std::abs(qAlpha(pixels[first]) - qAlpha(pixels[second])) < leastEdge;
        });
    std::vector<bool> isOfBody(fades.regions().size());
    for (std::size_t pixel = 0; pixel < pixels.size(); ++pixel) {
        if (const auto fade = fades.regionOf(pixel); fade && reaches(pixel, 1)) {
            isOfBody[*fade] = true;
        }
    }
    std::vector<bool> painted(pixels.size());
    for (std::size_t pixel = 0; pixel < pixels.size(); ++pixel) {
        const auto fade = fades.regionOf(pixel);
        painted[pixel] = reaches(pixel, 2) || (fade && isOfBody[*fade]);
    }
    return painted;
}

} // namespace slimewright
