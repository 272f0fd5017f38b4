#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/play/sessions.h"

namespace slimewright {

class CurvePlot;

/// Edits the current slime's pull curve, and shows the session's spheres on it.
class CurvePanel : public Panel {
public:
    CurvePanel(Document& document, Sessions& sessions);

private:
    void refresh();
    void setCurve(const Value& curve);

    Document& m_document;
    Sessions& m_sessions;
    CurvePlot* m_plot;
};

} // namespace slimewright
