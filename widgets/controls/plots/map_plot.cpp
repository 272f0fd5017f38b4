#include "widgets/controls/plots/map_plot.h"

#include "physics/lab/sweep/margin.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/plots/verdict_style.h"
#include "widgets/controls/theme/theme.h"

namespace slimewright {
namespace {

constexpr int scaleWidth = 62; // pixels
constexpr double markRadius = 5.5;

/// What is drawn over the cells is white with a dark rim, which shows on any colour.
const QColor rim(10, 12, 16, 200);
const QColor ghostColour(0xa9b6c9);

/// Dark to light through blue and green, so that it reads the same without colour.
QCPColorGradient metricGradient()
{
    QCPColorGradient gradient;
    gradient.setColorStops(
        {{0.0, 0x3b1a66}, {0.25, 0x3b528b}, {0.5, 0x21918c}, {0.75, 0x5ec962}, {1.0, 0xfde725}});
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

QCPColorGradient verdictGradient()
{
    QCPColorGradient gradient;
    gradient.setLevelCount(allVerdicts.size());
    for (const Verdict verdict : allVerdicts) {
        gradient.setColorStopAt(static_cast<double>(verdict) / (allVerdicts.size() - 1),
                                colourOf(verdict));
    }
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

void strokeWithRim(QPainter& painter, const QPen& pen, const std::function<void()>& draw)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(rim, pen.widthF() + 2.0, Qt::SolidLine, Qt::SquareCap));
    draw();
    painter.setPen(pen);
    draw();
}

/// A grey cell with a dash in it, as a table would have.
void paintNoValue(QPainter& painter, const QRectF& rect)
{
    painter.fillRect(rect, QColor(0x9aa1ad));
    const double half = std::min(0.25 * rect.width(), 4.0);
    painter.fillRect(QRectF(rect.center() - QPointF(half, 0.5), QSizeF(2.0 * half, 1.0)), rim);
}

void paintMark(QPainter& painter, const QPointF& place, const QColor& colour, const QString& name)
{
    painter.setPen(QPen(rim, 1.5));
    painter.setBrush(colour);
    const double radius = name.isEmpty() ? markRadius : markRadius + 2.5;
    painter.drawEllipse(place, radius, radius);
    painter.setPen(Qt::black);
    painter.drawText(QRectF(place - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)),
                     Qt::AlignCenter, name);
}

} // namespace

MapPlot::MapPlot()
    : m_cells(new QCPColorMap(m_plot->xAxis, m_plot->yAxis))
{
    m_leastPrintedSize = {900, 680};
    m_cells->setInterpolate(false);
    m_plot->paintAbove([this](QPainter& painter) { paintOverCells(painter); });
}

MapPlot::Verdicts MapPlot::verdictsOf(const Sweep& sweep)
{
    Verdicts verdicts(sweep.plan().cellCount());
    for (std::size_t cell = 0; cell < verdicts.size(); ++cell) {
        const auto [column, row] = sweep.plan().placeOf(cell);
        if (const TrialResult* result = sweep.resultNear(column, row)) {
            verdicts[cell] = result->verdict;
        }
    }
    return verdicts;
}

void MapPlot::prepare()
{
    leaveRoom(m_view.metric.empty() ? 0 : scaleWidth);
    m_cells->setVisible(m_view.sweep != nullptr);
    if (m_view.sweep) {
        fit(*m_plot->xAxis, plan().x);
        fit(*m_plot->yAxis, yAxis());
        m_verdicts = verdictsOf(*m_view.sweep);
        m_pinnedVerdicts = m_view.pinned ? verdictsOf(*m_view.pinned) : Verdicts();
        fillCells();
        findGaps();
    }
}

