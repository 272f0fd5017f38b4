#pragma once

#include "widgets/controls/panel.h"
#include "widgets/session/play_session.h"

namespace slimewright {

class CurvePlot;

/// Edits the current slime's pull curve, and shows the session's spheres on it.
class CurvePanel : public Panel {
public:
    CurvePanel(Document& document, PlaySession& session);

private:
    void refresh();
    void setCurve(const Value& curve);

    Document& m_document;
    CurvePlot* m_plot;
};

} // namespace slimewright
