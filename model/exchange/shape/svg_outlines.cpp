#include "model/exchange/shape/svg_outlines.h"

#include "model/exchange/shape/outline_recorder.h"
#include "model/format/disk_file.h"

#include <fmt/format.h>
#include <glm/vector_relational.hpp>

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <algorithm>

namespace slimewright {
namespace {

constexpr std::size_t largestFile = 16'000'000; // bytes
constexpr std::size_t mostOutlines = 24;

/// The renderer only says whether it could read a file, so this finds the place and the cause.
Result<> checkMarkup(const QByteArray& text)
{
    constexpr int deepestNesting = 200;
    QXmlStreamReader reader(text);
    int depth = 0;
    while (!reader.atEnd()) {
        reader.readNext();
        depth +=
            static_cast<int>(reader.isStartElement()) - static_cast<int>(reader.isEndElement());
        if (reader.isStartElement() && depth == 1 && reader.name() != u"svg") {
            reader.raiseError("Its outermost element is not <svg>.");
        } else if (depth > deepestNesting) {
            reader.raiseError(
                QString("Its elements are nested more than %1 deep.").arg(deepestNesting));
        }
    }
    if (!reader.hasError()) {
        return {};
    }
    return Error{
        .place = fmt::format("line {}, column {}", reader.lineNumber(), reader.columnNumber() + 1),
        .cause = "It cannot be read as SVG. " + reader.errorString().toStdString(),
        .cure = "Save it again from its editor, as plain SVG."};
}

void markBackgrounds(std::vector<SvgOutline>& outlines, const QRectF& page)
{
    const glm::dvec2 pageSize(page.width(), page.height());
    for (SvgOutline& outline : outlines) {
        const glm::dvec2 size = extentOf(outline.corners).size();
        const bool isRectangle = std::abs(areaOf(outline.corners)) > 0.95 * size.x * size.y;
        outline.isBackground = isRectangle && glm::all(glm::greaterThan(size, 0.97 * pageSize));
    }
}

/// A body is large, and more often filled than not. One that fills the page beats only specks.
double likelihoodOf(const SvgOutline& outline)
{
    return std::abs(areaOf(outline.corners)) * (outline.isFilled ? 1.0 : 0.25) *
           (outline.isBackground ? 0.02 : 1.0);
}

/// The colour that is seen. An outline may be only the rim of another that is painted over it.
Colour colourSeenIn(const SvgOutline& outline, std::span<const SvgOutline> later)
{
    const double area = std::abs(areaOf(outline.corners));
    Colour colour = outline.colour;
    for (const SvgOutline& other : later) {
        const double fraction = std::abs(areaOf(other.corners)) / area;
        if (other.isOpaque && fraction > 0.75 && fraction <= 1.0 &&
            encloses(outline.corners, meanOf(other.corners))) {
            colour = other.colour;
        }
    }
    return colour;
}

/// A shape is often painted several times over, for its shading and its edge.
std::vector<SvgOutline> likeliestOf(const std::vector<SvgOutline>& outlines)
{
    std::vector<std::pair<double, const SvgOutline*>> ranked;
    ranked.reserve(outlines.size());
    for (const SvgOutline& outline : outlines) {
        ranked.emplace_back(-likelihoodOf(outline), &outline);
    }
    std::ranges::sort(ranked);

    std::vector<SvgOutline> likeliest;
    for (const auto& [rank, outline] : ranked) {
        if (likeliest.size() < mostOutlines &&
            std::ranges::count(likeliest, outline->corners, &SvgOutline::corners) == 0) {
            likeliest.push_back(*outline);
            if (!outline->isBackground) {
                likeliest.back().colour =
                    colourSeenIn(*outline, {outline + 1, outlines.data() + outlines.size()});
            }
        }
    }
    return likeliest;
}

Result<std::vector<SvgOutline>> outlinesIn(const std::string& text)
{
    if (text.size() > largestFile) {
        return Error{.cause = fmt::format("It is larger than {} MB.", largestFile / 1'000'000),
                     .cure = "Copy the outline into a file of its own."};
    }
    const QByteArray bytes = QByteArray::fromStdString(text);
    if (const Result<> sound = checkMarkup(bytes); !sound) {
        return sound.error();
    }
    QSvgRenderer renderer(bytes);
    std::vector<SvgOutline> outlines;
    if (const QRectF page = renderer.viewBoxF(); renderer.isValid() && !page.isEmpty()) {
        outlines =
            recordOutlines(page, [&](QPainter& painter) { renderer.render(&painter, page); });
        markBackgrounds(outlines, page);
    }
    if (outlines.empty()) {
        return Error{.cause = "It has no visible, closed shape.",
                     .cure = "Give the body a fill, and turn a picture into paths."};
    }
    return likeliestOf(outlines);
}

} // namespace

Result<std::vector<SvgOutline>> readSvgOutlines(const std::filesystem::path& file)
{
    const Result<std::string> text = readFile(file);
    if (!text) {
        return text.error();
    }
    Result<std::vector<SvgOutline>> outlines = outlinesIn(*text);
    if (!outlines) {
        outlines.error().file = file.string();
    }
    return outlines;
}

ShapeDesign designOf(const SvgOutline& outline, const Tracing& tracing)
{
    return designOf(ShapeLook{tracing.radii, outline.colour});
}

} // namespace slimewright
