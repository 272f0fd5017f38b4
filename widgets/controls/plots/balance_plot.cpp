#include "widgets/controls/plots/balance_plot.h"

#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/theme/theme.h"

namespace slimewright {
namespace {

void fill(QCPGraph& graph, std::span<const Standing> standings, std::int64_t Standing::* quantity)
{
    QVector<QCPGraphData> points;
    for (const Standing& standing : standings) {
        points.append(
            {static_cast<double>(points.size()), static_cast<double>(standing.*quantity)});
    }
    graph.data()->set(points, true);
}

} // namespace

BalancePlot::BalancePlot()
{
    setMinimumSize(300, 140);
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    for (Pane& pane : m_panes) {
        const QCPAxisRect* rect = m_plot->addRect();
        for (QCPGraph** graph : {&pane.low, &pane.high, &pane.middle, &pane.worst, &pane.best}) {
            *graph = m_plot->addGraph(rect->axis(QCPAxis::atBottom), rect->axis(QCPAxis::atLeft));
            (*graph)->setLineStyle(QCPGraph::lsStepCenter);
        }
        pane.high->setChannelFillGraph(pane.low);
        rect->axis(QCPAxis::atBottom)->setLabel("Requests finished");
    }
    m_plot->shadeRects();
    m_plot->paintAbove([this](QPainter& painter) { paintCaptions(painter); });

    m_plot->followPointer([this](std::optional<double> requests) {
        m_hovered =
            requests ? std::optional<std::size_t>(std::max(0, qRound(*requests))) : std::nullopt;
    });
}

void BalancePlot::showBalance(Balance balance)
{
    m_balance = std::move(balance);
    m_plot->redrawNow();
}

void BalancePlot::prepare()
{
    if (!m_balance.best.empty()) {
        std::ranges::for_each(m_panes, [this](const Pane& pane) { preparePane(pane); });
    }
}

void BalancePlot::preparePane(const Pane& pane)
{
    fill(*pane.low, m_balance.low, pane.quantity);
    fill(*pane.high, m_balance.high, pane.quantity);
    fill(*pane.middle, m_balance.middle, pane.quantity);
    fill(*pane.worst, m_balance.worst, pane.quantity);
    fill(*pane.best, m_balance.best, pane.quantity);

    // A wide pen is slow over thousands of points.
    constexpr std::size_t manyPoints = 300;
    const double width = m_balance.best.size() > manyPoints ? 1.0 : 2.0;
    const ThemeColours& colours = themeColours();
    pane.low->setPen(Qt::NoPen);
    pane.high->setPen(Qt::NoPen);
    pane.high->setBrush(withAlpha(colours.second, 60));
    pane.middle->setPen(QPen(colours.second, 1.0));
    pane.worst->setPen(QPen(colours.warning, width, Qt::DashLine));
    pane.best->setPen(QPen(colours.accent, width));

    const int line = fontMetrics().height();
    const auto last = static_cast<double>(m_balance.best.size() - 1);
    const QCPRange range = rangeOfGraphs({pane.best, pane.worst}, 2.0);
    pane.best->keyAxis()->setRange(-0.3, last + 0.3);
    pane.best->keyAxis()->setTicker(makeTickerWithin({0.0, last}, 5, true));
    pane.best->valueAxis()->setRange(range);
    pane.best->valueAxis()->setTicker(makeTickerWithin({0.0, range.upper}, 4, true));
    pane.best->keyAxis()->axisRect()->setMargins(
        {fontMetrics().horizontalAdvance(QString::number(qRound64(range.upper))) + 18,
         2 * line + 10, 8, 2 * line + 8});
}

void BalancePlot::paintCaptions(QPainter& painter) const
{
    if (m_balance.best.empty()) {
        return;
    }
    paintKey(painter);
    const int line = fontMetrics().height();
    const std::size_t step =
        std::min(m_hovered.value_or(m_balance.best.size()), m_balance.best.size() - 1);
    for (const Pane& pane : m_panes) {
        const QRect area = pane.best->keyAxis()->axisRect()->rect();
        const QRect caption(area.left(), area.top() - line - 3, area.width(), line);
        const std::int64_t least = m_balance.worst[step].*pane.quantity;
        const std::int64_t most = m_balance.best[step].*pane.quantity;
        const QString span =
            least == most ? QString::number(most) : QString("%1 to %2").arg(least).arg(most);
        paintLine(painter, caption, Qt::AlignLeft, themeColours().text, pane.title);
        paintLine(painter, caption, Qt::AlignRight, themeColours().muted,
                  m_hovered ? QString("%1 after %2").arg(span).arg(step) : span + " in the end");
        if (m_hovered) {
            const int x = qRound(pane.best->keyAxis()->coordToPixel(static_cast<double>(step)));
            painter.setPen(withAlpha(themeColours().text, 130));
            painter.drawLine(x, area.top(), x, area.bottom());
        }
    }
}

void BalancePlot::paintKey(QPainter& painter) const
{
    constexpr int sampleLength = 16;
    QRect rest(8, 3, m_plot->viewport().width() - 16, fontMetrics().height());
    const auto add = [&](const QPen& pen, const QString& name, const QColor& colour) {
        if (pen.style() != Qt::NoPen) {
            painter.setPen(pen);
            painter.drawLine(rest.left(), rest.center().y() + 1, rest.left() + sampleLength,
                             rest.center().y() + 1);
            rest.setLeft(rest.left() + sampleLength + 5);
        }
        paintLine(painter, rest, Qt::AlignLeft, colour, name);
        rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(name) + 12);
    };
    const ThemeColours& colours = themeColours();
    if (m_balance.stuckRequests > 0) {
        add(Qt::NoPen, QString("%1 never finished").arg(m_balance.stuckRequests), colours.error);
    }
    add(m_panes[0].best->pen(), "Best order", colours.muted);
    add(m_panes[0].worst->pen(), "Worst", colours.muted);
    add(QPen(withAlpha(colours.second, 130), 7.0, Qt::SolidLine, Qt::FlatCap),
        QString("Middle 80% of %1 random orders").arg(m_balance.randomOrders), colours.muted);
}

} // namespace slimewright
