#include "widgets/controls/plots/sweep_curve_plot.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/plots/verdict_style.h"
#include "widgets/controls/theme/theme.h"

#include <set>

namespace slimewright {

SweepCurvePlot::SweepCurvePlot()
    : m_below(m_plot->addGraph())
    , m_above(m_plot->addGraph())
    , m_pinned(m_plot->addGraph())
    , m_curve(m_plot->addGraph())
{
    m_below->setPen(Qt::NoPen);
    m_above->setPen(Qt::NoPen);
    m_above->setChannelFillGraph(m_below);
    m_plot->paintBelow([this](QPainter& painter) { paintBands(painter); });
    m_plot->paintAbove([this](QPainter& painter) { paintMarks(painter); });
}

void SweepCurvePlot::prepare()
{
    leaveRoom(0);
    fill(*m_below, m_view.sweep.get(), -1.0);
    fill(*m_above, m_view.sweep.get(), 1.0);
    fill(*m_curve, m_view.sweep.get(), 0.0);
    fill(*m_pinned, m_view.pinned.get(), 0.0);
    if (!m_view.sweep) {
        return;
    }
    const ThemeColours& colours = themeColours();
    m_above->setBrush(withAlpha(colours.accent, 50));
    m_curve->setPen(QPen(colours.accent, 2.0));
    m_pinned->setPen(QPen(colours.muted, 1.5, Qt::DashLine));

    const MetricKind& kind = metricKind(m_view.metric);
    fit(*m_plot->xAxis, m_view.sweep->plan().x);
    m_plot->yAxis->setLabel(titleOf(kind.label, kind.unit));
    m_plot->yAxis->setRange(rangeOfGraphs({m_below, m_above, m_pinned}, 0.01 * kind.shownScale()));
}

void SweepCurvePlot::fill(QCPGraph& graph, const Sweep* sweep, double spreads) const
{
    graph.data()->clear();
    for (std::size_t cell = 0; sweep != nullptr && cell < sweep->plan().cellCount(); ++cell) {
        if (const TrialResult* result = sweep->resultOf(cell)) {
            const Metric& metric = *std::ranges::find(result->metrics, m_view.metric, &Metric::key);
            graph.addData(sweep->plan().x.valueAt(cell), (metric.value + spreads * metric.spread) *
                                                             metricKind(metric.key).shownScale());
        }
    }
}

void SweepCurvePlot::paintBands(QPainter& painter) const
{
    if (!m_view.sweep) {
        return;
    }
    const Axis& axis = m_view.sweep->plan().x;
    const QRect area = m_plot->axisRect()->rect();
    const auto edgeBefore = [&](std::size_t step) {
        return std::round(placeOf(axis.placeOf(static_cast<double>(step) - 0.5), 0.0).x());
    };
    std::set<Verdict> seen;
    for (std::size_t step = 0; step < axis.count; ++step) {
        const TrialResult* result = m_view.sweep->resultNear(step, 0);
        if (result != nullptr && result->verdict != Verdict::Stable) {
            const QRectF band = QRectF(QPointF(edgeBefore(step), area.top()),
                                       QPointF(edgeBefore(step + 1), area.bottom() + 1))
                                    .normalized();
            painter.fillRect(band, withAlpha(colourOf(result->verdict), 90));
            paintHatching(painter, band, result->verdict);
            seen.insert(result->verdict);
        }
    }
    int width = paintVerdictKey(painter, keyRect(), std::vector(seen.begin(), seen.end()), true);
    if (m_view.pinned) {
        const QString key = "- - A, pinned";
        paintLine(painter, keyRect().adjusted(width, 0, 0, 0), Qt::AlignLeft, themeColours().muted,
                  key);
        width += painter.fontMetrics().horizontalAdvance(key);
    }
    paintHint(painter, width);
}

void SweepCurvePlot::paintMarks(QPainter& painter) const
{
    if (!m_view.sweep) {
        return;
    }
    const Axis& axis = m_view.sweep->plan().x;
    const QRect area = m_plot->axisRect()->rect();
    painter.setClipRect(area);
    const auto paintUpright = [&](double value, const QColor& colour, Qt::PenStyle style,
                                  const QString& name, int line) {
        const int x = static_cast<int>(placeOf(value, 0.0).x());
        painter.setPen(QPen(colour, 1.0, style));
        painter.drawLine(x, area.top(), x, area.bottom());
        painter.drawText(QPoint(x + 4, area.top() + line * painter.fontMetrics().height()), name);
    };
    if (m_view.pinnedTuning) {
        paintUpright(axis.parameter.in(*m_view.pinnedTuning), themeColours().muted, Qt::DashLine,
                     "A", 2);
    }
    if (m_view.tuning) {
        paintUpright(axis.parameter.in(*m_view.tuning), themeColours().text, Qt::SolidLine,
                     m_view.pinnedTuning ? "B" : "now", 1);
    }
    if (m_view.playing) {
        paintUpright(axis.parameter.in(*m_view.playing), themeColours().text, Qt::DashLine, "▶", 3);
    }
    if (const std::optional<std::size_t> cell = cellUnderPointer()) {
        paintUpright(axis.valueAt(*cell), themeColours().muted, Qt::DotLine, {}, 0);
    }
}

} // namespace slimewright
