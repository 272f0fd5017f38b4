#include "model/exchange/shape/outline_recorder.h"

#include "model/shape/paint.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <algorithm>

namespace slimewright {
namespace {

/// Qt flattens a curve to half a pixel, so the page is drawn this many wide.
constexpr double pageSide = 8192.0;

Colour colourOf(const QColor& colour)
{
    return {colour.rgb() & RGB_MASK};
}

/// A gradient counts as the colour half way along it. There is none if it cannot be seen.
std::optional<Colour> colourOf(const QBrush& brush)
{
    const QGradientStops stops =
        brush.gradient() != nullptr ? brush.gradient()->stops() : QGradientStops();
    if (stops.empty()) {
        const bool isSeen = brush.style() != Qt::NoBrush && brush.color().alpha() > 0;
        return isSeen ? std::optional(colourOf(brush.color())) : std::nullopt;
    }
    return mixedPaint(colourOf(stops[(stops.size() - 1) / 2].second),
                      colourOf(stops[stops.size() / 2].second), 0.5);
}

/// A line has nothing to trace.
bool hasInside(const Polygon& corners)
{
    if (corners.size() < 3) {
        return false;
    }
    const double length = glm::length(extentOf(corners).size());
    const double area = std::abs(areaOf(corners));
    return std::isfinite(area) && area > 1e-3 * length * length;
}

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

/// What the parts of one path amount to, without its holes. A body with a few drips by it is given
/// both with them and without.
std::vector<Polygon> figuresOf(std::vector<Polygon> parts)
{
    constexpr std::size_t mostDrips = 8;
    if (parts.empty()) {
        return {};
    }
    const auto sizeOfPart = [](const Polygon& part) { return std::abs(areaOf(part)); };
    Polygon body = std::ranges::max(parts, {}, sizeOfPart);
    std::erase_if(
        parts, [&](const Polygon& part) { return part == body || encloses(body, part.front()); });

    const double dripSize = 0.05 * sizeOfPart(body);
    const double dripReach = 0.15 * std::sqrt(sizeOfPart(body));
    const auto isDrip = [&](const Polygon& part) {
        const auto isNear = [&](const glm::dvec2& corner) {
            return nearestEdge(body, corner).distance < dripReach;
        };
        return sizeOfPart(part) < dripSize && std::ranges::any_of(part, isNear);
    };
    if (!parts.empty() && parts.size() <= mostDrips && std::ranges::all_of(parts, isDrip)) {
        Polygon whole = body;
        for (const Polygon& drip : parts) {
            attach(whole, drip);
        }
        parts = {std::move(whole)};
    }
    parts.push_back(std::move(body));
    return parts;
}

class OutlineRecorder final : public QPaintEngine {
public:
    explicit OutlineRecorder(double scale)
        : QPaintEngine(AllFeatures)
        , m_scale(scale)
    {
    }

    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawTextItem(const QPointF& /*place*/, const QTextItem& /*text*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*source*/) override
    {
    }

    using QPaintEngine::drawPolygon;

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        drawPath(path);
    }

    void drawPath(const QPainterPath& path) override
    {
        const std::optional<Colour> fill = colourOf(painter()->brush());
        const bool isStroked =
            painter()->pen().style() != Qt::NoPen && colourOf(painter()->pen().brush());
        if (painter()->opacity() <= 0.0 || (!fill && !isStroked)) {
            return;
        }
        std::vector<Polygon> parts;
        for (const QPolygonF& part : path.toSubpathPolygons(painter()->transform())) {
            if (Polygon corners = cornersOf(part);
                (fill || part.isClosed()) && hasInside(corners)) {
                parts.push_back(std::move(corners));
            }
        }
        for (Polygon& corners : figuresOf(std::move(parts))) {
            outlines.push_back(
                {.corners = std::move(corners),
                 .colour = fill.value_or(ShapeDesign{}.colour),
                 .isFilled = fill.has_value(),
                 .isOpaque = fill && painter()->opacity() > 0.95 && painter()->brush().isOpaque()});
        }
    }

    std::vector<SvgOutline> outlines;

private:
    [[nodiscard]] Polygon cornersOf(const QPolygonF& part) const
    {
        Polygon corners;
        for (const QPointF& corner : part.first(part.size() - (part.isClosed() ? 1 : 0))) {
            corners.emplace_back(corner.x() / m_scale, -corner.y() / m_scale);
        }
        return corners;
    }

    double m_scale;
};

class Page final : public QPaintDevice {
public:
    explicit Page(QPaintEngine& engine)
        : m_engine(engine)
    {
    }

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmWidth:
        case PdmHeight:
            return static_cast<int>(pageSide);
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 96;
        }
    }

private:
    QPaintEngine& m_engine;
};

} // namespace

std::vector<SvgOutline> recordOutlines(const QRectF& page,
                                       const std::function<void(QPainter&)>& paint)
{
    const double scale = pageSide / std::max(page.width(), page.height());
    OutlineRecorder recorder(scale);
    Page device(recorder);
    QPainter painter(&device);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    return std::move(recorder.outlines);
}

} // namespace slimewright
