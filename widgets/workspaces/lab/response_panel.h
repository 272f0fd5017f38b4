#pragma once

#include "widgets/workspaces/lab/lab_panel.h"
#include "widgets/workspaces/lab/lab_player.h"

class QLabel;

namespace slimewright {

class ResponsePlot;

/// The trial's curves against time, over what its springs really give at this tick rate.
class ResponsePanel : public LabPanel {
public:
    ResponsePanel(LabStudio& lab, LabPlayer& player);

private:
    void follow(const TrialSetup& setup) override;

    ResponsePlot* m_plot;
    QLabel* m_springs;
};

} // namespace slimewright
