#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/play/play_controller.h"

namespace slimewright {

/// The timeline of whatever is played, with the buttons that record and that keep a scenario.
class TimelinePanel : public Panel {
public:
    TimelinePanel(Document& document, PlayController& play);
};

} // namespace slimewright
