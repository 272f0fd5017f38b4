#pragma once

#include "model/exchange/engine/data_layout.h"
#include "model/exchange/engine/engine_space.h"
#include "model/project/project.h"

namespace slimewright {

/// How an engine describes the curve at a spline's point.
enum class TangentStyle {
    Offsets, ///< From the point to each of its Bézier handles.
    Hermite  ///< The curve's derivative as it arrives and as it leaves.
};

/// A row for each level as it is played, with its prefabs expanded and everything in the world.
DataTable levelTableOf(const Project& project, const EngineSpace& space, TangentStyle tangents);

/// An object as the project's files have it, but with every handle of a spline worked out.
EngineJson recordOf(LevelObject object);

/// Where an export has that mesh.
std::string meshFileOf(const std::string& mesh);

inline constexpr auto ownKeysHelp = "The game's own keys on the object, as JSON, or empty.";

std::string ownKeysOf(const LevelObject& object);

} // namespace slimewright
