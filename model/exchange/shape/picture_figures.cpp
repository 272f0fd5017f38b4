#include "model/exchange/shape/picture_figures.h"

#include "model/exchange/shape/painted_pixels.h"
#include "model/exchange/shape/pixel_regions.h"
#include "model/project/shape_design.h"

#include <glm/gtc/type_precision.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace slimewright {
namespace {

constexpr std::size_t mostOutlines = 24;

/// Makes the speck part of the outline, by a bridge with no width.
void attach(Polygon& body, Polygon speck)
{
    if ((areaOf(speck) < 0.0) != (areaOf(body) < 0.0)) {
        std::ranges::reverse(speck);
    }
    const auto nearest = std::ranges::min_element(
        body, {}, [&](const glm::dvec2& corner) { return glm::distance(corner, speck.front()); });
    speck.insert(speck.end(), {speck.front(), *nearest});
    body.insert(nearest + 1, speck.begin(), speck.end());
}

/// The body with the few drips that are by it, if it has any and nothing else.
std::optional<Polygon> withDrips(const Polygon& body, std::vector<Polygon> others)
{
    constexpr std::size_t mostDrips = 8;
    const double size = std::abs(areaOf(body));
    std::erase_if(others, [&](const Polygon& other) {
        const auto isNear = [&](const glm::dvec2& corner) {
            return nearestEdge(body, corner).distance < 0.15 * std::sqrt(size);
        };
        return std::abs(areaOf(other)) > 0.05 * size || encloses(body, other.front()) ||
               std::ranges::none_of(evenlyAlong(other, 32), isNear);
    });
    if (others.empty() || others.size() > mostDrips) {
        return std::nullopt;
    }
    Polygon whole = body;
    for (const Polygon& drip : others) {
        attach(whole, drip);
    }
    return whole;
}

class FigureFinder {
public:
    FigureFinder(const QImage& picture, std::span<const Colour> palette)
        : m_image(picture.convertToFormat(QImage::Format_ARGB32))
        , m_pixels(reinterpret_cast<const QRgb*>(m_image.constBits()),
                   static_cast<std::size_t>(m_image.sizeInBytes()) / sizeof(QRgb))
        , m_palette(palette)
        , m_isPainted(paintedPixelsOf(m_image.size(), m_pixels))
        , m_patches(
              m_image.size(), [this](std::size_t pixel) { return m_isPainted[pixel]; },
              [this](std::size_t first, std::size_t second) {
                  return areOfOnePatch(m_pixels[first], m_pixels[second]);
              })
    {
    }

    std::vector<PictureOutline> find()
    {
        std::set<std::size_t> background = findBackground();
        std::vector<Candidate> ranked = figuresOn(background);
        // A card has a large figure on it, and a body that fills its picture has only a face.
        const bool hasLargeFigure = std::ranges::any_of(ranked, [&](const Candidate& one) {
            return one.area > 0.12 * static_cast<double>(m_pixels.size());
        });
        if (!background.empty() && !fillsPage() && !hasLargeFigure) {
            background.clear();
            ranked = figuresOn(background);
        }
        for (const std::size_t patch : background) {
            // What fills the page beats only specks.
            Candidate& page = ranked.emplace_back(candidateOf(m_patches, patch));
            page.outline.isBackground = true;
            page.likelihood = 0.02 * page.area;
        }
        std::ranges::stable_sort(ranked, std::greater(), &Candidate::likelihood);
        if (ranked.empty()) {
            return {};
        }
        addDrips(ranked);
        addPatches(ranked, background);
        std::ranges::stable_partition(ranked.begin() + 1, ranked.end(), [](const Candidate& one) {
            return !one.outline.isBackground;
        });

        std::vector<PictureOutline> outlines;
        for (Candidate& one : ranked) {
            if (outlines.size() < mostOutlines && one.area >= 0.002 * ranked.front().area) {
                outlines.push_back(std::move(one.outline));
            }
        }
        return outlines;
    }

private:
    struct Candidate {
        PictureOutline outline;
        double area = 0.0;
        double likelihood = 0.0;
    };

    [[nodiscard]] std::array<std::size_t, 4> cornersOfPage() const
    {
        const auto width = static_cast<std::size_t>(m_image.width());
        return {0, width - 1, m_pixels.size() - width, m_pixels.size() - 1};
    }

    [[nodiscard]] bool fillsPage() const
    {
        return std::ranges::all_of(cornersOfPage(),
                                   [&](std::size_t pixel) { return m_isPainted[pixel]; });
    }

    /// The patches in the corners of a full page, such as sky and ground. Otherwise the patch that
    /// has most of the picture's edge, if there is one.
    [[nodiscard]] std::set<std::size_t> findBackground() const
    {
        std::set<std::size_t> background;
        const std::vector<PixelRegions::Region>& patches = m_patches.regions();
        for (std::size_t patch = 0; patch < patches.size(); ++patch) {
            const auto has = [&](std::size_t pixel) { return m_patches.isIn(pixel, patch); };
            if (patches[patch].onBorder > 0.6 * 2.0 * (m_image.width() + m_image.height()) ||
                (std::ranges::any_of(cornersOfPage(), has) && fillsPage())) {
                background.insert(patch);
            }
        }
        return background;
    }

