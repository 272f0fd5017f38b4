#include "widgets/controls/plots/response_plot.h"

#include "model/text/spelling.h"
#include "physics/lab/diagnosis.h"
#include "physics/lab/trial.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/theme/theme.h"

namespace slimewright {
namespace {

double shownScaleOf(const ResponseCurve& curve)
{
    return MetricKind{.unit = curve.unit}.shownScale();
}

/// A little past the settling, so that the interesting part fills the plot.
double endOfInterestIn(const Film* film)
{
    return film == nullptr ? 0.0 : std::min(film->duration(), 1.25 * film->settledAt() + 0.4);
}

/// Moves the rectangle up or down by the fewest lines that take it off the others.
QRectF clearOf(const std::vector<QRectF>& others, const QRectF& rect, const QRectF& area)
{
    for (const double lines : {0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0}) {
        const QRectF moved = rect.translated(0.0, lines * rect.height());
        const bool isFree = std::ranges::none_of(
            others, [&](const QRectF& other) { return other.intersects(moved); });
        if (isFree && moved.top() >= area.top() && moved.bottom() <= area.bottom()) {
            return moved;
        }
    }
    return rect;
}

void fill(QCPGraph& graph, const Film* film, std::size_t curve)
{
    QVector<QCPGraphData> points;
    if (film != nullptr) {
        const ResponseCurve& own = film->curves.at(curve);
        for (std::size_t tick = 0; tick < own.values.size(); ++tick) {
            points.append({film->secondsAt(tick), own.values[tick] * shownScaleOf(own)});
        }
    }
    graph.data()->set(points, true);
}

} // namespace

ResponsePlot::ResponsePlot()
{
    setMinimumSize(300, 110);
    m_leastPrintedSize = {1200, 400};
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->setColumnSpacing(0);
    for (Graphs& graphs : m_graphs) {
        const QCPAxisRect* rect = m_plot->addRect();
        QCPAxis* time = rect->axis(QCPAxis::atBottom);
        QCPAxis* value = rect->axis(QCPAxis::atLeft);
        time->setTicker(makeTicker(3, "s"));
        value->setTicker(makeTicker(3));
        graphs = {m_plot->addGraph(time, value), m_plot->addGraph(time, value)};
    }
    // The marks are on the first.
    m_plot->plotLayout()->setColumnStretchFactor(0, 1.7);
    m_plot->shadeRects();
    m_plot->paintAbove([this](QPainter& painter) { paintMarks(painter); });

    connect(m_plot, &QCustomPlot::mousePress, this, [this](auto* event) { followPointer(*event); });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](auto* event) { followPointer(*event); });
    m_plot->onLeave = [this] {
        m_hovered.reset();
        m_plot->redrawNow();
    };
}

void ResponsePlot::showFilms(std::shared_ptr<const Film> film, std::shared_ptr<const Film> pinned)
{
    m_film = std::move(film);
    m_pinned = std::move(pinned);
    m_hasNewFilms = true;
    m_plot->redrawNow();
}

void ResponsePlot::setCursorAt(std::optional<double> seconds)
{
    if (std::exchange(m_cursor, seconds) != seconds) {
        m_plot->redrawSoon();
    }
}

std::string ResponsePlot::csv() const
{
    if (!m_film || !m_pinned) {
        return m_film ? csvOf(*m_film) : std::string();
    }
    std::string both;
    for (const auto& [name, film] : {std::pair("current", m_film), std::pair("pinned", m_pinned)}) {
        const std::vector<std::string> lines = splitAt('\n', csvOf(*film));
        both += both.empty() ? "tuning," + lines.front() + "\n" : "";
        for (const std::string& line : std::span(lines).subspan(1, lines.size() - 2)) {
            both += std::string(name) + "," + line + "\n";
        }
    }
    return both;
}

QString ResponsePlot::subject() const
{
    return m_film ? sentenceOf(subjectOf(m_film->setup)) : QString();
}

void ResponsePlot::prepare()
{
    const bool hasNewFilms = std::exchange(m_hasNewFilms, false);
    const int line = fontMetrics().height();
    const double end = roundAxisEnd(
        std::max({0.5, endOfInterestIn(m_film.get()), endOfInterestIn(m_pinned.get())}));
    for (std::size_t curve = 0; curve < m_graphs.size(); ++curve) {
        const auto [pinned, current] = m_graphs.at(curve);
        if (hasNewFilms) {
            fill(*current, m_film.get(), curve);
            fill(*pinned, m_pinned.get(), curve);
            current->valueAxis()->setRange(rangeOfGraphs({current, pinned}, 0.01));
        }
        // A wide pen is slow over thousands of points.
        constexpr int manyPoints = 2000;
        current->setPen(QPen(themeColours().accent, current->dataCount() > manyPoints ? 1.0 : 1.6));
        pinned->setPen(QPen(themeColours().muted, 1.0, Qt::DashLine));
        current->keyAxis()->setRange(0.0, end);
        current->keyAxis()->axisRect()->setMargins(
            {fontMetrics().horizontalAdvance("0.00") + 12, line + 6, 12, line + 6});
    }
}

