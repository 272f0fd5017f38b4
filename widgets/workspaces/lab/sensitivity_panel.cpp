#include "widgets/workspaces/lab/sensitivity_panel.h"

#include "physics/lab/sweep/cost.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/basic/progress_line.h"
#include "widgets/controls/plots/sensitivity_plot.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/workspaces/lab/pickers.h"

#include <QBoxLayout>
#include <QLabel>

namespace slimewright {

SensitivityPanel::SensitivityPanel(LabStudio& lab)
    : LabPanel(lab)
    , m_plot(new SensitivityPlot)
    , m_metric(new MetricPicker(false))
    , m_status(makeLabel({}, "muted"))
    , m_progress(new ProgressLine)
    , m_stop(addTool("stop", "Stop the Sensitivity"))
{
    addAction(m_plot->makeExportAction("the Sensitivity", "sensitivity"));
    m_metric->setMinimumContentsLength(11);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* line = new QHBoxLayout;
    line->setContentsMargins(8, 6, 8, 3);
    line->setSpacing(6);
    line->addWidget(makeLabel("What moves", "muted"));
    line->addWidget(m_metric);
    line->addWidget(m_status, 1);

    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(line);
    column->addWidget(m_progress);
    column->addWidget(m_plot, 1);
    fillWithContents(contents);

    connect(m_metric, &QComboBox::activated, this, &SensitivityPanel::showBars);
    connect(m_stop, &QAction::triggered, this, [this] {
        rest();
        m_sensitivity.reset();
        m_status->setText("Stopped. It starts again at the next edit.");
        showBars();
    });
    connect(m_plot, &SensitivityPlot::parameterPicked, this, [this](const std::string& key) {
        Document& document = m_lab.document();
        document.select({AssetKind::Slime, document.current(AssetKind::Slime)}, key);
    });
}

void SensitivityPanel::follow(const TrialSetup& setup)
{
    m_metric->offerFor(setup);
    if (m_sensitivity && !areOfOneKind(m_sensitivity->setup, setup)) {
        m_sensitivity.reset();
    }
    if (m_sensitivity && m_sensitivity->setup == setup) {
        rest();
    } else if (m_running != setup) {
        measure(setup);
    }
    showBars();
}

void SensitivityPanel::rest()
{
    m_job.cancel();
    m_running.reset();
    m_progress->showFraction({});
    m_status->clear();
}

void SensitivityPanel::measure(const TrialSetup& setup)
{
    rest();
    const double seconds = secondsOn(RunOptions().threads(), costOfSensitivity(setup));
    if (const Result<> quick = requireWithin(longestJob, seconds, "Use a smaller trial."); !quick) {
        m_sensitivity.reset();
        m_status->setText(toQt(quick.error().message()));
        return;
    }
    m_running = setup;
    m_progress->showFraction(0.0);
    m_status->setText(seconds > 1.0 ? "Measuring, which takes about " + toQt(durationText(seconds))
                                    : "");
    m_job.start([this, setup](const BackgroundJob::Context& context) {
        const auto onProgress = [&](double fraction) {
            context.post([this, fraction] { m_progress->showFraction(fraction); });
        };
        if (std::optional<Sensitivity> done =
                measureSensitivity(setup, {.stop = context.stop}, onProgress)) {
            context.post([this, shared = std::make_shared<const Sensitivity>(std::move(*done))] {
                m_sensitivity = shared;
                rest();
                showBars();
            });
        }
    });
}

void SensitivityPanel::showBars()
{
    m_plot->showSensitivity(m_sensitivity, m_metric->chosen());
    m_stop->setEnabled(m_running.has_value());
    actions().back()->setEnabled(m_sensitivity != nullptr);
}

} // namespace slimewright
