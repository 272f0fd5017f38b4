#pragma once

#include "physics/lab/sweep/margin.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/workspaces/lab/lab_panel.h"
#include "widgets/workspaces/lab/live_sweep.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QStackedLayout;

namespace slimewright {

class MetricPicker;
class ProgressLine;
class RangePicker;
class SweepPlot;

/// A sweep of the current setup, which starts again as that changes: with two axes the stability
/// map, and with one a curve. A click on a cell plays it, and a double click adopts it.
class SweepPanel : public LabPanel {
public:
    enum class Kind { Map, Curve };

    SweepPanel(LabStudio& lab, Kind kind);

private:
    void follow(const TrialSetup& setup) override;
    void rest() override;
    QLayout* makeControls();
    void connectControls();
    void showSweep();
    void measureMarginOf(const SweepPlan& plan);

    /// Nobody wants one key on both axes, so the other axis takes the one that this had.
    void followAxis(const RangePicker& edited, RangePicker* other);

    [[nodiscard]] SweepPlan planFor(const TrialSetup& setup) const;
    [[nodiscard]] Adjustments adjustmentsOf(std::size_t cell) const;

    SweepPlot* m_plot;
    RangePicker* m_x;
    RangePicker* m_y; ///< Null for a curve.
    MetricPicker* m_metric;
    QComboBox* m_steps;
    QCheckBox* m_isExact;
    ProgressLine* m_progress;
    QLabel* m_notice;
    QStackedLayout* m_pages;
    QAction* m_stop;
    QIcon m_stopIcon = themedIcon("stop");
    QIcon m_runIcon = themedIcon("play");
    bool m_wantsExact = false;
    std::optional<SweepPlan> m_plan;
    LiveSweep m_sweep;
    LiveSweep m_pinned;
    std::optional<SweepPlan> m_marginPlan; ///< What the margin is of, or is being measured for.
    std::optional<Margin> m_margin;
    BackgroundJob m_marginJob;
};

} // namespace slimewright
