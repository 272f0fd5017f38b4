#include "widgets/controls/plots/sensitivity_plot.h"

#include "physics/lab/diagnosis.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/theme/theme.h"

namespace slimewright {
namespace {

constexpr double barWidth = 0.36; // rows

/// The lower value's bar is above the row's middle, and the higher's below.
double keyOfBar(std::size_t row, std::size_t side)
{
    return static_cast<double>(row) + (side == 0 ? -0.5 : 0.5) * barWidth;
}

} // namespace

SensitivityPlot::SensitivityPlot()
{
    setMinimumSize(300, 170);
    m_plot->axisRect()->setAutoMargins(QCP::msLeft);
    m_plot->xAxis->setTicker(makeTicker(5));
    m_plot->yAxis->setRangeReversed(true);
    m_plot->yAxis->grid()->setVisible(false);
    for (QCPBars*& bars : m_bars) {
        bars = new QCPBars(m_plot->yAxis, m_plot->xAxis);
        bars->setWidth(barWidth);
    }
    m_plot->paintBelow([this](QPainter& painter) { paintGround(painter); });
    m_plot->paintAbove([this](QPainter& painter) { paintCaptions(painter); });

    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        const double row = std::round(m_plot->yAxis->pixelToCoord(event->position().y()));
        if (row >= 0.0 && row < static_cast<double>(m_shown.size())) {
            emit parameterPicked(m_shown[static_cast<std::size_t>(row)]->parameter.key());
        }
    });
}

void SensitivityPlot::showSensitivity(std::shared_ptr<const Sensitivity> sensitivity,
                                      std::string_view metric)
{
    m_shown.clear();
    m_sensitivity = std::move(sensitivity);
    m_metric = metric;
    m_plot->redrawNow();
}

std::string SensitivityPlot::csv() const
{
    return m_sensitivity ? csvOf(*m_sensitivity, m_metric) : std::string();
}

QString SensitivityPlot::subject() const
{
    return m_sensitivity ? sentenceOf(subjectOf(m_sensitivity->setup)) : QString();
}

void SensitivityPlot::prepare()
{
    const int line = fontMetrics().height();
    m_plot->axisRect()->setMargins(
        {m_plot->axisRect()->margins().left(), line + 8, 14, 2 * line + 10});
    for (const QCPBars* bars : m_bars) {
        bars->data()->clear();
    }
    auto names = QSharedPointer<QCPAxisTickerText>::create();
    m_plot->yAxis->setTicker(names);
    if (!m_sensitivity) {
        return;
    }

    const MetricKind& kind = metricKind(m_metric);
    const auto rowsThatFit =
        static_cast<std::size_t>(std::max(3, (height() - 3 * line - 18) / (line + 5)));
    m_shown = m_sensitivity->rankedBy(m_metric);
    m_shown.resize(std::min(m_shown.size(), rowsThatFit));
    double longest = 1e-3;
    for (std::size_t row = 0; row < m_shown.size(); ++row) {
        names->addTick(static_cast<double>(row), toQt(m_shown[row]->parameter.label()));
        const std::array effect = m_sensitivity->effectOf(*m_shown[row], m_metric);
        for (std::size_t side = 0; side < effect.size(); ++side) {
            if (!std::isnan(effect.at(side))) {
                m_bars.at(side)->addData(keyOfBar(row, side), effect.at(side) * kind.shownScale());
                longest = std::max(longest,
                                   std::abs(effect.at(side)) +
                                       m_sensitivity->intervalOf(*m_shown[row], m_metric).at(side));
            }
        }
    }
    m_bars[0]->setPen(QPen(themeColours().second));
    m_bars[0]->setBrush(withAlpha(themeColours().second, 60));
    m_bars[1]->setPen(QPen(themeColours().accent));
    m_bars[1]->setBrush(themeColours().accent);

    // The rest of the room is for the words at the ends of the bars.
    const double reach = 1.45 * longest * kind.shownScale();
    m_plot->xAxis->setRange(-reach, reach);
    m_plot->xAxis->setLabel(titleOf("Change of " + toQt(kind.label).toLower().toStdString(),
                                    kind.unit == "%" ? "points" : kind.unit));
    m_plot->yAxis->setRange(-0.6, static_cast<double>(m_shown.size()) - 0.4);
}

