#include "widgets/workspaces/lab/response_panel.h"

#include "physics/lab/springs/spring_response.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/plots/response_plot.h"
#include "widgets/controls/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace slimewright {
namespace {

QString wordsFor(const SpringSpec& spring)
{
    const SpringResponse got = gotFrom(spring);
    const QString wobble =
        got.wobble > 0.0 ? QString("wobbles at %1 Hz").arg(toQt(roughly(got.wobble))) : "no wobble";
    return QString("Asked: %1 Hz, damping %2 · Got at %3 ticks/s: %4 Hz, damping %5 (%6)")
        .arg(toQt(roughly(spring.frequency)), toQt(roughly(spring.dampingRatio)),
             QString::number(spring.tickRate), toQt(roughly(got.frequency)),
             toQt(roughly(got.dampingRatio)), wobble);
}

} // namespace

ResponsePanel::ResponsePanel(LabStudio& lab, LabPlayer& player)
    : LabPanel(lab)
    , m_plot(new ResponsePlot)
    , m_springs(makeLabel({}, "muted"))
{
    addAction(m_plot->makeExportAction("the Response", "response"));
    m_springs->setObjectName("askedAndGot");
    m_springs->setContentsMargins(8, 0, 8, 4);
    // Were it to wrap, the docks would shift under the pointer as its numbers changed.
    m_springs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_springs->setToolTip("<p>This is of one spring alone. Stepping in ticks slows a spring and "
                          "damps it, the more so as its frequency nears the tick rate.</p>");
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_plot, 1);
    column->addWidget(m_springs);
    fillWithContents(contents);

    connect(&lab, &LabStudio::showingsChanged, this,
            [this] { m_plot->showFilms(m_lab.showing().film, m_lab.pinnedShowing().film); });
    connect(&player, &LabPlayer::advanced, this,
            [this, &player] { m_plot->setCursorAt(player.seconds()); });
    connect(m_plot, &ResponsePlot::momentPicked, &player, &LabPlayer::seek);
}

void ResponsePanel::follow(const TrialSetup& setup)
{
    m_lab.wantShowings();
    m_springs->setText(wordsFor(SpringSpec::of(m_lab.shownSetup().value_or(setup).slime)));
}

} // namespace slimewright
