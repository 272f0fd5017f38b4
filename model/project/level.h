#pragma once

#include "model/field/description.h"
#include "model/field/unknown_key.h"
#include "model/project/object_shapes.h"

namespace slimewright {

/// One thing in a level. Its position is the middle of its base.
struct LevelObject {
    std::string id; ///< Random, so that two branches never make the same one.
    std::string name;
    glm::dvec3 position{0.0}; ///< m
    glm::dvec3 rotation{0.0}; ///< degrees about Z, then X, then Y
    ObjectShape shape;
    std::string parent; ///< The id of its group or handle. Its own place is still in the world.
    bool isHidden = false;
    bool isLocked = false;
    UnknownKeys unknownKeys;

    bool operator==(const LevelObject&) const = default;
};

template <class Shape>
bool is(const LevelObject& object)
{
    return std::holds_alternative<Shape>(object.shape);
}

/// Whether it has a surface that the slime collides with.
bool isSolid(const LevelObject& object);

/// Whether it is a part of a handle's volume.
bool isVolume(const LevelObject& object);

/// A level, or a prefab, which is edited in the same way.
struct Level {
    static constexpr double farthest = 100000.0; ///< m from the origin
    double fallHeight = -15.0;                   ///< m
    std::vector<LevelObject> objects;
    bool isPrefab = false;
    UnknownKeys unknownKeys;

    [[nodiscard]] std::optional<std::size_t> indexOf(const std::string& id) const;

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

} // namespace slimewright
