#pragma once

#include "model/edit/record_edits.h"
#include "model/edit/transform.h"

#include <set>
#include <unordered_set>

namespace slimewright {

using Ids = std::set<std::string>;

/// Changes to a level, and the objects that they leave selected.
struct ObjectEdit {
    Changes changes;
    Ids selected;
};

/// The ids with those of all that is in them: a group's members, a handle's volumes and a switch's
/// wires.
Ids withContents(const Level& level, Ids ids);

/// The objects with those ids, in the level's order.
std::vector<LevelObject> objectsWith(const Level& level, const Ids& ids);

/// The changes that make one state of an object another.
Changes changesTo(const std::string& level, const LevelObject& before, const LevelObject& after);

/// Adds objects under new ids, with names that no other has. Their references to each other follow,
/// and those to objects that the level lacks are dropped. So are objects that it cannot have.
ObjectEdit addObjects(const Project& project, const std::string& level,
                      std::vector<LevelObject> objects);

/// Transforms the objects and their contents as one, about the middle of their base.
Changes transformObjects(const Project& project, const std::string& level, const Ids& ids,
                         Transform transform);

ObjectEdit removeObjects(const Project& project, const std::string& level, const Ids& ids);
ObjectEdit groupObjects(const Project& project, const std::string& level, const Ids& ids);

/// Dissolves the groups among the objects, and replaces placed prefabs by groups of their objects.
ObjectEdit ungroupObjects(const Project& project, const std::string& level, const Ids& ids);

/// Moves the objects into a new prefab, and places that where they were. A stage has none, and is
/// left as it is.
ObjectEdit makePrefab(const Project& project, const std::string& level, const Ids& ids);

/// Without the objects that are hidden, or are in something that is.
Level withoutHidden(Level level);

/// Gives each a new id, and keeps their links to each other and to the `others`. Any other link is
/// cleared.
void renewIds(std::span<LevelObject> objects, const std::unordered_set<std::string>& others);

} // namespace slimewright
