#pragma once

#include "widgets/controls/plots/sweep_plot.h"

class QCPGraph;

namespace slimewright {

/// A metric against one parameter, over bands that show where the slime is not stable. A swarm's
/// curve has a ribbon of its spread.
class SweepCurvePlot : public SweepPlot {
public:
    SweepCurvePlot();

private:
    void prepare() override;

    /// Plots the metric, plus so many times its spread.
    void fill(QCPGraph& graph, const Sweep* sweep, double spreads) const;
    void paintBands(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    QCPGraph* m_below;
    QCPGraph* m_above;
    QCPGraph* m_pinned;
    QCPGraph* m_curve;
};

} // namespace slimewright
