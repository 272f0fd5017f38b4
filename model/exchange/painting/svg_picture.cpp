#include "model/exchange/painting/svg_picture.h"

#include <QRegularExpression>
#include <map>
#include <memory>

// GLib has a member of the name that Qt defines for moc.
#pragma push_macro("signals")
#undef signals
#include <librsvg/rsvg.h>
#pragma pop_macro("signals")

namespace slimewright {
namespace {

/// librsvg has no CSS variables, so each use is replaced by the variable's value, or else by its
/// own fallback. One that has several values would need the whole cascade, and is refused.
Result<QByteArray> withoutVariables(const std::string& bytes)
{
    if (bytes.find("var(") == std::string::npos) {
        return QByteArray::fromStdString(bytes);
    }
    // As Latin-1, the text keeps its bytes whatever its encoding is.
    QString text = QString::fromLatin1(bytes.data(), std::ssize(bytes));
    static const QRegularExpression definition(R"((--[\w-]+)\s*:\s*([^;}"'<>]{1,200}))");
    static const QRegularExpression use(
        R"(var\(\s*(--[\w-]+)\s*(?:,\s*((?:[^()]|\([^()]*\))*))?\))");
    std::map<QString, QString> values;
    static const QRegularExpression darkMode(R"(@media[^{]*dark[^{]*\{(?:[^{}]|\{[^{}]*\})*+\})");
    text.remove(darkMode);
    for (const QRegularExpressionMatch& match : definition.globalMatch(text)) {
        const QString value = match.captured(2).trimmed();
        if (values.try_emplace(match.captured(1), value).first->second != value) {
            return Error{.cause = "The CSS variable " + match.captured(1).toStdString() +
                                  " has more than one value.",
                         .cure =
                             "Write the colours themselves, or give each a variable of its own."};
        }
    }
    constexpr int deepest = 4;
    constexpr qsizetype longest = 64'000'000;
    for (int depth = 0; depth < deepest && text.size() < longest; ++depth) {
        QString plain;
        qsizetype done = 0;
        for (auto matches = use.globalMatch(text); matches.hasNext() && plain.size() < longest;) {
            const QRegularExpressionMatch match = matches.next();
            const auto value = values.find(match.captured(1));
            plain += text.mid(done, match.capturedStart() - done) +
                     (value != values.end() ? value->second : match.captured(2));
            done = match.capturedEnd();
        }
        text = plain + text.mid(done);
    }
    return text.toLatin1();
}

/// The page, and the viewport to draw the document in so that the two have the same units.
std::pair<QRectF, RsvgRectangle> pageOf(RsvgHandle* svg)
{
    gboolean hasViewBox = 0;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &hasViewBox,
                                         &box);
    if (hasViewBox != 0 ||
        rsvg_handle_get_intrinsic_size_in_pixels(svg, &box.width, &box.height) != 0) {
        return {{box.x, box.y, box.width, box.height}, box};
    }
    // With no size, a browser shows it in a window. The page is then a little more than is drawn.
    constexpr RsvgRectangle window{0.0, 0.0, 4096.0, 4096.0};
    rsvg_handle_get_geometry_for_layer(svg, nullptr, &window, &box, nullptr, nullptr);
    const double margin = 0.05 * std::max(box.width, box.height);
    return {QRectF(box.x, box.y, box.width, box.height).adjusted(-margin, -margin, margin, margin),
            window};
}

} // namespace

Result<PagePicture> renderSvg(const std::string& text, int longerSide)
{
    GError* fault = nullptr;
    const auto failure = [&] {
        Error error{.cause = std::string("It cannot be read as SVG. ") +
                             (fault != nullptr ? fault->message : "Its page has no size."),
                    .cure = "Save it again from its editor, as plain SVG."};
        g_clear_error(&fault);
        return error;
    };
    const Result<QByteArray> bytes = withoutVariables(text);
    if (!bytes) {
        return bytes.error();
    }
    const std::unique_ptr<RsvgHandle, void (*)(gpointer)> svg(
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes->constData()),
                                  static_cast<gsize>(bytes->size()), &fault),
        g_object_unref);
    if (!svg) {
        return failure();
    }
    constexpr double dotsToAnInch = 96.0;
    rsvg_handle_set_dpi(svg.get(), dotsToAnInch);
    const auto [page, viewport] = pageOf(svg.get());
    const double scale = longerSide / std::max(page.width(), page.height());
    if (page.isEmpty() || !std::isnormal(scale)) {
        return failure();
    }

    // This format is also Cairo's.
    QImage image((page.size() * scale).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
        cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(),
                                            image.height(), static_cast<int>(image.bytesPerLine())),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo(cairo_create(surface.get()),
                                                             cairo_destroy);
    cairo_scale(cairo.get(), scale, scale);
    cairo_translate(cairo.get(), -page.x(), -page.y());
    if (rsvg_handle_render_document(svg.get(), cairo.get(), &viewport, &fault) == 0) {
        return failure();
    }
    cairo_surface_flush(surface.get());
    return PagePicture{image, page};
}

} // namespace slimewright
