#pragma once

namespace slimewright {

// Each kind of object declares its traits beside its members. A visitor may give one case to all
// the kinds of a role, or to all the kinds without it, but never to every kind that is left over.

/// The palette lists the kinds in this order.
enum class ObjectRole {
    Solid,     ///< The slime collides with it.
    Hold,      ///< The slime clings to it.
    Marker,    ///< It is where something is, and the slime passes through it.
    Volume,    ///< It is a part of the space that a handle moves in.
    Container, ///< It stands for other objects.
    Stage      ///< Only stages have it.
};

/// How the palette of a 3D level puts a new object down.
enum class Placing {
    Unturned,
    FacingAway,   ///< Its -Z points away from the camera.
    FacingCamera, ///< Its -Z points toward the camera.
    NotOffered    ///< It needs an asset or other objects, or it belongs to a stage.
};

struct ObjectTraits {
    constexpr ObjectTraits(ObjectRole role, Placing placing)
        : role(role)
        , placing(placing)
    {
    }

    ObjectRole role;
    Placing placing;
};

enum class DeviceRole {
    Marker, ///< Play begins, is saved or ends at it.
    Loose,  ///< It falls, and can be pushed.
    Mover,  ///< It drives itself, and takes wires.
    Switch,
    Hazard, ///< It kills, and takes wires.
    Scenery
};

/// Whether a device is in the way of the slime and of crates.
enum class Presence { Block, Passable };

/// How the editor rests a device on the ground near it.
enum class Mounting {
    Upright,  ///< It stands on a floor, or hangs upside down from a ceiling.
    Flat,     ///< It lies against any surface.
    Unturned, ///< It stands on a floor, and has no angle.
    Floating  ///< It ignores the ground.
};

struct DeviceTraits {
    constexpr DeviceTraits(DeviceRole role, Presence presence, Mounting mounting)
        : role(role)
        , presence(presence)
        , mounting(mounting)
    {
    }

    DeviceRole role;
    Presence presence;
    Mounting mounting;
};

/// A kind of object or of device that has one of those roles.
template <class Kind, auto... Roles>
concept HasRole = ((Kind::traits.role == Roles) || ...);

/// One that has none of them. A kind that declares no traits is neither.
template <class Kind, auto... Roles>
concept LacksRole = ((Kind::traits.role != Roles) && ...);

} // namespace slimewright
