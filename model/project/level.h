#pragma once

#include "model/field/description.h"
#include "model/field/former_names.h"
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

/// Null unless the object is a device.
inline const Device* deviceIn(const LevelObject& object)
{
    return std::get_if<Device>(&object.shape);
}

/// Whether the object is a device of one of those kinds.
template <class... Kinds>
bool isDevice(const LevelObject& object)
{
    const Device* device = deviceIn(object);
    return device != nullptr && device->is<Kinds...>();
}

ObjectTraits traitsOf(const LevelObject& object);

/// That of a rail, a terrain or a stroke. Null for any other object.
const Spline* splineIn(const LevelObject& object);

/// Whether it is of a kind that only stages have.
bool isOfStage(const LevelObject& object);

/// Whether play begins at it, in a level or in a stage.
bool isStart(const LevelObject& object);

/// Whether it has a surface that the slime collides with, in a 3D level.
bool isSolid(const LevelObject& object);

/// Whether the slime clings to it.
bool isHold(const LevelObject& object);

/// Whether it is a part of a handle's volume.
bool isVolume(const LevelObject& object);

struct StageSettings {
    std::string slime;
    bool isIndoors = false;
    Colour sky{0x7cc4f2};

    bool operator==(const StageSettings&) const = default;
};

/// A 3D level, a prefab or a side-view stage. All three are edited in the same way, and no two of
/// them have one key.
struct Level {
    static constexpr double farthest = 100000.0; ///< m from the origin
    double fallHeight = -15.0;                   ///< m
    std::vector<LevelObject> objects;
    bool isPrefab = false;
    bool isStage = false; ///< Its file's folder tells. A stage lies in the plane of X and Y.
    StageSettings stage;
    UnknownKeys unknownKeys;
    FormerNames formerNames;

    [[nodiscard]] std::optional<std::size_t> indexOf(const std::string& id) const;

    /// Whether the object is of a kind that this can have.
    [[nodiscard]] bool takes(const LevelObject& object) const;

    /// The first start, or null.
    [[nodiscard]] const LevelObject* start() const;

    bool operator==(const Level&) const = default;
};

/// A kind of level object. The list is in the order of ObjectShape's alternatives, with one for
/// each of a Device's.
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
