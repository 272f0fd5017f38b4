#pragma once

#include "physics/lab/sweep/sensitivity.h"
#include "widgets/controls/plots/plot.h"

#include <memory>

class QCPBars;

namespace slimewright {

/// Bars for how far a nudge to each parameter moves a metric, the longest at the top. It shows as
/// many as fit. A click picks a parameter.
class SensitivityPlot : public Plot {
    Q_OBJECT

public:
    SensitivityPlot();

    /// It may be null. If not, the metric must be one of its scenario's.
    void showSensitivity(std::shared_ptr<const Sensitivity> sensitivity, std::string_view metric);

    [[nodiscard]] std::string csv() const override;

signals:
    void parameterPicked(const std::string& key);

private:
    void prepare() override;
    [[nodiscard]] QString subject() const override;
    void paintCaptions(QPainter& painter) const;
    void paintIntervals(QPainter& painter) const;
    void paintGround(QPainter& painter) const;

    std::array<QCPBars*, 2> m_bars{}; ///< For the lower and the higher value.
    std::shared_ptr<const Sensitivity> m_sensitivity;
    std::string_view m_metric;
    std::vector<const Nudge*> m_shown;
};

} // namespace slimewright
