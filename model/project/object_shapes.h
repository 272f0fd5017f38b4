#pragma once

#include "model/field/colour.h"
#include "model/field/spline_point.h"
#include "model/project/kind_traits.h"
#include "model/project/stage_parts.h"

#include <concepts>
#include <string>
#include <variant>

namespace slimewright {

/// Where the player begins, facing the object's -Z.
struct Start {
    static constexpr ObjectTraits traits{ObjectRole::Marker, Placing::FacingAway};

    bool operator==(const Start&) const = default;
};

struct Box {
    static constexpr ObjectTraits traits{ObjectRole::Solid, Placing::Unturned};

    glm::dvec3 size{1.0, 1.0, 1.0}; ///< m
    Colour colour{0xd9a066};
    bool isClimbable = false;

    bool operator==(const Box&) const = default;
};

/// A wedge that rises toward the object's -Z.
struct Ramp {
    static constexpr ObjectTraits traits{ObjectRole::Solid, Placing::FacingAway};

    glm::dvec3 size{2.0, 1.0, 3.0}; ///< m
    Colour colour{0x8f9bd6};
    bool isClimbable = false;

    bool operator==(const Ramp&) const = default;
};

struct Cylinder {
    static constexpr ObjectTraits traits{ObjectRole::Solid, Placing::Unturned};

    double radius = 0.6; ///< m
    double height = 2.0; ///< m
    Colour colour{0x8fc7c0};
    bool isClimbable = false;

    bool operator==(const Cylinder&) const = default;
};

/// Round bars along the object's X, under a rail.
struct Fence {
    static constexpr ObjectTraits traits{ObjectRole::Solid, Placing::FacingAway};

    double length = 4.0;   ///< m
    double height = 1.4;   ///< m
    double barSize = 0.06; ///< m across
    double gap = 0.26;     ///< m of clear width
    Colour colour{0xf2eee4};
    bool isClimbable = false;

    bool operator==(const Fence&) const = default;
};

/// One of the project's meshes, as both look and collision.
struct PlacedMesh {
    static constexpr ObjectTraits traits{ObjectRole::Solid, Placing::NotOffered};

    std::string mesh;
    glm::dvec3 scale{1.0};
    Colour colour{0xffffff}; ///< It multiplies the mesh's own colours.
    bool isClimbable = false;

    bool operator==(const PlacedMesh&) const = default;
};

/// A place that the slime clings to.
struct AttachPoint {
    static constexpr ObjectTraits traits{ObjectRole::Hold, Placing::Unturned};

    double radius = 0.6; ///< m

    bool operator==(const AttachPoint&) const = default;
};

/// A rail that the slime clings to and travels along. Its points are in the object's own space.
struct Spline {
    static constexpr ObjectTraits traits{ObjectRole::Hold, Placing::Unturned};

    SplinePoints points{{}}; ///< At least one.
    bool isClosed = false;
    double radius = 0.6; ///< m
    double speed = 3.0;  ///< m/s

    bool operator==(const Spline&) const = default;
};

/// An attach point that the player moves over a wall. The objects that have it as their parent
/// make up the volume that it moves in.
struct Handle {
    static constexpr ObjectTraits traits{ObjectRole::Hold, Placing::FacingAway};

    std::string wall;    ///< An object's id.
    double radius = 0.6; ///< m
    double speed = 2.0;  ///< m/s
    bool returns = true;

    bool operator==(const Handle&) const = default;
};

struct VolumeBox {
    static constexpr ObjectTraits traits{ObjectRole::Volume, Placing::NotOffered};

    glm::dvec3 size{2.0, 2.0, 0.8}; ///< m

    bool operator==(const VolumeBox&) const = default;
};

struct VolumeSphere {
    static constexpr ObjectTraits traits{ObjectRole::Volume, Placing::NotOffered};

    double radius = 1.0; ///< m

    bool operator==(const VolumeSphere&) const = default;
};

/// It is nothing in itself, and has no place. The objects that have it as their parent are
/// selected and moved as one.
struct Group {
    static constexpr ObjectTraits traits{ObjectRole::Container, Placing::NotOffered};

    bool operator==(const Group&) const = default;
};

/// The objects of a prefab, placed as one.
struct PlacedPrefab {
    static constexpr ObjectTraits traits{ObjectRole::Container, Placing::NotOffered};

    std::string prefab;

    bool operator==(const PlacedPrefab&) const = default;
};

/// One instance of a type of item, which lies here until it is picked up.
struct PlacedItem {
    static constexpr ObjectTraits traits{ObjectRole::Marker, Placing::NotOffered};

    std::string item;

    bool operator==(const PlacedItem&) const = default;
};

/// Somebody who asks for things. Requests know it by the object's name.
struct Requester {
    static constexpr ObjectTraits traits{ObjectRole::Marker, Placing::FacingCamera};

    double radius = 2.5; ///< m
    Colour colour{0x7a86e0};

    bool operator==(const Requester&) const = default;
};

/// Where a unique item's hint picture is taken from. It looks along the object's -Z.
struct HintCamera {
    static constexpr ObjectTraits traits{ObjectRole::Marker, Placing::FacingAway};

    std::string item;
    double fieldOfView = 45.0; ///< degrees

    bool operator==(const HintCamera&) const = default;
};

/// What a piece of a stage's ground is made of.
struct Soil {
    Colour colour{0x66748c};
    Colour topColour{0xb9c7db};
    bool isSoft = false;
    bool isBackdrop = false;

    bool operator==(const Soil&) const = default;
};

/// A piece of a stage's ground.
struct Terrain {
    static constexpr ObjectTraits traits{ObjectRole::Stage, Placing::NotOffered};

    Spline outline{.isClosed = true};
    Soil soil;

    bool operator==(const Terrain&) const = default;
};

/// The trail of a round brush, which digs or raises the soft ground that is there before it.
struct Stroke {
    static constexpr ObjectTraits traits{ObjectRole::Stage, Placing::NotOffered};

    Spline path;
    bool raises = false;

    bool operator==(const Stroke&) const = default;
};

/// It runs from the switch that is its parent, and has no place of its own.
struct Wire {
    static constexpr ObjectTraits traits{ObjectRole::Stage, Placing::NotOffered};

    std::string target; ///< An object's id.

    bool operator==(const Wire&) const = default;
};

/// Device must stay the last. Levels and stages both have groups.
using ObjectShape = std::variant<Start, Box, Ramp, Cylinder, Fence, PlacedMesh, AttachPoint, Spline,
                                 Handle, VolumeBox, VolumeSphere, Group, PlacedPrefab, PlacedItem,
                                 Requester, HintCamera, Terrain, Stroke, Wire, Device>;

/// A solid that is built of a few convex pieces, which its own members decide. Its collision,
/// figure, bounds and exports all come from those pieces.
template <class Shape>
concept PrimitiveSolid = HasRole<Shape, ObjectRole::Solid> && !std::same_as<Shape, PlacedMesh>;

} // namespace slimewright
