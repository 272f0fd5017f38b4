#include "widgets/controls/plots/trace_plot.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/theme/theme.h"

namespace slimewright {
namespace {

constexpr double shortestView = 0.1;  // s
constexpr double longestView = 600.0; // s
constexpr int captionGap = 4;         // pixels

/// Only a pen of one device pixel is fast, and on a dense screen that is too faint. So there the
/// line is drawn again, a pixel further on each time.
class FastGraph final : public QCPGraph {
public:
    using QCPGraph::QCPGraph;

protected:
    void drawLinePlot(QCPPainter* painter, const QVector<QPointF>& lines) const override
    {
        QCPGraph::drawLinePlot(painter, lines);
        const double density = painter->device()->devicePixelRatio();
        for (int pixels = 1; pixels < density; ++pixels) {
            const double shift = pixels / density;
            QCPGraph::drawLinePlot(painter, QPolygonF(lines).translated(shift, 0.0));
            QCPGraph::drawLinePlot(painter, QPolygonF(lines).translated(0.0, shift));
        }
    }
};

/// The number of columns that makes each graph nearest to three times as wide as it is tall.
int columnsFor(const QSize& size, int graphCount)
{
    const auto misfit = [&](int columns) {
        const int rows = (graphCount + columns - 1) / columns;
        const double aspect = 1.0 * size.width() * rows / std::max(size.height() * columns, 1);
        return std::abs(std::log(aspect / 3.0));
    };
    return std::ranges::min({1, 2, 3}, {}, misfit);
}

QCPRange magnifiedRange(double least, double most)
{
    const double step = roundAxisEnd(std::max((most - least) / 4.0, 1e-4));
    return {step * std::floor(least / step), step * (std::floor(most / step) + 1.0)};
}

QString threeFigures(double number)
{
    const int decimals = number == 0.0 ? 0 : 2 - static_cast<int>(std::floor(std::log10(number)));
    return QString::number(number, 'f', std::clamp(decimals, 0, 4));
}

} // namespace

TracePlot::TracePlot()
{
    setMinimumSize(240, 150);
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->setRowSpacing(0);
    m_plot->plotLayout()->setColumnSpacing(0);
    for (std::size_t index = 0; index < traceColumnsOf(m_body).size(); ++index) {
        const QCPAxisRect* rect = m_plot->addRect();
        rect->axis(QCPAxis::atBottom)->setTicker(makeTicker(4, "s"));
        rect->axis(QCPAxis::atLeft)->setTicker(makeTicker(2));
        m_graphs.push_back(
            new FastGraph(rect->axis(QCPAxis::atBottom), rect->axis(QCPAxis::atLeft)));
    }
    m_plot->paintBelow([this](QPainter& painter) { paintBands(painter); });
    m_plot->paintAbove([this](QPainter& painter) { paintReadout(painter); });

    connect(m_plot, &QCustomPlot::mouseMove, this,
            [this](const QMouseEvent* event) { followPointer(*event); });
    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { m_pressPlace = event->pos(); });
    connect(m_plot, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        m_pointer = event->position();
        // Until the game is paused or wound back, a stray click must not stop it.
        const std::optional<double> seconds = secondsUnderPointer();
        if (seconds && m_cursor && (event->pos() - m_pressPlace).manhattanLength() < 4) {
            emit momentPicked(*seconds);
        }
    });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, &TracePlot::resetView);
    connect(m_plot, &QCustomPlot::mouseWheel, this, [this](const QWheelEvent* event) {
        m_pointer = event->position();
        zoom(std::pow(0.998, event->angleDelta().y()), secondsUnderPointer());
    });
    m_plot->onLeave = [this] {
        m_pointer.reset();
        m_plot->redrawNow();
    };
}

void TracePlot::append(const TraceSample& sample)
{
    m_live.append(sample);
    if (!isPaused()) {
        m_plot->redrawSoon();
    }
}

void TracePlot::restart(Body body)
{
    m_body = body;
    m_live = {};
    setPaused(false);
    m_plot->redrawSoon();
}

void TracePlot::setPaused(bool isPaused)
{
    if (isPaused != this->isPaused()) {
        m_heldEnd = viewEnd();
        m_held = isPaused ? std::optional(m_live) : std::nullopt;
        m_plot->redrawNow();
        emit pausedChanged(isPaused);
    }
}

