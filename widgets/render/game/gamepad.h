#pragma once

#include <slimewright/input.h>

#include <memory>
#include <utility>

namespace slimewright {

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

/// How far the right stick turns the camera in that time: radians to the left, and downward.
std::pair<double, double> turnOf(const Gamepad::State& pad, double seconds);

/// Adds the gamepad to the keys. Forward is the direction with that yaw.
Input combined(const Input& keys, const Gamepad::State& pad, double yaw);

} // namespace slimewright
