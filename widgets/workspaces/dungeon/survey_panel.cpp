#include "widgets/workspaces/dungeon/survey_panel.h"

#include "widgets/controls/basic/progress_line.h"

#include <QBoxLayout>

namespace slimewright {

SurveyPanel::SurveyPanel(DungeonStudio& studio)
{
    auto* plot = new SeedPlot;
    auto* progress = new ProgressLine;
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(progress);
    column->addWidget(plot, 1);
    fillWith(contents, "Plots of route length, dead ends and size changes come with the seeds.");
    addAction(plot->makeExportAction("the Plots over the Seeds", "seeds"));

    plot->onBarClicked = [&studio](const SeedPlot::Bar& bar) {
        studio.pickBar(bar == studio.pickedBar() ? std::nullopt : std::optional(bar));
    };
    const auto refresh = [this, plot, progress, &studio] {
        const double fraction =
            static_cast<double>(studio.survey().size()) / DungeonStudio::surveyedSeeds;
        setEmpty(!studio.settings());
        progress->showFraction(fraction < 1.0 ? std::optional(fraction) : std::nullopt);
        // The old bars stay until there are new ones, so that nothing flickers during a drag.
        if (fraction > 0.0) {
            plot->showSurvey(studio.survey(), studio.shown().figures, studio.pickedBar());
        }
    };
    connect(&studio, &DungeonStudio::surveyChanged, this, refresh);
    connect(&studio, &DungeonStudio::shownChanged, this, refresh);
    connect(&studio, &DungeonStudio::pickedBarChanged, this, refresh);
}

} // namespace slimewright
