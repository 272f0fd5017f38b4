#include "physics/modes/stage/art/ground_art.h"

#include "model/geometry/long_regions.h"
#include "model/geometry/region_strip.h"
#include "model/maths/maths.h"
#include "physics/modes/stage/art/palette.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace slimewright {

namespace {

constexpr double textureSize = 4.0; // m

Region lowered(Region region, double depth)
{
    for (Polygon& outline : region) {
        outline = shifted(std::move(outline), {0.0, -depth});
    }
    return region;
}

void drawEarth(const Sketch& sketch, const Tint& colour)
{
    sketch.box({-10, -10}, {410, 410}, colour);
    for (int grain = 0; grain < 70; ++grain) {
        const double radius = 2.0 + 11.0 * maths::pow(noiseAt(grain, 0), 4.0);
        const glm::dvec2 centre(16 + 368 * noiseAt(grain, 1), 14 + 372 * noiseAt(grain, 2));
        const glm::dvec2 half(1.2 * radius, 0.8 * radius);
        sketch.box(centre - half, centre + half,
                   grain % 3 == 0 ? colour.lighter(118) : colour.darker(116), radius);
    }
}

void drawPlates(const Sketch& sketch, const Tint& colour)
{
    sketch.box({-10, -10}, {410, 410}, colour.darker(122));
    for (int row = 0; row < 4; ++row) {
        for (int column = -1; column < 2; ++column) {
            const glm::dvec2 corner(200 * column + 100 * (row % 2), 100 * row);
            sketch.box(corner + glm::dvec2(1.5, 1.5), corner + glm::dvec2(198.5, 98.5),
                       colour.lighter(95 + roundedToInt(12.0 * noiseAt(row, column & 1))), 4.0);
        }
    }
}

/// Facets, between the corners of a shaken grid that repeats.
void drawRock(const Sketch& sketch, const Tint& colour)
{
    constexpr int cells = 5;
    const auto noise = [](int column, int row, int channel) {
        return noiseAt((column + cells) % cells + cells * ((row + cells) % cells), channel);
    };
    const auto corner = [&](int column, int row) {
        return glm::dvec2(column + 0.7 * noise(column, row, 0), row + 0.7 * noise(column, row, 1)) *
               (400.0 / cells);
    };
    sketch.box({-10, -10}, {410, 410}, colour.darker(115));
    for (int row = -1; row < cells; ++row) {
        for (int column = -1; column < cells; ++column) {
            for (const int side : {0, 1}) {
                sketch.shape(
                    {corner(column, row), corner(column + side, row + 1 - side),
                     corner(column + 1, row + 1)},
                    colour.lighter(92 + roundedToInt(17.0 * noise(column, row, 2 + side))));
            }
        }
    }
}

Patterns::DrawSquare squareOf(const Soil& soil, bool isPlated)
{
    const Patterns::DrawSquare hard = isPlated ? drawPlates : drawRock;
    return soil.isSoft ? drawEarth : hard;
}

} // namespace

GroundArt::Layers GroundArt::layersOf(const std::shared_ptr<const GroundPatch>& patch, bool hasTrim,
                                      const Extent& seen)
{
    Layers layers{patch, hasTrim};
    if (patch->soil.isBackdrop) {
        return layers;
    }
    // Each dig makes them again, so those of long ground are made only around the view.
    constexpr std::size_t mostCorners = 500;
    constexpr double margin = 2.0; // m, which is deeper than any layer
    const bool isLong = patch->region.corners() > mostCorners;
    if (isLong) {
        layers.left = seen.low.x - seen.size().x;
        layers.right = seen.high.x + seen.size().x;
    }
    const auto neededOf = [&](const SharedRegion& all) {
        const double left = layers.left - margin;
        const double right = layers.right + margin;
        return isLong ? stripOf(all.exactBetween(left - margin, right + margin), left, right)
                      : all.whole();
    };
    const Region solid = neededOf(patch->region);
    const auto less = std::bind_front(combinedUpright, subtracted);
    const auto plus = std::bind_front(combinedUpright, united);
    if (hasTrim) {
        layers.core = grown(solid, -0.55);
        layers.top = less(solid, grown(solid, -0.09));
        layers.underTop = less(solid, grown(solid, -0.15));
        return layers;
    }
    // Nothing grows on the floor of a tunnel.
    const Region undug = neededOf(*patch->undug);
    const Region whole = plus(solid, undug);
    const double depth = patch->soil.isSoft ? 0.24 : 0.12;
    layers.core = grown(solid, -0.7);
    layers.top =
        less(plus(solid, lowered(solid, -0.02)), plus(lowered(whole, depth), less(undug, solid)));
    layers.underTop = less(solid, lowered(whole, 1.5 * depth));
    return layers;
}

