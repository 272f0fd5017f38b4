#pragma once

#include <slimewright/input.h>

#include <memory>

namespace slimewright {

class FollowCamera;

/// Whichever gamepad is plugged in, at any time. SDL knows the layouts.
class Gamepad {
public:
    struct State {
        double right = 0.0; ///< The left stick or the pad, from -1 to 1.
        double forward = 0.0;
        double lookRight = 0.0; ///< The right stick.
        double lookDown = 0.0;
        Input buttons; ///< Its `paused` is the one that opens the menu.
    };

    Gamepad();
    ~Gamepad();
    Gamepad(const Gamepad&) = delete;
    Gamepad& operator=(const Gamepad&) = delete;

    /// All at rest if there is none.
    State read();

    /// As of the last read.
    [[nodiscard]] bool isConnected() const;

private:
    struct Device;
    std::unique_ptr<Device> m_device;
};

/// Turns the camera by the right stick, for that long.
void lookBy(const Gamepad::State& pad, FollowCamera& camera, double seconds);

/// Adds the gamepad to the keys. Forward is the direction with that yaw.
Input combined(const Input& keys, const Gamepad::State& pad, double yaw);

} // namespace slimewright
