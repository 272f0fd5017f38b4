#pragma once

#include "widgets/controls/panel.h"
#include "widgets/session/sessions.h"

namespace slimewright {

class TracePlot;

/// The live graphs of whatever the session plays.
class GraphPanel : public Panel {
public:
    explicit GraphPanel(Sessions& sessions);

private:
    TracePlot* m_plot;
};

} // namespace slimewright