void TracePlot::setCursorAt(std::optional<double> seconds)
{
    if (seconds == m_cursor) {
        return;
    }
    if (seconds) {
        m_cursorViewEnd = std::clamp(viewEnd(), *seconds, *seconds + m_viewLength);
    }
    m_cursor = seconds;
    m_plot->redrawSoon();
}

void TracePlot::setMagnified(bool isMagnified)
{
    m_isMagnified = isMagnified;
    m_plot->redrawNow();
}

void TracePlot::zoom(double factor, std::optional<double> aboutSeconds)
{
    m_cursorViewEnd = m_cursor ? *m_cursor + 0.5 * m_viewLength * factor : 0.0;
    const double about = aboutSeconds.value_or(viewEnd() - 0.5 * m_viewLength);
    const double fractionAfter = (viewEnd() - about) / m_viewLength;
    m_viewLength = std::clamp(m_viewLength * factor, shortestView, longestView);
    panTo(about + fractionAfter * m_viewLength);
}

void TracePlot::resetView()
{
    m_viewLength = usualViewLength;
    setPaused(false);
    m_plot->redrawNow();
}

double TracePlot::viewEnd() const
{
    return isPaused() ? m_heldEnd
                      : std::max(m_cursor ? m_cursorViewEnd : m_live.lastSeconds(), m_viewLength);
}

const TraceSample* TracePlot::readout() const
{
    return history().nearest(secondsUnderPointer().value_or(m_cursor.value_or(viewEnd())));
}

void TracePlot::prepare()
{
    arrange();
    const std::span<const TraceSample> samples =
        history().between(viewEnd() - m_viewLength, viewEnd());
    for (std::size_t measure = 0; measure < m_graphs.size(); ++measure) {
        showSamples(measure, samples);
    }
}

void TracePlot::arrange()
{
    const int count = static_cast<int>(m_graphs.size());
    const int columns = columnsFor(size(), count);
    if (std::exchange(m_columns, columns) == columns) {
        return;
    }
    QCPLayoutGrid& grid = *m_plot->plotLayout();
    grid.setWrap(columns);
    grid.setFillOrder(QCPLayoutGrid::foColumnsFirst);

    const int line = fontMetrics().height();
    const int left = fontMetrics().horizontalAdvance("0.000") + 6;
    for (int index = 0; index < count; ++index) {
        const bool isInLastRow = index >= count - columns;
        QCPAxis& time = *m_graphs[static_cast<std::size_t>(index)]->keyAxis();
        time.setTickLabels(isInLastRow);
        time.axisRect()->setMargins({left, line + captionGap + 2, 12, 2});
    }
    // The times are written in the page's margin, so that every row is as tall as the others.
    grid.setAutoMargins(QCP::msNone);
    grid.setMargins({0, 0, 0, line + 2});
}

void TracePlot::showSamples(std::size_t measure, std::span<const TraceSample> samples)
{
    const TraceColumn& shown = traceColumnsOf(m_body)[measure];
    QVector<QCPGraphData> points;
    points.reserve(std::ssize(samples));
    for (const TraceSample& sample : samples) {
        points.append({sample.seconds, shown.read(sample)});
    }

    QCPGraph& graph = *m_graphs[measure];
    graph.data()->set(points, true);
    // A wider pen is over a hundred times slower.
    graph.setPen(QPen(themeColours().accent, 1.0));
    graph.keyAxis()->setRange(viewEnd() - m_viewLength, viewEnd());

    bool hasValues = false;
    const QCPRange values = graph.getValueRange(hasValues);
    if (!hasValues || values.upper <= 0.0) {
        // A line along the axis itself would be hidden by it.
        graph.valueAxis()->setRange(-0.1, 2.0);
    } else if (m_isMagnified) {
        graph.valueAxis()->setRange(magnifiedRange(values.lower, values.upper));
    } else {
        graph.valueAxis()->setRange(0.0, roundAxisEnd(std::max(1.05 * values.upper, 0.01)));
    }
}

