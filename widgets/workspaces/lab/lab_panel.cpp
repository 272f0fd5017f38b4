#include "widgets/workspaces/lab/lab_panel.h"

#include <QScrollArea>

namespace slimewright {

LabPanel::LabPanel(LabStudio& lab)
    : m_lab(lab)
{
    connect(&lab, &LabStudio::changed, this, &LabPanel::refresh);
    connect(this, &Panel::seenChanged, this, &LabPanel::refresh);
}

void LabPanel::fillWithContents(QWidget* contents)
{
    fillWith(contents, "There is no slime to try. Add one with Edit > Add.");
}

void LabPanel::fillWithScrolling(QWidget* contents)
{
    contents->setObjectName("fieldList");
    auto* scroller = new QScrollArea;
    scroller->setWidget(contents);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    fillWithContents(scroller);
}

void LabPanel::refresh()
{
    // It is a copy, since following may change the session.
    const std::optional<TrialSetup> setup = m_lab.setup();
    setEmpty(!setup);
    for (QAction* action : actions()) {
        action->setEnabled(setup && isSeen());
    }
    if (setup && isSeen()) {
        follow(*setup);
    } else {
        rest();
    }
}

} // namespace slimewright
