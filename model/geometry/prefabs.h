#pragma once

#include "model/project/project.h"

namespace slimewright {

/// Prefabs within prefabs multiply, so a small file could otherwise ask for any amount of memory.
inline constexpr std::size_t mostExpandedObjects = 200'000;

/// The object as it is played: with its values in range and, if it is a placed prefab, replaced by
/// that prefab's objects. A prefab that is missing, or within itself, stays as it is.
std::vector<LevelObject> expanded(const LevelObject& object, const Assets<Level>& levels);

/// The same for every object of a level.
Level expanded(const Level& level, const Assets<Level>& levels);

/// The objects of a placed prefab, where they stand, with ids under its own. Prefabs among them
/// stay whole.
std::vector<LevelObject> contentsOf(const LevelObject& placed, const Level& prefab);

/// Whether the level holds that prefab, however deep down, or is it.
bool usesPrefab(const std::string& level, const std::string& prefab, const Assets<Level>& levels);

} // namespace slimewright
