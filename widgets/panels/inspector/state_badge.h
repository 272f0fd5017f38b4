#pragma once

#include "widgets/editing/play/play_controller.h"

#include <QWidget>

namespace slimewright {

/// Goes beside a state's overrides. It marks the state while the slime is in it, and has a button
/// that holds the slime there.
class StateBadge : public QWidget {
public:
    StateBadge(PlayController& play, SlimeState state);
};

} // namespace slimewright
