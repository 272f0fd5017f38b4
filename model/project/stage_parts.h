#pragma once

#include "model/field/colour.h"

#include <glm/vec2.hpp>

#include <variant>

namespace slimewright {

// The things of a stage other than its ground. Each stands on the middle of its base, and whatever
// aims or slides does so along its own up.

/// Where the player begins. Turned upside down, it begins with gravity flipped.
struct Entrance {
    bool operator==(const Entrance&) const = default;
};

struct Checkpoint {
    bool operator==(const Checkpoint&) const = default;
};

struct Exit {
    bool operator==(const Exit&) const = default;
};

/// A loose box. It slides and falls, and never turns.
struct Crate {
    double mass = 4.0; ///< kg

    bool operator==(const Crate&) const = default;
};

/// It is open while it is on.
struct Door {
    double speed = 3.0; ///< m/s

    bool operator==(const Door&) const = default;
};

/// It goes to and fro while it is on, and otherwise goes home.
struct Platform {
    glm::dvec2 travel{4.0, 0.0}; ///< m, along the stage's axes
    double speed = 1.5;          ///< m/s
    double pause = 1.0;          ///< s

    bool operator==(const Platform&) const = default;
};

struct Button {
    bool stays = true;

    bool operator==(const Button&) const = default;
};

struct WeightedButton {
    double threshold = 3.0; ///< kg
    bool stays = false;

    bool operator==(const WeightedButton&) const = default;
};

/// Each fresh touch throws it the other way.
struct Lever {
    bool operator==(const Lever&) const = default;
};

struct Timer {
    double time = 5.0; ///< s
    bool repeats = false;

    bool operator==(const Timer&) const = default;
};

struct Spikes {
    bool operator==(const Spikes&) const = default;
};

struct Laser {
    double reach = 12.0;  ///< m
    double onTime = 1.0;  ///< s
    double offTime = 0.0; ///< s
    double delay = 0.0;   ///< s

    bool operator==(const Laser&) const = default;
};

struct Turret {
    double reach = 10.0;      ///< m
    double interval = 2.0;    ///< s
    double bulletSpeed = 5.0; ///< m/s
    bool aims = false;

    bool operator==(const Turret&) const = default;
};

struct SecurityCamera {
    double reach = 7.0;     ///< m
    double cone = 30.0;     ///< degrees
    double sweep = 40.0;    ///< degrees to each side
    double period = 6.0;    ///< s
    double alarmTime = 0.5; ///< s

    bool operator==(const SecurityCamera&) const = default;
};

/// It shows the object's name, and is only to be looked at.
struct Sign {
    bool operator==(const Sign&) const = default;
};

struct Lamp {
    double reach = 4.0; ///< m
    Colour colour{0xffe9b0};

    bool operator==(const Lamp&) const = default;
};

struct Tree {
    Colour colour{0x4fae5a};

    bool operator==(const Tree&) const = default;
};

/// What a switch can be wired to has this.
struct Power {
    bool isOn = true;      ///< As it rests. Its switches turn it the other way.
    bool needsAll = false; ///< Or else any one of them does.

    bool operator==(const Power&) const = default;
};

struct Device {
    using Part =
        std::variant<Entrance, Checkpoint, Exit, Crate, Door, Platform, Button, WeightedButton,
                     Lever, Timer, Spikes, Laser, Turret, SecurityCamera, Sign, Lamp, Tree>;

    Part part;
    glm::dvec2 size{1.0}; ///< m. Only some kinds let it be changed.
    Power power;

    template <class... Kinds>
    [[nodiscard]] bool is() const
    {
        return (std::holds_alternative<Kinds>(part) || ...);
    }

    [[nodiscard]] bool isSwitch() const { return is<Button, WeightedButton, Lever, Timer>(); }
    [[nodiscard]] bool isHazard() const { return is<Spikes, Laser, Turret, SecurityCamera>(); }
    [[nodiscard]] bool takesWires() const { return isHazard() || is<Door, Platform>(); }
    [[nodiscard]] bool isBlock() const
    {
        return is<Crate, Door, Platform, Button, WeightedButton>();
    }
    [[nodiscard]] bool isScenery() const { return is<Sign, Lamp, Tree>(); }

    bool operator==(const Device&) const = default;
};

} // namespace slimewright
