#pragma once

#include "widgets/lab/lab_panel.h"
#include "widgets/session/lab_player.h"

class QLabel;

namespace slimewright {

class ResponsePlot;

/// The trial's curves against time, over what its springs really give at this tick rate.
class ResponsePanel : public LabPanel {
public:
    ResponsePanel(LabSession& lab, LabPlayer& player);

private:
    void follow(const TrialSetup& setup) override;

    ResponsePlot* m_plot;
    QLabel* m_springs;
};

} // namespace slimewright
