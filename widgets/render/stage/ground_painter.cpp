#include "widgets/render/stage/ground_painter.h"

#include "widgets/render/stage/texture.h"

#include <QPainterPath>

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

void paintEarth(const Sketch& sketch, const QColor& colour)
{
    sketch.box({-10, -10}, {410, 410}, colour);
    for (int grain = 0; grain < 70; ++grain) {
        const double radius = 2.0 + 11.0 * std::pow(noiseAt(grain, 0), 4.0);
        const QPointF centre(16 + 368 * noiseAt(grain, 1), 14 + 372 * noiseAt(grain, 2));
        const QPointF half(1.2 * radius, 0.8 * radius);
        sketch.box(centre - half, centre + half,
                   grain % 3 == 0 ? colour.lighter(118) : colour.darker(116), radius);
    }
}

void paintPlates(const Sketch& sketch, const QColor& colour)
{
    sketch.box({-10, -10}, {410, 410}, colour.darker(122));
    for (int row = 0; row < 4; ++row) {
        for (int column = -1; column < 2; ++column) {
            const QPointF corner(200 * column + 100 * (row % 2), 100 * row);
            sketch.box(corner + QPointF(1.5, 1.5), corner + QPointF(198.5, 98.5),
                       colour.lighter(95 + qRound(12.0 * noiseAt(row, column & 1))), 4.0);
        }
    }
}

/// Facets, between the corners of a shaken grid that repeats.
void paintRock(const Sketch& sketch, const QColor& colour)
{
    constexpr int cells = 5;
    const auto noise = [](int column, int row, int channel) {
        return noiseAt((column + cells) % cells + cells * ((row + cells) % cells), channel);
    };
    const auto corner = [&](int column, int row) {
        return QPointF(column + 0.7 * noise(column, row, 0), row + 0.7 * noise(column, row, 1)) *
               (400.0 / cells);
    };
    sketch.box({-10, -10}, {410, 410}, colour.darker(115));
    for (int row = -1; row < cells; ++row) {
        for (int column = -1; column < cells; ++column) {
            for (const int side : {0, 1}) {
                sketch.shape({corner(column, row), corner(column + side, row + 1 - side),
                              corner(column + 1, row + 1)},
                             colour.lighter(92 + qRound(17.0 * noise(column, row, 2 + side))));
            }
        }
    }
}

QBrush brushOf(const Soil& soil, const QColor& colour, bool isPlated, const QPainter& painter,
               const PlaneView& view)
{
    const QString name =
        QString("soil %1 %2 %3")
            .arg(colour.name(), soil.isSoft ? "soft" : "hard", isPlated ? "plated" : "");
    return textureOf(name, textureSize, view, painter.device()->devicePixelRatio(), 1.0,
                     [&](const Sketch& sketch) {
                         const auto paintHard = isPlated ? paintPlates : paintRock;
                         (soil.isSoft ? paintEarth : paintHard)(sketch, colour);
                     });
}

} // namespace

QPainterPath pathOf(const Region& region, const PlaneView& view)
{
    const Extent seen = view.extent().grownBy(4.0 / view.scale);
    QPainterPath path;
    for (const Polygon& outline : region) {
        if (!extentOf(outline).overlaps(seen)) {
            continue;
        }
        // A run of corners that are all beyond one side of the view needs only its two ends.
        const auto sideOf = [&](std::size_t index) {
            const double x = outline[index % outline.size()].x;
            return (x > seen.high.x ? 1 : 0) - (x < seen.low.x ? 1 : 0);
        };
        path.moveTo(view.toPixels(outline.front()));
        for (std::size_t index = 1; index < outline.size(); ++index) {
            const int side = sideOf(index);
            if (side == 0 || side != sideOf(index - 1) || side != sideOf(index + 1)) {
                path.lineTo(view.toPixels(outline[index]));
            }
        }
        path.closeSubpath();
    }
    return path;
}

GroundPainter::Layers GroundPainter::layersOf(const std::shared_ptr<const GroundPatch>& patch,
                                              bool hasTrim)
{
    const Region& region = patch->region;
    if (patch->soil.isBackdrop) {
        return {patch, hasTrim};
    }
    if (hasTrim) {
        return {patch, hasTrim, grown(region, -0.55), subtracted(region, grown(region, -0.09)),
                subtracted(region, grown(region, -0.15))};
    }
    // Nothing grows on the floor of a tunnel.
    const Region whole = united(region, *patch->undug);
    const double depth = patch->soil.isSoft ? 0.24 : 0.12;
    return {patch, hasTrim, grown(region, -0.7),
            subtracted(united(region, lowered(region, -0.02)),
                       united(lowered(whole, depth), subtracted(*patch->undug, region))),
            subtracted(region, lowered(whole, 1.5 * depth))};
}

void GroundPainter::paintBehind(QPainter& painter, const PlaneView& view, const Ground& ground,
                                bool isIndoors)
{
    std::vector<Layers> known = std::exchange(m_layers, {});
    for (const std::shared_ptr<const GroundPatch>& patch : ground.patches()) {
        const bool hasTrim = isIndoors && !patch->soil.isSoft;
        const auto same = std::ranges::find_if(known, [&](const Layers& layers) {
            return layers.patch && layers.hasTrim == hasTrim &&
                   (layers.patch == patch ||
                    (layers.patch->soil == patch->soil && layers.patch->region == patch->region &&
                     *layers.patch->undug == *patch->undug));
        });
        m_layers.push_back(same != known.end() ? std::move(*same) : layersOf(patch, hasTrim));
        m_layers.back().patch = patch;
    }

    for (const Layers& layers : m_layers) {
        const Soil& soil = layers.patch->soil;
        if (soil.isBackdrop) {
            painter.fillPath(pathOf(layers.patch->region, view),
                             brushOf(soil, colourOf(soil.colour), layers.hasTrim, painter, view));
        } else if (soil.isSoft) {
            painter.fillPath(pathOf(*layers.patch->undug, view), colourOf(soil.colour).darker(235));
        }
    }
}

void GroundPainter::paintSolids(QPainter& painter, const PlaneView& view) const
{
    for (const Layers& layers : m_layers) {
        const Soil& soil = layers.patch->soil;
        if (soil.isBackdrop) {
            continue;
        }
        const QColor colour = colourOf(soil.colour);
        painter.fillPath(pathOf(layers.patch->region, view),
                         brushOf(soil, colour, layers.hasTrim, painter, view));
        painter.fillPath(pathOf(layers.core, view),
                         brushOf(soil, colour.darker(layers.hasTrim ? 150 : 120), layers.hasTrim,
                                 painter, view));
        painter.fillPath(pathOf(layers.underTop, view), colour.darker(145));
        painter.fillPath(pathOf(layers.top, view), colourOf(soil.topColour));
        if (soil.isSoft) {
            paintTufts(painter, view, layers);
        }
    }
}

/// Grass and flowers, wherever the top faces the sky. Each has a fixed place along X.
void GroundPainter::paintTufts(QPainter& painter, const PlaneView& view, const Layers& layers)
{
    constexpr double spacing = 0.55;    // m
    constexpr double leastScale = 18.0; // pixels to a metre
    if (view.scale < leastScale) {
        return;
    }
    const QColor grass = colourOf(layers.patch->soil.topColour);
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
            const Sketch sketch(painter, view, root);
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
                sketch.disc({0, height + 2}, 6.0, QColor(kind > 0.93 ? 0xfff4f0 : 0xffb3d1));
                sketch.disc({0, height + 2}, 2.4, paint::caution);
            }
        }
    }
}

} // namespace slimewright
