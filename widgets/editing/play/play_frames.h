#pragma once

#include "physics/session/session.h"
#include "widgets/editing/play/play_controller.h"
#include "widgets/editing/play/play_history.h"

namespace slimewright {

// What the editor is playing, for a widget that shows one mode. In any other mode a frame is an
// empty one, and a simulation is null.

template <class Frame>
const Frame& asFrame(const SessionFrame& frame)
{
    static const Frame none;
    const Frame* own = std::get_if<Frame>(&frame);
    return own != nullptr ? *own : none;
}

/// The frame of the tick on show.
template <class Frame>
const Frame& shownFrame(const PlayController& play)
{
    return asFrame<Frame>(play.history().shown());
}

/// The frame of the last tick that has been run.
template <class Frame>
const Frame& latestFrame(const PlayController& play)
{
    return asFrame<Frame>(play.history().latest());
}

/// A frame between the last two that were shown, as far on as the clock has come.
template <class Frame>
Frame smoothFrame(const PlayController& play)
{
    SessionFrame frame = play.history().shown(play.blend());
    Frame* own = std::get_if<Frame>(&frame);
    return own != nullptr ? std::move(*own) : Frame();
}

template <class Simulation>
const Simulation* simulationOf(const PlayController& play)
{
    return play.session() != nullptr ? play.session()->as<Simulation>() : nullptr;
}

} // namespace slimewright
