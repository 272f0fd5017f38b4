#include "widgets/controls/plots/sweep_plot.h"

#include "physics/lab/diagnosis.h"
#include "physics/lab/sweep/margin.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/theme/theme.h"

namespace slimewright {
namespace {

constexpr int sideGap = 8; // pixels

} // namespace

SweepPlot::SweepPlot()
{
    setMinimumSize(300, 190);
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->xAxis->setTicker(makeTicker(7));
    m_plot->yAxis->setTicker(makeTicker(5));
    m_plot->shadeRects();
    m_plot->paintAbove([this](QPainter& painter) { paintCaptions(painter); });

    const auto cellAt = [this](const QMouseEvent* event) {
        m_pointer = event->position();
        return event->button() == Qt::LeftButton ? cellUnderPointer() : std::nullopt;
    };
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        m_pointer = event->position();
        m_plot->setCursor(cellUnderPointer() ? Qt::CrossCursor : Qt::ArrowCursor);
        m_plot->redrawNow();
    });
    connect(m_plot, &QCustomPlot::mousePress, this, [this, cellAt](const QMouseEvent* event) {
        if (const std::optional<std::size_t> cell = cellAt(event)) {
            emit cellPicked(*cell);
        }
    });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, [this, cellAt](const QMouseEvent* event) {
        if (const std::optional<std::size_t> cell = cellAt(event)) {
            emit cellAdopted(*cell);
        }
    });
    m_plot->onLeave = [this] {
        m_pointer.reset();
        m_plot->redrawNow();
    };
}

void SweepPlot::showView(SweepView view)
{
    m_view = std::move(view);
    if (!m_view.sweep) {
        m_view = {};
    } else if (const SweepPlan& plan = m_view.sweep->plan();
               m_view.pinned &&
               (m_view.pinned->plan().x != plan.x || m_view.pinned->plan().y != plan.y)) {
        m_view.pinned.reset();
    }
    m_plot->redrawNow();
}

std::string SweepPlot::csv() const
{
    return m_view.sweep ? csvOf(*m_view.sweep) : std::string();
}

QPointF SweepPlot::placeOf(double x, double y) const
{
    return {m_plot->xAxis->coordToPixel(x), m_plot->yAxis->coordToPixel(y)};
}

void SweepPlot::fit(QCPAxis& plotAxis, const Axis& axis)
{
    plotAxis.setRange(axis.placeOf(-0.5), axis.placeOf(static_cast<double>(axis.count) - 0.5));
    plotAxis.setLabel(titleOf(axis.parameter.label(), axis.parameter.field().unit));
    if (axis.parameter.field().type == FieldType::Switch) {
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        ticker->addTicks({{0.0, "off"}, {1.0, "on"}});
        plotAxis.setTicker(ticker);
    } else {
        plotAxis.setTicker(makeTickerWithin({axis.from, axis.valueAt(axis.count - 1)},
                                            plotAxis.orientation() == Qt::Horizontal ? 7 : 5,
                                            axis.parameter.field().type != FieldType::Number));
    }
}

void SweepPlot::leaveRoom(int onTheRight)
{
    const int line = fontMetrics().height();
    const int left = fontMetrics().horizontalAdvance("0.000") + line + 10;
    m_plot->axisRect()->setMargins({left, 2 * line + 10, sideGap + 4 + onTheRight, 3 * line + 10});
}

QRect SweepPlot::keyRect() const
{
    const int line = fontMetrics().height();
    return {sideGap, line + 5, m_plot->viewport().width() - 2 * sideGap, line};
}

std::optional<std::size_t> SweepPlot::cellUnderPointer() const
{
    if (!m_view.sweep || !m_pointer || !m_plot->axisRect()->rect().contains(m_pointer->toPoint())) {
        return std::nullopt;
    }
    const SweepPlan& plan = m_view.sweep->plan();
    const std::optional<std::size_t> column =
        plan.x.stepNearest(m_plot->xAxis->pixelToCoord(m_pointer->x()));
    const std::optional<std::size_t> row =
        plan.y ? plan.y->stepNearest(m_plot->yAxis->pixelToCoord(m_pointer->y())) : 0;
    return column && row ? std::optional(*row * plan.x.count + *column) : std::nullopt;
}

QString SweepPlot::readout() const
{
    if (const std::optional<std::size_t> cell = cellUnderPointer()) {
        return wordsForCell(*cell);
    }
    if (!m_view.tuning) {
        return {};
    }
    SweepPlan plan = m_view.sweep->plan();
    plan.base = *m_view.tuning;
    if (!isOnMap(plan)) {
        return "The current tuning lies beyond these ranges";
    }
    return m_view.margin ? toQt(wordsFor(*m_view.margin, plan)) : "Measuring the margin…";
}

QString SweepPlot::wordsForCell(std::size_t cell) const
{
    const SweepPlan& plan = m_view.sweep->plan();
    const auto [column, row] = plan.placeOf(cell);
    QString words = toQt(plan.x.parameter.namedText(plan.x.valueAt(column)));
    if (plan.y) {
        words += ", " + toQt(plan.y->parameter.namedText(plan.y->valueAt(row)));
    }
    const TrialResult* result = m_view.sweep->resultOf(cell);
    if (result == nullptr) {
        return words + ": not run yet";
    }
    words += ": " + toQt(outcomeOf(*result));
    for (const Metric& metric : result->metrics) {
        const bool isUsual = metric.key == "maxSquash" || metric.key == "settleTime";
        if (m_view.metric.empty() ? isUsual : metric.key == m_view.metric) {
            words += QString(" · %1 %2")
                         .arg(toQt(metricKind(metric.key).label).toLower(), toQt(metric.text()));
        }
    }
    return words;
}

QString SweepPlot::subject() const
{
    if (!m_view.sweep) {
        return {};
    }
    const SweepPlan& plan = m_view.sweep->plan();
    return sentenceOf(
        subjectOf(plan.base, std::array{plan.x.parameter, plan.y.value_or(plan.x).parameter}));
}

void SweepPlot::paintHint(QPainter& painter, int widthOfKey) const
{
    const QString hint = "Click to play · double-click to adopt";
    if (!isExporting() &&
        keyRect().width() > widthOfKey + painter.fontMetrics().horizontalAdvance(hint)) {
        paintLine(painter, keyRect(), Qt::AlignRight, themeColours().muted, hint);
    }
}

void SweepPlot::paintCaptions(QPainter& painter) const
{
    if (!m_view.sweep) {
        return;
    }
    const Sweep& sweep = *m_view.sweep;
    const int line = fontMetrics().height();
    const QRect top = keyRect().translated(0, -line - 2);
    paintLine(painter, top, Qt::AlignLeft, themeColours().text, readout());

    QString maker = toQt(sweep.maker());
    if (!sweep.isComplete()) {
        maker += QString(" · %1 of %2 cells").arg(sweep.cellsDone()).arg(sweep.plan().cellCount());
    } else if (sweep.audit) {
        maker += " · " + toQt(sweep.agreement());
    }
    const bool isDoubtful = sweep.audit && sweep.audit->sameVerdicts < sweep.audit->cells;
    const QRect bottom(top.left(), m_plot->viewport().height() - line - 3, top.width(), line);
    paintLine(painter, bottom, Qt::AlignLeft,
              isDoubtful ? themeColours().warning : themeColours().muted, maker);
}

} // namespace slimewright