void SensitivityPlot::paintGround(QPainter& painter) const
{
    const QRectF area = m_plot->axisRect()->rect();
    painter.fillRect(area, themeColours().field);
    if (m_sensitivity) {
        painter.fillRect(
            QRectF(m_plot->xAxis->coordToPixel(0.0) - 0.5, area.top(), 1.0, area.height()),
            withAlpha(themeColours().muted, 140));
    }
}

void SensitivityPlot::paintIntervals(QPainter& painter) const
{
    painter.setPen(themeColours().text);
    for (std::size_t row = 0; row < m_shown.size(); ++row) {
        const std::array effect = m_sensitivity->effectOf(*m_shown[row], m_metric);
        const std::array interval = m_sensitivity->intervalOf(*m_shown[row], m_metric);
        for (std::size_t side = 0; side < effect.size(); ++side) {
            const auto endAt = [&](double way) {
                return QPointF(
                    m_plot->xAxis->coordToPixel((effect.at(side) + way * interval.at(side)) *
                                                metricKind(m_metric).shownScale()),
                    m_plot->yAxis->coordToPixel(keyOfBar(row, side)));
            };
            if (const QPointF cap(0.0, 2.0); interval.at(side) > 0.0) {
                painter.drawLines({QLineF(endAt(-1.0), endAt(1.0)),
                                   QLineF(endAt(-1.0) - cap, endAt(-1.0) + cap),
                                   QLineF(endAt(1.0) - cap, endAt(1.0) + cap)});
            }
        }
    }
}

void SensitivityPlot::paintCaptions(QPainter& painter) const
{
    if (!m_sensitivity) {
        return;
    }
    const int line = fontMetrics().height();
    const MetricKind& kind = metricKind(m_metric);
    QString key =
        QString("%1 is %2. Hollow: a tenth lower. Solid: a tenth higher.")
            .arg(toQt(kind.label), toQt(kind.text(m_sensitivity->result.metric(m_metric))));
    key += m_sensitivity->result.seeds > 1
               ? QString(" Whiskers: 95%, of %1 seeds.").arg(m_sensitivity->result.seeds)
               : "";
    paintIntervals(painter);
    paintLine(painter, {8, 3, m_plot->viewport().width() - 16, line}, Qt::AlignLeft,
              themeColours().text, key);

    // Each bar says what value it stands for, unless the row's other bar is on the same side.
    for (std::size_t row = 0; row < m_shown.size(); ++row) {
        const Nudge& nudge = *m_shown[row];
        const std::array effect = m_sensitivity->effectOf(nudge, m_metric);
        for (std::size_t side = 0; side < effect.size(); ++side) {
            const double own = effect.at(side);
            const double other = effect.at(1 - side);
            if (std::isnan(own)) {
                continue;
            }
            const double tip =
                own + std::copysign(m_sensitivity->intervalOf(nudge, m_metric).at(side), own);
            const QPoint end = QPointF(m_plot->xAxis->coordToPixel(tip * kind.shownScale()),
                                       m_plot->yAxis->coordToPixel(static_cast<double>(row)))
                                   .toPoint();
            const bool isVisible = std::abs(end.x() - m_plot->xAxis->coordToPixel(0.0)) > 1.5;
            if (isVisible && (own * other <= 0.0 || std::abs(own) > std::abs(other))) {
                constexpr int room = 80;
                const QRect rect(own > 0.0 ? end.x() + 5 : end.x() - 5 - room, end.y() - line / 2,
                                 room, line);
                paintLine(painter, rect, own > 0.0 ? Qt::AlignLeft : Qt::AlignRight,
                          themeColours().muted, toQt(nudge.parameter.text(nudge.values.at(side))));
            }
        }
    }
}

} // namespace slimewright
