#include "model/exchange/shape/outline_import.h"

#include "model/exchange/painting/svg_picture.h"
#include "model/format/disk_file.h"
#include "model/shape/shape_look.h"

#include <fmt/format.h>

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace slimewright {
namespace {

constexpr std::size_t largestFile = 16'000'000; // bytes
constexpr int tracedSide = 2048;                // pixels

/// The renderer only says whether it could read a file, so this finds the place and the cause. It
/// cannot be stopped either, so this refuses what would keep it busy for minutes.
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
        } else if (reader.attributes().value("numOctaves").toDouble() > 16.0) {
            reader.raiseError("A turbulence filter has more than 16 octaves.");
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

/// A filter may go over the whole picture, and some do so once for each pixel of their radius.
int sideToTrace(const QByteArray& text)
{
    constexpr int leastSide = 256;
    const auto filters = static_cast<double>(text.count("filter"));
    if (text.contains("feMorphology") || text.contains("feConvolveMatrix")) {
        return leastSide;
    }
    return std::max(leastSide, static_cast<int>(tracedSide / std::sqrt(1.0 + filters / 4.0)));
}

/// The colours that the text names. Shading and transparency leave few pixels of exactly those.
std::vector<Colour> coloursNamedIn(const QByteArray& text)
{
    static const QRegularExpression colour(
        R"(#([0-9a-fA-F]{6})\b|rgba?\((\d+)[, ]+(\d+)[, ]+(\d+))");
    std::vector<Colour> colours;
    for (const QRegularExpressionMatch& match : colour.globalMatch(QString::fromLatin1(text))) {
        const QRgb ofParts =
            qRgb(match.captured(2).toInt(), match.captured(3).toInt(), match.captured(4).toInt()) &
            RGB_MASK;
        colours.push_back({match.hasCaptured(1) ? match.captured(1).toUInt(nullptr, 16) : ofParts});
    }
    return colours;
}

Result<PagePicture> spriteIn(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    const QImage image = reader.read();
    if (image.isNull()) {
        return Error{.cause =
                         "It cannot be read as PNG. " + reader.errorString().toStdString() + ".",
                     .cure = "Save it again from its editor."};
    }
    const bool isLarge = std::max(image.width(), image.height()) > tracedSide;
    return PagePicture{isLarge ? image.scaled(tracedSide, tracedSide, Qt::KeepAspectRatio,
                                              Qt::SmoothTransformation)
                               : image,
                       image.rect()};
}

Result<std::vector<PictureOutline>> outlinesIn(const std::string& text)
{
    if (text.size() > largestFile) {
        return Error{.cause = fmt::format("It is larger than {} MB.", largestFile / 1'000'000),
                     .cure = "Copy the outline into a file of its own."};
    }
    const QByteArray bytes = QByteArray::fromStdString(text);
    const bool isPng = bytes.startsWith("\x89PNG");
    if (const Result<> sound = isPng ? Result<>() : checkMarkup(bytes); !sound) {
        return sound.error();
    }
    const Result<PagePicture> picture =
        isPng ? spriteIn(bytes) : renderSvg(text, sideToTrace(bytes));
    if (!picture) {
        return picture.error();
    }
    std::vector<PictureOutline> outlines =
        figuresIn(picture->image, isPng ? std::vector<Colour>() : coloursNamedIn(bytes));
    if (outlines.empty()) {
        return Error{.cause = "It has no visible, closed shape.",
                     .cure =
                         bytes.contains("<image")
                             ? "A linked picture is not read. Embed it, or import the PNG itself."
                             : "Give the body a fill, and put it on the page."};
    }
    const QRectF& page = picture->page;
    const double unit = std::max(page.width(), page.height()) /
                        std::max(picture->image.width(), picture->image.height());
    for (PictureOutline& outline : outlines) {
        for (glm::dvec2& corner : outline.corners) {
            corner = {page.x() + corner.x * unit, -(page.y() + corner.y * unit)};
        }
    }
    return outlines;
}

} // namespace

Result<std::vector<PictureOutline>> readOutlines(const std::filesystem::path& file)
{
    const Result<std::string> text = readFile(file);
    if (!text) {
        return text.error();
    }
    Result<std::vector<PictureOutline>> outlines = outlinesIn(*text);
    if (!outlines) {
        outlines.error().file = file.string();
    }
    return outlines;
}

ShapeDesign designOf(const PictureOutline& outline, const Tracing& tracing)
{
    return designOf(ShapeLook{tracing.radii, outline.colour});
}

} // namespace slimewright