void TracePlot::paintBands(QPainter& painter) const
{
    const std::vector<StateBand> bands =
        bandsOf(history().between(viewEnd() - m_viewLength, viewEnd()));
    painter.setFont(m_graphs.front()->keyAxis()->tickLabelFont());
    painter.setPen(themeColours().muted);

    for (const QCPGraph* graph : m_graphs) {
        const QCPAxis& time = *graph->keyAxis();
        const QRect area = time.axisRect()->rect();
        const bool isInFirstRow = area.top() == m_graphs.front()->keyAxis()->axisRect()->top();
        painter.fillRect(area, themeColours().field);
        for (const StateBand& band : bands) {
            const QRectF patch = QRectF(QPointF(time.coordToPixel(band.from), area.top()),
                                        QPointF(time.coordToPixel(band.to), area.bottom() + 1))
                                     .intersected(area);
            if (band.state != SlimeState::Idle) {
                painter.fillRect(patch, withAlpha(colourOf(band.state), 56));
            }
            // A narrow band gets as much of its name as fits.
            QString name = isInFirstRow ? labelOf(band.state) : QString();
            while (!name.isEmpty() &&
                   painter.fontMetrics().horizontalAdvance(name) > patch.width() - 2.0) {
                name.truncate(name.size() > 3 ? 3 : name.size() - 1);
            }
            painter.drawText(patch, Qt::AlignHCenter | Qt::AlignBottom, name);
        }
    }
}

void TracePlot::paintReadout(QPainter& painter) const
{
    const ThemeColours& colours = themeColours();
    const TraceSample* sample = readout();
    const bool isPointedAt = sample != nullptr && secondsUnderPointer();

    for (std::size_t index = 0; index < m_graphs.size(); ++index) {
        const TraceColumn& measure = traceColumnsOf(m_body)[index];
        const QCPGraph& graph = *m_graphs[index];
        const QRect area = graph.keyAxis()->axisRect()->rect();
        const QRect caption(area.left(), area.top() - fontMetrics().height() - captionGap,
                            area.width(), fontMetrics().height());
        painter.setPen(colours.muted);
        painter.drawText(caption, Qt::AlignLeft,
                         QString("%1 (%2)").arg(toQt(measure.label), toQt(measure.unit)));
        if (m_cursor && graph.keyAxis()->range().contains(*m_cursor)) {
            painter.fillRect(QRectF(graph.keyAxis()->coordToPixel(*m_cursor) - 1.0, area.top(), 2.0,
                                    area.height()),
                             colours.warning);
        }
        if (sample == nullptr) {
            continue;
        }
        const double value = measure.read(*sample);
        painter.setPen(colours.text);
        painter.drawText(caption, Qt::AlignRight,
                         value == std::floor(value) ? QString::number(value) : threeFigures(value));
        if (!isPointedAt) {
            continue;
        }

        const QPointF point = graph.coordsToPixels(sample->seconds, value);
        painter.drawLine(QPointF(point.x(), area.top()), QPointF(point.x(), area.bottom()));
        painter.fillRect(QRectF(point - QPointF(2.0, 2.0), QSizeF(5.0, 5.0)), colours.text);
        if (m_pointer && area.contains(m_pointer->toPoint())) {
            const QString moment =
                QString(" %1 s, %2 ").arg(sample->seconds, 0, 'f', 2).arg(labelOf(sample->state));
            const int side = point.x() < area.center().x() ? Qt::AlignRight : Qt::AlignLeft;
            painter.fillRect(painter.boundingRect(area, side, moment), colours.raised);
            painter.drawText(area, side, moment);
        }
    }
}

void TracePlot::followPointer(const QMouseEvent& event)
{
    const std::optional<QPointF> before = std::exchange(m_pointer, event.position());
    if (before && event.buttons().testFlag(Qt::LeftButton) &&
        (event.pos() - m_pressPlace).manhattanLength() >= 4) {
        setPaused(true);
        const double width = m_graphs.front()->keyAxis()->axisRect()->width();
        panTo(viewEnd() - (event.position().x() - before->x()) * m_viewLength / width);
    }
    m_plot->redrawNow();
}

void TracePlot::panTo(double end)
{
    const double earliest = history().firstSeconds() + m_viewLength;
    m_heldEnd = std::clamp(end, earliest, std::max(earliest, history().lastSeconds()));
    m_plot->redrawNow();
}

std::optional<double> TracePlot::secondsUnderPointer() const
{
    const QCPAxisRect* rect = m_pointer ? m_plot->axisRectAt(*m_pointer) : nullptr;
    if (rect == nullptr || !m_pointer) {
        return std::nullopt;
    }
    const double fraction = std::clamp((m_pointer->x() - rect->left()) / rect->width(), 0.0, 1.0);
    return viewEnd() - (1.0 - fraction) * m_viewLength;
}

} // namespace slimewright