    [[nodiscard]] std::vector<Candidate> figuresOn(const std::set<std::size_t>& background) const
    {
        std::vector<bool> isBackground(m_patches.regions().size());
        for (const std::size_t patch : background) {
            isBackground[patch] = true;
        }
        const auto isBehind = [&](std::size_t pixel) {
            const auto patch = pixel < m_pixels.size() ? m_patches.regionOf(pixel) : std::nullopt;
            return patch && isBackground[*patch];
        };
        // The smoothed line between two parts of the background is no figure.
        const auto width = static_cast<std::size_t>(m_image.width());
        const auto isSeam = [&](std::size_t pixel) {
            return background.size() > 1 &&
                   std::ranges::any_of(std::array{std::size_t{1}, width}, [&](std::size_t step) {
                       return (isBehind(pixel - step) && isBehind(pixel + 2 * step)) ||
                              (isBehind(pixel - 2 * step) && isBehind(pixel + step));
                   });
        };
        const PixelRegions figures(
            m_image.size(),
            [&](std::size_t pixel) {
                return m_isPainted[pixel] && !isBehind(pixel) && !isSeam(pixel);
            },
            [](std::size_t, std::size_t) { return true; });
        std::vector<Candidate> candidates;
        for (const std::size_t figure : figures.largest(mostOutlines)) {
            candidates.push_back(candidateOf(figures, figure));
        }
        return candidates;
    }

    /// A body is large, and more often filled than only drawn round.
    [[nodiscard]] Candidate candidateOf(const PixelRegions& all, std::size_t region) const
    {
        Polygon corners = all.outlineOf(region);
        const double area = std::abs(areaOf(corners));
        const bool isFilled = all.regions()[region].pixels > 0.3 * area;
        const Colour colour =
            isFilled ? colourOf(all, region, extentOf(corners)) : ShapeDesign{}.colour;
        return {{std::move(corners), colour}, area, isFilled ? area : 0.25 * area};
    }

    /// The commonest colour of a flat figure, and the median of a shaded one.
    [[nodiscard]] Colour colourOf(const PixelRegions& all, std::size_t region,
                                  const Extent& extent) const
    {
        const auto width = static_cast<std::size_t>(m_image.width());
        const glm::u64vec2 low(extent.low);
        const glm::u64vec2 high(extent.high);
        const std::size_t stride =
            1 + static_cast<std::size_t>(std::sqrt(all.regions()[region].pixels) / 100.0);
        std::vector<QRgb> samples = {m_image.pixel(all.regions()[region].first) & RGB_MASK};
        std::map<QRgb, std::size_t> counts = {{samples.front(), 0}};
        for (std::size_t y = low.y; y < high.y; y += stride) {
            for (std::size_t x = low.x; x < high.x; x += stride) {
                if (all.isIn(y * width + x, region)) {
                    ++counts[samples.emplace_back(m_pixels[y * width + x] & RGB_MASK)];
                }
            }
        }
        const auto [commonest, count] =
            *std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; });
        const bool isFlat = 4 * count > samples.size();
        const auto median = samples.begin() + std::ssize(samples) / 2;
        std::ranges::nth_element(samples, median, {}, [](QRgb one) { return qGray(one); });
        const QRgb seen = isFlat ? commonest : *median;

        const auto gapTo = [&](const Colour& named) { return gapBetweenColours(named.rgb, seen); };
        const auto nearest = std::ranges::min_element(m_palette, {}, gapTo);
        return nearest != m_palette.end() && gapTo(*nearest) <= (isFlat ? 3 : 40) ? *nearest
                                                                                  : Colour{seen};
    }

    /// The body is then offered both with its drips and without.
    static void addDrips(std::vector<Candidate>& ranked)
    {
        std::vector<Polygon> others;
        for (const Candidate& other : std::span(ranked).subspan(1)) {
            if (gapBetweenColours(other.outline.colour.rgb, ranked.front().outline.colour.rgb) <=
                40) {
                others.push_back(other.outline.corners);
            }
        }
        if (std::optional<Polygon> whole = withDrips(ranked.front().outline.corners, others)) {
            Candidate both = ranked.front();
            both.outline.corners = std::move(*whole);
            ranked.insert(ranked.begin(), std::move(both));
        }
    }

    /// Such as a body without the hat that it wears.
    void addPatches(std::vector<Candidate>& ranked, const std::set<std::size_t>& background) const
    {
        for (const std::size_t patch : m_patches.largest(mostOutlines / 2)) {
            if (background.contains(patch) ||
                m_patches.regions()[patch].pixels < 0.01 * ranked.front().area) {
                continue;
            }
            Candidate own = candidateOf(m_patches, patch);
            const bool isKnown = std::ranges::any_of(ranked, [&](const Candidate& other) {
                const Extent first = extentOf(own.outline.corners);
                const Extent second = extentOf(other.outline.corners);
                return glm::distance(first.low, second.low) +
                           glm::distance(first.high, second.high) <
                       0.06 * glm::length(second.size());
            });
            if (!isKnown) {
                ranked.push_back(std::move(own));
            }
        }
    }

    QImage m_image;
    std::span<const QRgb> m_pixels;
    std::span<const Colour> m_palette;
    std::vector<bool> m_isPainted;
    PixelRegions m_patches; ///< Each is of one colour, or of one gradient.
};

} // namespace

std::vector<PictureOutline> figuresIn(const QImage& picture, std::span<const Colour> palette)
{
    return picture.isNull() ? std::vector<PictureOutline>() : FigureFinder(picture, palette).find();
}

} // namespace slimewright
