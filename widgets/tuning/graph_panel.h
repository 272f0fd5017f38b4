#pragma once

#include "widgets/controls/panel.h"
#include "widgets/session/play_session.h"

namespace slimewright {

class TracePlot;

/// The live graphs of whatever the session plays.
class GraphPanel : public Panel {
public:
    explicit GraphPanel(PlaySession& session);

private:
    TracePlot* m_plot;
};

} // namespace slimewright
