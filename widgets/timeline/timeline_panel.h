#pragma once

#include "widgets/controls/panel.h"
#include "widgets/session/sessions.h"

namespace slimewright {

/// The timeline of whatever is played, and the button that records.
class TimelinePanel : public Panel {
public:
    explicit TimelinePanel(Sessions& sessions);
};

} // namespace slimewright
