#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/play/play_controller.h"

namespace slimewright {

class TracePlot;

/// The live graphs of whatever the session plays.
class GraphPanel : public Panel {
public:
    explicit GraphPanel(PlayController& play);

private:
    TracePlot* m_plot;
};

} // namespace slimewright
