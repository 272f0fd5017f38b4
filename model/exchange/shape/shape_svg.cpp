#include "model/exchange/shape/shape_svg.h"

#include "model/field/value_text.h"
#include "model/shape/shape_drawing.h"

#include <fmt/format.h>

#include <cmath>

namespace slimewright {
namespace {

constexpr double pixelsPerUnit = 200.0;

std::string textOf(double length)
{
    return formatNumber(std::round(100.0 * pixelsPerUnit * length) / 100.0);
}

std::string textOf(const glm::dvec2& point)
{
    return textOf(point.x) + " " + textOf(-point.y);
}

std::string textOf(const CurvePath& path)
{
    std::string text = "M" + textOf(path.start);
    for (const Cubic& cubic : path.cubics) {
        text += fmt::format("C{} {} {}", textOf(cubic.leaving), textOf(cubic.arriving),
                            textOf(cubic.end));
    }
    return glm::distance(path.start, path.cubics.back().end) < 1e-9 ? text + "Z" : text;
}

std::string gradientOf(const Fade& fade, Colour colour, const std::string& id)
{
    const std::string element = fade.isRound ? "radialGradient" : "linearGradient";
    const std::string place =
        fade.isRound ? fmt::format(R"(cx="{}" cy="{}" r="{}")", textOf(fade.from.x),
                                   textOf(-fade.from.y), textOf(glm::distance(fade.from, fade.to)))
                     : fmt::format(R"(x1="{}" y1="{}" x2="{}" y2="{}")", textOf(fade.from.x),
                                   textOf(-fade.from.y), textOf(fade.to.x), textOf(-fade.to.y));
    return fmt::format("    <{0} id=\"{1}\" gradientUnits=\"userSpaceOnUse\" {2}>\n"
                       "      <stop offset=\"0\" stop-color=\"{3}\"/>\n"
                       "      <stop offset=\"1\" stop-color=\"{3}\" stop-opacity=\"0\"/>\n"
                       "    </{0}>\n",
                       element, id, place, formatValue(colour));
}

} // namespace

std::string svgOf(const ShapeLook& look)
{
    constexpr std::size_t bodyCoat = 1; // The shadow is behind it.
    const ShapeDrawing drawing = drawingOf(look);
    std::string gradients;
    std::string paths;
    for (std::size_t index = 0; index < drawing.size(); ++index) {
        const Coat& coat = drawing[index];
        std::string paint = formatValue(coat.colour);
        if (coat.fade) {
            // Several slimes may be pasted into one page, where ids must not clash.
            const std::string id =
                fmt::format("fade{}-{:06x}-{}", index, coat.colour.rgb, textOf(sizeOf(look.radii)));
            gradients += gradientOf(*coat.fade, coat.colour, id);
            paint = fmt::format("url(#{})", id);
        }
        const std::string style = coat.lineWidth > 0.0
                                      ? fmt::format(R"(fill="none" stroke="{}" stroke-width="{}")",
                                                    paint, textOf(coat.lineWidth))
                                      : fmt::format(R"(fill="{}")", paint);
        paths += fmt::format("  <path {}{} opacity=\"{}\" d=\"{}\"/>\n",
                             index == bodyCoat ? "id=\"body\" " : "", style,
                             formatNumber(tidied(coat.opacity)), textOf(coat.path));
    }
    const Extent frame = frameOf(look);
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{1}\" height=\"{2}\" "
        "viewBox=\"{0} {1} {2}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
        "  <defs>\n{3}  </defs>\n{4}</svg>\n",
        textOf(glm::dvec2(frame.low.x, frame.high.y)), textOf(frame.size().x),
        textOf(frame.size().y), gradients, paths);
}

} // namespace slimewright
