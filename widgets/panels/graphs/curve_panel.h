#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/play/play_controller.h"

namespace slimewright {

class CurvePlot;

/// Edits the current slime's pull curve, and shows the session's spheres on it.
class CurvePanel : public Panel {
public:
    CurvePanel(Document& document, PlayController& play);

private:
    void refresh();
    void setCurve(const Value& curve);

    Document& m_document;
    PlayController& m_play;
    CurvePlot* m_plot;
};

} // namespace slimewright
