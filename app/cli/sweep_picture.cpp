#include "app/cli/sweep_picture.h"

#include "widgets/plots/map_plot.h"
#include "widgets/plots/sweep_curve_plot.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QLoggingCategory>

namespace slimewright::cli {

std::string pictureOf(Sweep sweep, std::string_view metric, PictureFormat format)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's own theme plug-in would look for that desktop.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // It would grumble that there is no desktop session.
    QLoggingCategory::setFilterRules("default.warning=false");
    std::string programName = "slimewright-cli";
    char* arguments = programName.data();
    int argumentCount = 1;
    const QApplication application(argumentCount, &arguments);
    applyTheme(Theme::Light);

    std::unique_ptr<SweepPlot> plot;
    if (sweep.plan().y) {
        plot = std::make_unique<MapPlot>();
    } else {
        plot = std::make_unique<SweepCurvePlot>();
        metric = metric.empty() ? "maxSquash" : metric;
    }
    const TrialSetup tuning = sweep.plan().base;
    plot->showView(
        {.sweep = std::make_shared<Sweep>(std::move(sweep)), .metric = metric, .tuning = tuning});
    return format == PictureFormat::Png ? plot->png() : plot->pdf();
}

} // namespace slimewright::cli