void MapPlot::fillCells()
{
    const Axis& x = plan().x;
    const Axis y = yAxis();
    // QCustomPlot gives a lone row or column no width, so it is drawn as two halves.
    const auto centresOf = [](const Axis& axis) {
        return axis.count > 1
                   ? QCPRange(axis.from, axis.placeOf(static_cast<double>(axis.count - 1)))
                   : QCPRange(axis.placeOf(-0.25), axis.placeOf(0.25));
    };
    const auto stepOf = [](const Axis& axis, int drawn) {
        const std::size_t step = std::min(static_cast<std::size_t>(drawn), axis.count - 1);
        return axis.spacing() < 0.0 ? axis.count - 1 - step : step;
    };
    QCPColorMapData& data = *m_cells->data();
    data.setSize(std::max(2, static_cast<int>(x.count)), std::max(2, static_cast<int>(y.count)));
    data.setRange(centresOf(x), centresOf(y));

    QCPRange range;
    bool isFirst = true;
    for (int across = 0; across < data.keySize(); ++across) {
        for (int up = 0; up < data.valueSize(); ++up) {
            const TrialResult* result = m_view.sweep->resultNear(stepOf(x, across), stepOf(y, up));
            if (result == nullptr) {
                data.setCell(across, up, qQNaN());
                continue;
            }
            // A quarter of a step keeps a verdict clear of its neighbour's colour.
            const double value = m_view.metric.empty() ? static_cast<double>(result->verdict) + 0.25
                                                       : result->metric(m_view.metric);
            data.setCell(across, up, value);
            if (!std::isnan(value)) {
                range =
                    std::exchange(isFirst, false) ? QCPRange(value, value) : range.expanded(value);
            }
        }
    }
    constexpr double narrowest = 1e-3;
    m_cells->setGradient(m_view.metric.empty() ? verdictGradient() : metricGradient());
    m_cells->setDataRange(
        m_view.metric.empty()
            ? QCPRange(0, allVerdicts.size() - 1)
            : QCPRange(range.lower, std::max(range.upper, range.lower + narrowest)));
}

QPointF MapPlot::cornerOf(std::size_t column, std::size_t row) const
{
    return placeOf(plan().x.placeOf(static_cast<double>(column) - 0.5),
                   yAxis().placeOf(static_cast<double>(row) - 0.5));
}

QPointF MapPlot::placeOfSetup(const TrialSetup& setup) const
{
    return placeOf(plan().x.parameter.in(setup), yAxis().parameter.in(setup));
}

void MapPlot::paintOverCells(QPainter& painter) const
{
    if (!m_view.sweep) {
        return;
    }
    paintKey(painter);
    if (!m_view.metric.empty()) {
        paintScale(painter);
    }
    painter.setClipRect(m_plot->axisRect()->rect());
    paintHatchings(painter);
    paintGaps(painter);
    if (!m_pinnedVerdicts.empty()) {
        paintOutline(painter, m_pinnedVerdicts, QPen(ghostColour, 1.5, Qt::DotLine));
    }
    paintOutline(painter, m_verdicts, QPen(Qt::white, 1.5, Qt::SolidLine, Qt::SquareCap));

    if (const std::optional<std::size_t> cell = cellUnderPointer()) {
        const auto [column, row] = plan().placeOf(*cell);
        const QRectF rect(cornerOf(column, row), cornerOf(column + 1, row + 1));
        strokeWithRim(painter, QPen(Qt::white, 1.0), [&] { painter.drawRect(rect); });
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintTuning(painter);
}

void MapPlot::findGaps()
{
    m_gaps.clear();
    for (std::size_t cell = 0; !m_view.metric.empty() && cell < plan().cellCount(); ++cell) {
        const auto [column, row] = plan().placeOf(cell);
        const TrialResult* result = m_view.sweep->resultNear(column, row);
        if (result != nullptr && std::isnan(result->metric(m_view.metric))) {
            m_gaps.push_back(cell);
        }
    }
}

void MapPlot::paintGaps(QPainter& painter) const
{
    for (const std::size_t cell : m_gaps) {
        const auto [column, row] = plan().placeOf(cell);
        paintNoValue(painter, QRectF(cornerOf(column, row).toPoint(),
                                     cornerOf(column + 1, row + 1).toPoint())
                                  .normalized());
    }
}

void MapPlot::paintHatchings(QPainter& painter) const
{
    const std::size_t columns = plan().x.count;
    for (std::size_t row = 0; row < plan().rows(); ++row) {
        const auto verdicts = std::span(m_verdicts).subspan(row * columns, columns);
        for (std::size_t first = 0, end = 1; first < columns; ++end) {
            if (end < columns && verdicts[end] == verdicts[first]) {
                continue;
            }
            const QRectF run(cornerOf(first, row).toPoint(), cornerOf(end, row + 1).toPoint());
            paintHatching(painter, run.normalized(), verdicts[first].value_or(Verdict::Stable));
            first = end;
        }
    }
}

void MapPlot::paintOutline(QPainter& painter, const Verdicts& verdicts, const QPen& pen) const
{
    const std::size_t columns = plan().x.count;
    const auto isEdge = [&](std::size_t first, std::size_t second) {
        return verdicts[first] && verdicts[second] &&
               (verdicts[first] == Verdict::Stable) != (verdicts[second] == Verdict::Stable);
    };
    QList<QLineF> edges;
    for (std::size_t cell = 0; cell < verdicts.size(); ++cell) {
        const auto [column, row] = plan().placeOf(cell);
        if (column > 0 && isEdge(cell, cell - 1)) {
            edges.append({cornerOf(column, row), cornerOf(column, row + 1)});
        }
        if (row > 0 && isEdge(cell, cell - columns)) {
            edges.append({cornerOf(column, row), cornerOf(column + 1, row)});
        }
    }
    strokeWithRim(painter, pen, [&] { painter.drawLines(edges); });
}

void MapPlot::paintTuning(QPainter& painter) const
{
    if (m_view.pinnedTuning) {
        paintMark(painter, placeOfSetup(*m_view.pinnedTuning), ghostColour, "A");
    }
    if (m_view.playing) {
        QPointF place = placeOfSetup(*m_view.playing);
        // Where it would hide A's letter, it stands beside that mark.
        constexpr double clearance = 2.0 * markRadius + 5.0;
        if (m_view.pinnedTuning) {
            const QPointF pinned = placeOfSetup(*m_view.pinnedTuning);
            if (QLineF(place, pinned).length() < clearance) {
                place = pinned + QPointF(clearance, 0.0);
            }
        }
        painter.setPen(QPen(rim, 1.5));
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF({{-4.5, -6.5}, {7.0, 0.0}, {-4.5, 6.5}}).translated(place));
    }
    if (!m_view.tuning) {
        return;
    }
    const QPointF place = placeOfSetup(*m_view.tuning);
    if (const std::optional<Margin>& margin = m_view.margin) {
        const auto paintWay = [&](const QPointF& edge, const QPointF& tick) {
            strokeWithRim(painter, QPen(Qt::white, 1.0, Qt::DashLine),
                          [&] { painter.drawLine(place, edge); });
            strokeWithRim(painter, QPen(Qt::white, 1.5),
                          [&] { painter.drawLine(edge - tick, edge + tick); });
        };
        if (margin->alongX) {
            paintWay(placeOf(margin->x + *margin->alongX, margin->y), {0.0, 5.0});
        }
        if (margin->alongY) {
            paintWay(placeOf(margin->x, margin->y + *margin->alongY), {5.0, 0.0});
        }
    }
    paintMark(painter, place, Qt::white, m_view.pinnedTuning && !m_view.playing ? "B" : "");
}