void GroundArt::drawBehind(const Sketch& page, const PlaneWindow& view, const Ground& ground,
                           bool isIndoors, Patterns& patterns)
{
    std::vector<Layers> known = std::exchange(m_layers, {});
    const Extent seen = view.extent();
    for (const std::shared_ptr<const GroundPatch>& patch : ground.patches()) {
        const bool hasTrim = isIndoors && !patch->soil.isSoft;
        const auto same = std::ranges::find_if(known, [&](const Layers& layers) {
            return layers.patch && layers.hasTrim == hasTrim && layers.left <= seen.low.x &&
                   layers.right >= seen.high.x &&
                   (layers.patch == patch ||
                    (layers.patch->soil == patch->soil && layers.patch->region == patch->region &&
                     *layers.patch->undug == *patch->undug));
        });
        m_layers.push_back(same != known.end() ? std::move(*same) : layersOf(patch, hasTrim, seen));
        m_layers.back().patch = patch;
    }

    for (const Layers& layers : m_layers) {
        const Soil& soil = layers.patch->soil;
        if (soil.isBackdrop) {
            page.path(
                view.pathOf(layers.patch->region),
                patterns.of(squareOf(soil, layers.hasTrim), Tint(soil.colour), textureSize, view));
        } else if (soil.isSoft) {
            page.path(view.pathOf(*layers.patch->undug), Tint(soil.colour).darker(235));
        }
    }
}

void GroundArt::drawSolids(const Sketch& page, const PlaneWindow& view, Patterns& patterns) const
{
    for (const Layers& layers : m_layers) {
        const Soil& soil = layers.patch->soil;
        if (soil.isBackdrop) {
            continue;
        }
        const Tint colour = Tint(soil.colour);
        page.path(view.pathOf(layers.patch->region),
                  patterns.of(squareOf(soil, layers.hasTrim), colour, textureSize, view));
        page.path(view.pathOf(layers.core),
                  patterns.of(squareOf(soil, layers.hasTrim),
                              colour.darker(layers.hasTrim ? 150 : 120), textureSize, view));
        page.path(view.pathOf(layers.underTop), colour.darker(145));
        page.path(view.pathOf(layers.top), Tint(soil.topColour));
        if (soil.isSoft) {
            drawTufts(page, view, layers);
        }
    }
}

/// Grass and flowers, wherever the top faces the sky. Each has a fixed place along X.
void GroundArt::drawTufts(const Sketch& page, const PlaneWindow& view, const Layers& layers)
{
    constexpr double spacing = 0.55;    // m
    constexpr double leastScale = 18.0; // pixels to a metre
    if (view.scale < leastScale) {
        return;
    }
    const Tint grass = Tint(layers.patch->soil.topColour);
    std::vector<Edge> edges;
    layers.patch->addEdgesNear(view.extent().grownBy(0.5), edges);
    for (const Edge& edge : edges) {
        const auto first = static_cast<std::int64_t>(
            std::ceil(std::max(edge.to.x, view.extent().low.x - 1.0) / spacing));
        const double end =
            edge.normal().y > 0.6 ? std::min(edge.from.x, view.extent().high.x + 1.0) : -HUGE_VAL;
        for (std::int64_t tuft = first; static_cast<double>(tuft) * spacing < end; ++tuft) {
            const glm::dvec2 root = glm::mix(edge.to, edge.from,
                                             (static_cast<double>(tuft) * spacing - edge.to.x) /
                                                 (edge.from.x - edge.to.x));
            const double kind = noiseAt(tuft, 0);
            if (kind < 0.35 || !holds(layers.top, root - glm::dvec2(0.0, 0.05))) {
                continue;
            }
            const Sketch sketch = view.sketchAt(page, root);
            const double height = 12.0 + 14.0 * noiseAt(tuft, 1);
            sketch.shape({{-9, -8},
                          {-12, 0.6 * height},
                          {-3, 3},
                          {0, height},
                          {4, 3},
                          {12, 0.7 * height},
                          {9, -8}},
                         grass);
            if (kind > 0.86) {
                sketch.disc({0, height + 2}, 6.0, Tint(kind > 0.93 ? 0xfff4f0 : 0xffb3d1));
                sketch.disc({0, height + 2}, 2.4, palette::caution);
            }
        }
    }
}

} // namespace slimewright
