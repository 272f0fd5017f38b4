#pragma once

#include "widgets/controls/panel.h"
#include "widgets/session/play_session.h"

namespace slimewright {

/// The timeline of whatever is played, and the button that records.
class TimelinePanel : public Panel {
public:
    explicit TimelinePanel(PlaySession& session);
};

} // namespace slimewright