void MapPlot::paintKey(QPainter& painter) const
{
    std::vector<Verdict> seen;
    std::ranges::copy_if(allVerdicts, std::back_inserter(seen), [&](Verdict verdict) {
        return std::ranges::find(m_verdicts, verdict) != m_verdicts.end();
    });
    int width = paintVerdictKey(painter, keyRect(), seen, m_view.metric.empty());
    if (!m_gaps.empty()) {
        const QString name = "no value";
        paintNoValue(painter, QRect(keyRect().left() + width, keyRect().center().y() - 5, 16, 12));
        paintLine(painter, keyRect().adjusted(width + 20, 0, 0, 0), Qt::AlignLeft,
                  themeColours().muted, name);
        width += 30 + painter.fontMetrics().horizontalAdvance(name);
    }
    paintHint(painter, width);
}

void MapPlot::paintScale(QPainter& painter) const
{
    const QRect cells = m_plot->axisRect()->rect();
    const QRect bar(cells.right() + 8, cells.top(), 10, cells.height());
    QLinearGradient ramp(bar.bottomLeft(), bar.topLeft());
    const QMap<double, QColor> stops = m_cells->gradient().colorStops();
    for (auto stop = stops.begin(); stop != stops.end(); ++stop) {
        ramp.setColorAt(stop.key(), stop.value());
    }
    painter.fillRect(bar, ramp);

    const MetricKind& kind = metricKind(m_view.metric);
    const QCPRange range = m_cells->dataRange();
    const int line = painter.fontMetrics().height();
    const QRect top(bar.right() + 4, bar.top(), scaleWidth - 10, line);
    paintLine(painter, top, Qt::AlignLeft, themeColours().muted, toQt(kind.text(range.upper)));
    paintLine(painter, top.translated(0, bar.height() - line), Qt::AlignLeft, themeColours().muted,
              toQt(kind.text(range.lower)));

    painter.save();
    painter.translate(bar.right() + 4, bar.bottom());
    painter.rotate(-90.0);
    paintLine(painter, {0, 0, bar.height(), line}, Qt::AlignHCenter, themeColours().text,
              toQt(kind.label));
    painter.restore();
}

} // namespace slimewright
