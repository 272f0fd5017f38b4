#include "widgets/workspaces/lab/response_panel.h"

#include "physics/lab/springs/spring_response.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/plots/response_plot.h"
#include "widgets/controls/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace slimewright {
namespace {

QString wordsFor(const Film& film)
{
    const SpringSpec spring = SpringSpec::of(film.setup.slime);
    const SpringResponse got = gotFrom(spring);
    const std::optional<double> wobble = film.wobble();
    return QString("%1 · One spring asks for %2 Hz, damping %3, and gets %4 Hz, damping %5")
        .arg(wobble ? QString("The body wobbles at %1 Hz").arg(*wobble, 0, 'f', 2)
                    : "The body does not wobble",
             toQt(roughly(spring.frequency)), toQt(roughly(spring.dampingRatio)),
             toQt(roughly(got.frequency)), toQt(roughly(got.dampingRatio)));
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
    m_springs->setToolTip(
        "<p>The wobble is measured from the squash above. Stepping in ticks slows a spring and "
        "damps it, the more so as its frequency nears the tick rate.</p>");
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_plot, 1);
    column->addWidget(m_springs);
    fillWithContents(contents);

    connect(&lab, &LabStudio::showingsChanged, this, [this] {
        m_plot->showFilms(m_lab.showing().film, m_lab.pinnedShowing().film);
        m_springs->setText(m_lab.showing().film ? wordsFor(*m_lab.showing().film) : QString());
    });
    connect(&player, &LabPlayer::advanced, this,
            [this, &player] { m_plot->setCursorAt(player.seconds()); });
    connect(m_plot, &ResponsePlot::momentPicked, &player, &LabPlayer::seek);
}

void ResponsePanel::follow(const TrialSetup& /*setup*/)
{
    m_lab.wantShowings();
}

} // namespace slimewright
