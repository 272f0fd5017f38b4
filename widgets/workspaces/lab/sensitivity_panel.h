#pragma once

#include "physics/lab/sweep/sensitivity.h"
#include "widgets/workspaces/lab/lab_panel.h"

class QLabel;

namespace slimewright {

class MetricPicker;
class ProgressLine;
class SensitivityPlot;

/// Which parameters move a metric most. A click on one shows it in the Inspector.
class SensitivityPanel : public LabPanel {
public:
    explicit SensitivityPanel(LabStudio& lab);

private:
    void follow(const TrialSetup& setup) override;
    void rest() override;
    void measure(const TrialSetup& setup);
    void showBars();

    SensitivityPlot* m_plot;
    MetricPicker* m_metric;
    QLabel* m_status;
    ProgressLine* m_progress;
    QAction* m_stop;
    std::optional<TrialSetup> m_running;
    std::shared_ptr<const Sensitivity> m_sensitivity;
    BackgroundJob m_job;
};

} // namespace slimewright
