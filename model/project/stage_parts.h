#pragma once

#include "model/field/colour.h"
#include "model/project/kind_traits.h"

#include <glm/vec2.hpp>

#include <variant>

namespace slimewright {

// The things of a stage other than its ground. Each stands on the middle of its base, and whatever
// aims or slides does so along its own up.

/// Where the player begins. Turned upside down, it begins with gravity flipped.
struct Entrance {
    static constexpr DeviceTraits traits{DeviceRole::Marker, Presence::Passable, Mounting::Upright};

    bool operator==(const Entrance&) const = default;
};

struct Checkpoint {
    static constexpr DeviceTraits traits{DeviceRole::Marker, Presence::Passable, Mounting::Upright};

    bool operator==(const Checkpoint&) const = default;
};

struct Exit {
    static constexpr DeviceTraits traits{DeviceRole::Marker, Presence::Passable, Mounting::Upright};

    bool operator==(const Exit&) const = default;
};

/// A loose box. It slides and falls, and never turns.
struct Crate {
    static constexpr DeviceTraits traits{DeviceRole::Loose, Presence::Block, Mounting::Unturned};

    double mass = 4.0; ///< kg

    bool operator==(const Crate&) const = default;
};

/// It is open while it is on.
struct Door {
    static constexpr DeviceTraits traits{DeviceRole::Mover, Presence::Block, Mounting::Upright};

    double speed = 3.0; ///< m/s

    bool operator==(const Door&) const = default;
};

/// It goes to and fro while it is on, and otherwise goes home.
struct Platform {
    static constexpr DeviceTraits traits{DeviceRole::Mover, Presence::Block, Mounting::Floating};

    glm::dvec2 travel{4.0, 0.0}; ///< m, along the stage's axes
    double speed = 1.5;          ///< m/s
    double pause = 1.0;          ///< s

    bool operator==(const Platform&) const = default;
};

struct Button {
    static constexpr DeviceTraits traits{DeviceRole::Switch, Presence::Block, Mounting::Flat};

    bool stays = true;

    bool operator==(const Button&) const = default;
};

struct WeightedButton {
    static constexpr DeviceTraits traits{DeviceRole::Switch, Presence::Block, Mounting::Flat};

    double threshold = 3.0; ///< kg
    bool stays = false;

    bool operator==(const WeightedButton&) const = default;
};

/// Each fresh touch throws it the other way.
struct Lever {
    static constexpr DeviceTraits traits{DeviceRole::Switch, Presence::Passable, Mounting::Flat};

    bool operator==(const Lever&) const = default;
};

struct Timer {
    static constexpr DeviceTraits traits{DeviceRole::Switch, Presence::Passable, Mounting::Upright};

    double time = 5.0; ///< s
    bool repeats = false;

    bool operator==(const Timer&) const = default;
};

struct Spikes {
    static constexpr DeviceTraits traits{DeviceRole::Hazard, Presence::Passable, Mounting::Flat};

    bool operator==(const Spikes&) const = default;
};

struct Laser {
    static constexpr DeviceTraits traits{DeviceRole::Hazard, Presence::Passable, Mounting::Flat};

    double reach = 12.0;  ///< m
    double onTime = 1.0;  ///< s
    double offTime = 0.0; ///< s
    double delay = 0.0;   ///< s

    bool operator==(const Laser&) const = default;
};

struct Turret {
    static constexpr DeviceTraits traits{DeviceRole::Hazard, Presence::Passable, Mounting::Flat};

    double reach = 10.0;      ///< m
    double interval = 2.0;    ///< s
    double bulletSpeed = 5.0; ///< m/s
    bool aims = false;

    bool operator==(const Turret&) const = default;
};

struct SecurityCamera {
    static constexpr DeviceTraits traits{DeviceRole::Hazard, Presence::Passable, Mounting::Flat};

    double reach = 7.0;     ///< m
    double cone = 30.0;     ///< degrees
    double sweep = 40.0;    ///< degrees to each side
    double period = 6.0;    ///< s
    double alarmTime = 0.5; ///< s

    bool operator==(const SecurityCamera&) const = default;
};

/// It shows the object's name, and is only to be looked at.
struct Sign {
    static constexpr DeviceTraits traits{DeviceRole::Scenery, Presence::Passable,
                                         Mounting::Floating};

    bool operator==(const Sign&) const = default;
};

struct Lamp {
    static constexpr DeviceTraits traits{DeviceRole::Scenery, Presence::Passable, Mounting::Flat};

    double reach = 4.0; ///< m
    Colour colour{0xffe9b0};

    bool operator==(const Lamp&) const = default;
};

struct Tree {
    static constexpr DeviceTraits traits{DeviceRole::Scenery, Presence::Passable,
                                         Mounting::Upright};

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
    static constexpr ObjectTraits traits{ObjectRole::Stage, Placing::NotOffered};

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

    [[nodiscard]] DeviceTraits partTraits() const;
    [[nodiscard]] DeviceRole role() const { return partTraits().role; }

    [[nodiscard]] bool isSwitch() const { return role() == DeviceRole::Switch; }
    [[nodiscard]] bool isHazard() const { return role() == DeviceRole::Hazard; }
    [[nodiscard]] bool takesWires() const { return isHazard() || role() == DeviceRole::Mover; }
    [[nodiscard]] bool isBlock() const { return partTraits().presence == Presence::Block; }
    [[nodiscard]] bool isScenery() const { return role() == DeviceRole::Scenery; }

    bool operator==(const Device&) const = default;
};

} // namespace slimewright
