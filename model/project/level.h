#pragma once

#include "model/field/description.h"
#include "model/field/unknown_key.h"

namespace slimewright {

/// Where the player begins, facing the object's -Z.
struct Start {
    bool operator==(const Start&) const = default;
};

struct Box {
    glm::dvec3 size{1.0, 1.0, 1.0}; ///< m
    Colour colour{0xd9a066};

    bool operator==(const Box&) const = default;
};

/// A wedge that rises toward the object's -Z.
struct Ramp {
    glm::dvec3 size{2.0, 1.0, 3.0}; ///< m
    Colour colour{0x8f9bd6};

    bool operator==(const Ramp&) const = default;
};

/// Round bars along the object's X, under a rail.
struct Fence {
    double length = 4.0;   ///< m
    double height = 1.4;   ///< m
    double barSize = 0.06; ///< m across
    double gap = 0.26;     ///< m of clear width
    Colour colour{0xf2eee4};

    bool operator==(const Fence&) const = default;
};

using ObjectShape = std::variant<Start, Box, Ramp, Fence>;

/// One thing in a level. Its position is the middle of its base.
struct LevelObject {
    std::string id; ///< Random, so that two branches never make the same one.
    std::string name;
    glm::dvec3 position{0.0}; ///< m
    glm::dvec3 rotation{0.0}; ///< degrees about Z, then X, then Y
    ObjectShape shape;
    UnknownKeys unknownKeys;

    bool operator==(const LevelObject&) const = default;
};

struct Level {
    double fallHeight = -15.0; ///< m
    std::vector<LevelObject> objects;
    UnknownKeys unknownKeys;

    /// The first Start, or null.
    [[nodiscard]] const LevelObject* start() const;

    bool operator==(const Level&) const = default;
};

/// A kind of level object. The list is in the order of ObjectShape's alternatives.
struct ObjectKind {
    std::string key; ///< As written in files.
    std::string label;
    Description<LevelObject> description;
};

std::span<const ObjectKind> objectKinds();
const ObjectKind& kindOf(const LevelObject& object);

const Description<LevelObject>& describe(const LevelObject& object);
const Description<Level>& describe(const Level& level);

/// A copy with its own values and all of its objects' in range.
Level playableCopyOf(const Level& level);

} // namespace slimewright
