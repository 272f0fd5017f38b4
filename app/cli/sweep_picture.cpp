#include "app/cli/sweep_picture.h"

#include "app/cli/offscreen_application.h"
#include "widgets/controls/plots/map_plot.h"
#include "widgets/controls/plots/sweep_curve_plot.h"
#include "widgets/controls/theme/theme.h"

namespace slimewright::cli {

std::string pictureOf(Sweep sweep, const std::optional<Margin>& margin, std::string_view metric,
                      PictureFormat format)
{
    const OffscreenApplication application;
    applyTheme(Theme::Light);

    std::unique_ptr<SweepPlot> plot;
    if (sweep.plan().y) {
        plot = std::make_unique<MapPlot>();
    } else {
        plot = std::make_unique<SweepCurvePlot>();
        metric = metric.empty() ? "maxSquash" : metric;
    }
    const TrialSetup tuning = sweep.plan().base;
    plot->showView({.sweep = std::make_shared<Sweep>(std::move(sweep)),
                    .metric = metric,
                    .tuning = tuning,
                    .margin = margin});
    return format == PictureFormat::Png ? plot->png() : plot->pdf();
}

} // namespace slimewright::cli