void ResponsePlot::paintMarks(QPainter& painter) const
{
    if (!m_film) {
        return;
    }
    const int line = fontMetrics().height();
    for (std::size_t index = 0; index < m_graphs.size(); ++index) {
        const ResponseCurve& curve = m_film->curves.at(index);
        const QRect area = m_graphs.at(index).current->keyAxis()->axisRect()->rect();
        const QRect caption(area.left(), area.top() - line - 3, area.width(), line);
        paintLine(painter, caption, Qt::AlignLeft, themeColours().text,
                  titleOf(curve.label, curve.unit));
        if (m_hovered) {
            const double value =
                curve.values[std::min(m_film->tickAt(*m_hovered), curve.values.size() - 1)];
            paintLine(painter, caption, Qt::AlignRight, themeColours().text,
                      toQt(roughly(value * shownScaleOf(curve))));
        } else if (m_pinned && index == 0) {
            paintLine(painter, caption, Qt::AlignRight, themeColours().muted, "- - A, pinned");
        } else if (seedCountOf(m_film->setup) > 1 && index == 0) {
            paintLine(painter, caption, Qt::AlignRight, themeColours().muted, "the first seed");
        }
    }
    paintSquashMarks(painter);
    if (!isExporting()) {
        paintCursor(painter);
    }
}

void ResponsePlot::paintSquashMarks(QPainter& painter) const
{
    const QCPGraph& graph = *m_graphs.front().current;
    const QRect area = graph.keyAxis()->axisRect()->rect();
    const ThemeColours& colours = themeColours();
    const TrialResult& result = m_film->result;
    const auto placeAt = [&](std::size_t tick) {
        return graph.coordsToPixels(m_film->secondsAt(tick),
                                    100.0 * m_film->curves.front().values[tick]);
    };
    // Words go to the right of their place, or to the left where they would not fit.
    std::vector<QRectF> taken;
    const auto paintWords = [&](const QPointF& place, const QString& words) {
        const QSizeF size(painter.fontMetrics().horizontalAdvance(words) + 4,
                          painter.fontMetrics().height());
        QRectF rect({place.x() + 5.0,
                     std::clamp(place.y() - 0.5 * size.height(), 1.0 * area.top(),
                                std::max(1.0 * area.top(), area.bottom() - size.height()))},
                    size);
        if (rect.right() > area.right()) {
            rect.moveLeft(std::max(1.0 * area.left(),
                                   std::min(place.x(), 1.0 * area.right()) - 5.0 - size.width()));
        }
        taken.push_back(rect = clearOf(taken, rect, area));
        painter.fillRect(rect, withAlpha(colours.field, 190));
        painter.setPen(colours.text);
        painter.drawText(rect, Qt::AlignCenter, words);
    };
    painter.save();
    painter.setClipRect(area);
    painter.setRenderHint(QPainter::Antialiasing);

    if (result.verdict == Verdict::Stable) {
        const double x = graph.keyAxis()->coordToPixel(m_film->settledAt());
        painter.setPen(QPen(colours.muted, 1.0, Qt::DashLine));
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        paintWords({x, area.top() + 0.36 * area.height()},
                   "settles in " +
                       toQt(metricKind("settleTime").text(result.metric("settleTime"))));
    }
    const auto [deepest, rebound] = m_film->squashAndRebound();
    for (const auto& [tick, key] :
         {std::pair(deepest, "maxSquash"), std::pair(rebound, "overshoot")}) {
        const MetricKind& kind = metricKind(key);
        constexpr double leastToMark = 0.002;
        if (result.metric(key) > leastToMark) {
            paintWords(placeAt(tick),
                       toQt(kind.label).toLower() + " " + toQt(kind.text(result.metric(key))));
            painter.setBrush(colours.text);
            painter.drawEllipse(placeAt(tick), 2.0, 2.0);
        }
    }
    painter.restore();
}

void ResponsePlot::paintCursor(QPainter& painter) const
{
    const std::optional<double> seconds = m_hovered ? m_hovered : m_cursor;
    painter.setPen(withAlpha(themeColours().text, 130));
    for (const Graphs& graphs : m_graphs) {
        const QCPAxis& time = *graphs.current->keyAxis();
        if (seconds && time.range().contains(*seconds)) {
            const double x = time.coordToPixel(*seconds);
            painter.drawLine(QPointF(x, time.axisRect()->top()),
                             QPointF(x, time.axisRect()->bottom()));
        }
    }
}

void ResponsePlot::followPointer(const QMouseEvent& event)
{
    m_hovered.reset();
    if (const QCPAxisRect* rect = m_plot->axisRectAt(event.position())) {
        const QCPAxis& time = *rect->axis(QCPAxis::atBottom);
        m_hovered = std::clamp(time.pixelToCoord(event.position().x()), 0.0, time.range().upper);
        if (event.buttons().testFlag(Qt::LeftButton)) {
            emit momentPicked(*m_hovered);
        }
    }
    m_plot->redrawNow();
}

} // namespace slimewright
