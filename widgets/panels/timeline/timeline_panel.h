#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/play/play_controller.h"

namespace slimewright {

/// The timeline of whatever is played, and the button that records.
class TimelinePanel : public Panel {
public:
    explicit TimelinePanel(PlayController& play);
};

} // namespace slimewright
