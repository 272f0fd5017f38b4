#pragma once

#include "widgets/controls/plots/sweep_plot.h"

class QCPColorMap;

namespace slimewright {

/// A sweep of two parameters, coloured by verdict or by a metric. The stable region is outlined,
/// and the tuning is marked with its way to the edge.
class MapPlot : public SweepPlot {
public:
    MapPlot();

private:
    /// The verdict of each cell as it is drawn, a row at a time, where there is one.
    using Verdicts = std::vector<std::optional<Verdict>>;

    static Verdicts verdictsOf(const Sweep& sweep);

    void prepare() override;
    void fillCells();
    void paintOverCells(QPainter& painter) const;
    void findGaps();
    void paintGaps(QPainter& painter) const;
    void paintHatchings(QPainter& painter) const;
    void paintOutline(QPainter& painter, const Verdicts& verdicts, const QPen& pen) const;
    void paintTuning(QPainter& painter) const;
    void paintKey(QPainter& painter) const;
    void paintScale(QPainter& painter) const;

    [[nodiscard]] const SweepPlan& plan() const { return m_view.sweep->plan(); }
    [[nodiscard]] Axis yAxis() const { return plan().y.value_or(plan().x); }

    /// The corner before that column and row.
    [[nodiscard]] QPointF cornerOf(std::size_t column, std::size_t row) const;
    [[nodiscard]] QPointF placeOfSetup(const TrialSetup& setup) const;

    QCPColorMap* m_cells;
    Verdicts m_verdicts;
    Verdicts m_pinnedVerdicts;
    std::vector<std::size_t> m_gaps; ///< The cells in which the metric has no value.
};

} // namespace slimewright
