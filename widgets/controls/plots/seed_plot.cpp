#include "widgets/controls/plots/seed_plot.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/theme/theme.h"

#include <fmt/format.h>

namespace slimewright {

QString SeedPlot::Bar::wording() const
{
    return toQt(figureKinds.at(kind).label) + ": " +
           (least == most ? QString::number(least) : QString("%1 to %2").arg(least).arg(most));
}

SeedPlot::SeedPlot()
{
    setMinimumSize(240, 210);
    setToolTip("Route length is the doors that the proof passes to enter every room.\n"
               "Size changes needed are the fewest that reach the boss.\n"
               "The dashed line is the dungeon on the map. Click a bar to browse its seeds.");
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->setFillOrder(QCPLayoutGrid::foRowsFirst);
    for (Pane& pane : m_panes) {
        const QCPAxisRect* rect = m_plot->addRect();
        for (QCPBars** bars : {&pane.bars, &pane.picked}) {
            *bars = new QCPBars(rect->axis(QCPAxis::atBottom), rect->axis(QCPAxis::atLeft));
            (*bars)->setPen(Qt::NoPen);
        }
    }

    m_plot->shadeRects();
    m_plot->paintAbove([this](QPainter& painter) {
        for (std::size_t kind = 0; kind < m_panes.size() && !m_seeds.empty(); ++kind) {
            paintCaption(painter, kind);
        }
    });
    const auto hover = [this](const std::optional<Bar>& bar) {
        m_hovered = bar;
        m_plot->redrawNow();
    };
    m_plot->onLeave = [hover] { hover(std::nullopt); };
    connect(m_plot, &QCustomPlot::mouseMove, this,
            [this, hover](const QMouseEvent* event) { hover(barAt(event->position())); });
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (const std::optional<Bar> bar = barAt(event->position()); bar && onBarClicked) {
            onBarClicked(*bar);
        }
    });
}

void SeedPlot::showSurvey(std::vector<DungeonFigures> seeds,
                          const std::optional<DungeonFigures>& shown,
                          const std::optional<Bar>& picked)
{
    m_seeds = std::move(seeds);
    m_shown = shown;
    m_picked = picked;
    m_plot->redrawSoon();
}

std::string SeedPlot::csv() const
{
    std::string text = "seed";
    for (const FigureKind& kind : figureKinds) {
        text += fmt::format(",{}", kind.key);
    }
    for (std::size_t index = 0; index < m_seeds.size(); ++index) {
        text += fmt::format("\n{}", index + 1);
        for (const FigureKind& kind : figureKinds) {
            text += fmt::format(",{}", m_seeds[index].*kind.figure);
        }
    }
    return text + "\n";
}

QString SeedPlot::subject() const
{
    return QString("Shares of seeds 1 to %1").arg(m_seeds.size());
}

void SeedPlot::prepare()
{
    for (std::size_t kind = 0; kind < m_panes.size() && !m_seeds.empty(); ++kind) {
        preparePane(kind);
    }
}

void SeedPlot::preparePane(std::size_t kind)
{
    constexpr int mostBars = 36;
    Pane& pane = m_panes.at(kind);
    const auto figure = figureKinds.at(kind).figure;
    const auto [lowest, highest] = std::ranges::minmax(m_seeds, {}, figure);
    const int shown = m_shown.value_or(lowest).*figure;
    const int least = std::min(lowest.*figure, shown);
    const int most = std::max(highest.*figure, shown);
    pane.binWidth = (most - least) / mostBars + 1;

    double tallest = 1.0;
    for (QCPBars* bars : {pane.bars, pane.picked}) {
        bars->data()->clear();
        bars->setWidth(0.85 * pane.binWidth);
    }
    for (int low = least - least % pane.binWidth; low <= most; low += pane.binWidth) {
        const Bar bar{kind, low, low + pane.binWidth - 1};
        const double percent = percentIn(bar);
        (bar == m_picked ? pane.picked : pane.bars)->addData(0.5 * (bar.least + bar.most), percent);
        tallest = std::max(tallest, percent);
    }
    pane.bars->setBrush(withAlpha(themeColours().accent, m_picked ? 110 : 210));
    pane.picked->setBrush(themeColours().second);

    const int line = fontMetrics().height();
    QCPAxis& across = *pane.bars->keyAxis();
    across.setRange(least - pane.binWidth, most + pane.binWidth);
    across.setTicker(makeTickerWithin({1.0 * least, 1.0 * most}, 7, true));
    pane.bars->valueAxis()->setRange(0.0, 1.15 * tallest);
    pane.bars->valueAxis()->setTicker(makeTicker(2, "%"));
    across.axisRect()->setMargins(
        {fontMetrics().horizontalAdvance("100 %") + 10, line + 7, 10, line + 3});
}

double SeedPlot::percentIn(const Bar& bar) const
{
    const auto count =
        std::ranges::count_if(m_seeds, [&](const DungeonFigures& seed) { return bar.holds(seed); });
    return 100.0 * static_cast<double>(count) / static_cast<double>(m_seeds.size());
}

void SeedPlot::paintCaption(QPainter& painter, std::size_t kind) const
{
    const FigureKind& figure = figureKinds.at(kind);
    const QCPAxis& across = *m_panes.at(kind).bars->keyAxis();
    const QRect area = across.axisRect()->rect();
    const int line = fontMetrics().height();
    const QRect caption(8, area.top() - line - 3, area.right() - 8, line);

    double sum = 0.0;
    for (const DungeonFigures& seed : m_seeds) {
        sum += seed.*figure.figure;
    }
    QString title = toQt(figure.label);
    QString detail = QString("mean %1 %2")
                         .arg(sum / static_cast<double>(m_seeds.size()), 0, 'f', 1)
                         .arg(toQt(figure.unit));
    if (m_hovered && m_hovered->kind == kind && !isExporting()) {
        title = m_hovered->wording();
        detail = QString("%1% of seeds").arg(percentIn(*m_hovered), 0, 'f', 1);
    }
    paintLine(painter, caption, Qt::AlignLeft, themeColours().text, title);
    paintLine(painter, caption, Qt::AlignRight, themeColours().muted, detail);

    if (m_shown && !isExporting()) {
        const int x = qRound(across.coordToPixel((*m_shown).*figure.figure));
        painter.setPen(QPen(themeColours().text, 1.4, Qt::DashLine));
        painter.drawLine(x, area.top(), x, area.bottom());
    }
}

std::optional<SeedPlot::Bar> SeedPlot::barAt(const QPointF& place) const
{
    for (std::size_t kind = 0; kind < m_panes.size() && !m_seeds.empty(); ++kind) {
        const Pane& pane = m_panes.at(kind);
        if (pane.bars->keyAxis()->axisRect()->rect().contains(place.toPoint())) {
            const int value = std::max(0, qRound(pane.bars->keyAxis()->pixelToCoord(place.x())));
            const int least = value - value % pane.binWidth;
            return Bar{kind, least, least + pane.binWidth - 1};
        }
    }
    return std::nullopt;
}

} // namespace slimewright
