#include "widgets/controls/plots/variety_plot.h"

#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/theme/theme.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

QPen penOf(std::size_t version)
{
    return version == 0 ? QPen(themeColours().warning, 1.6, Qt::DashLine)
                        : QPen(themeColours().accent, 2.0);
}

} // namespace

VarietyPlot::VarietyPlot()
{
    setMinimumSize(260, 210);
    setToolTip("Variety is how far the slimes are from their mean outline, against the founders.\n"
               "Resemblance is how often a child is nearer to its parent than to a stranger. By "
               "chance it would be 0.5.");
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->setFillOrder(QCPLayoutGrid::foRowsFirst);
    for (Pane& pane : m_panes) {
        const QCPAxisRect* rect = m_plot->addRect();
        for (QCPGraph*& graph : pane.graphs) {
            graph = m_plot->addGraph(rect->axis(QCPAxis::atBottom), rect->axis(QCPAxis::atLeft));
        }
    }
    m_panes.back().graphs[0]->keyAxis()->setLabel("Generation");
    m_plot->shadeRects();
    m_plot->paintAbove([this](QPainter& painter) { paintCaptions(painter); });
    m_plot->followPointer([this](std::optional<double> generation) {
        m_hovered = generation ? std::optional<std::size_t>(std::max(0, qRound(*generation)))
                               : std::nullopt;
    });
}

void VarietyPlot::showVarieties(std::array<std::vector<Variety>, 2> varieties)
{
    m_varieties = std::move(varieties);
    m_plot->redrawNow();
}

std::string VarietyPlot::csv() const
{
    std::string text = "generation,version,spread,resemblance,nearCopies\n";
    for (std::size_t version = 0; version < m_varieties.size(); ++version) {
        for (std::size_t generation = 0; generation < m_varieties[version].size(); ++generation) {
            const auto [spread, resemblance, nearCopies] = m_varieties[version][generation];
            text += fmt::format(
                "{},{},{:.4f},{}\n", generation, version + 1, spread,
                generation == 0 ? "," : fmt::format("{:.4f},{:.4f}", resemblance, nearCopies));
        }
    }
    return text;
}

void VarietyPlot::prepare()
{
    std::ranges::for_each(m_panes, [this](const Pane& pane) { preparePane(pane); });
}

void VarietyPlot::preparePane(const Pane& pane)
{
    QCPRange range(pane.floor, 1.0);
    for (std::size_t version = 0; version < pane.graphs.size(); ++version) {
        QVector<QCPGraphData> points;
        for (std::size_t index = pane.firstGeneration; index < m_varieties[version].size();
             ++index) {
            points.append({static_cast<double>(index), m_varieties[version][index].*pane.quantity});
            range.expand(points.back().value);
        }
        pane.graphs[version]->data()->set(points, true);
        pane.graphs[version]->setPen(penOf(version));
    }

    const int line = fontMetrics().height();
    const double last = std::max(1.0, static_cast<double>(m_varieties[0].size()) - 1.0);
    QCPAxis& across = *pane.graphs[0]->keyAxis();
    QCPAxis& up = *pane.graphs[0]->valueAxis();
    across.setRange(0.0, last);
    across.setTicker(makeTickerWithin({0.0, last}, 5, true));
    up.setRange(range.lower - 0.04 * range.size(), range.upper + 0.06 * range.size());
    up.setTicker(makeTicker(3));
    across.axisRect()->setMargins({fontMetrics().horizontalAdvance("0.00") + 16, line + 8, 16,
                                   across.label().isEmpty() ? line + 4 : 2 * line + 8});
}

void VarietyPlot::paintCaptions(QPainter& painter) const
{
    if (m_varieties[0].size() < 2) {
        return;
    }
    const int line = fontMetrics().height();
    for (const Pane& pane : m_panes) {
        const std::size_t last = m_varieties[0].size() - 1;
        const std::size_t generation =
            std::clamp(m_hovered.value_or(last), pane.firstGeneration, last);
        const QRect area = pane.graphs[0]->keyAxis()->axisRect()->rect();
        QRect rest(area.left(), area.top() - line - 3, area.width(), line);
        paintLine(painter, rest, Qt::AlignLeft, themeColours().text,
                  QString("%1 at %2").arg(pane.title).arg(generation));
        for (const std::size_t version : {1U, 0U}) {
            const QString figure =
                QString("v%1  %2")
                    .arg(version + 1)
                    .arg(m_varieties[version][generation].*pane.quantity, 0, 'f', 2);
            paintLine(painter, rest, Qt::AlignRight, themeColours().muted, figure);
            const int end = rest.right() - painter.fontMetrics().horizontalAdvance(figure) - 6;
            painter.setPen(penOf(version));
            painter.drawLine(end - 18, rest.center().y() + 1, end, rest.center().y() + 1);
            rest.setRight(end - 30);
        }
        if (m_hovered) {
            const int x =
                qRound(pane.graphs[0]->keyAxis()->coordToPixel(static_cast<double>(generation)));
            painter.setPen(withAlpha(themeColours().text, 130));
            painter.drawLine(x, area.top(), x, area.bottom());
        }
    }
}

} // namespace slimewright
