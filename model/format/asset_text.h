#pragma once

#include "model/project/project.h"

namespace slimewright {

/// The version of the project format that this release writes, and the newest that it reads.
inline constexpr int currentFormatVersion = 2;

/// The canonical text of each sort of file.
std::string textOf(const Manifest& manifest);
std::string textOf(const Slime& slime);
std::string textOf(const Level& level);
std::string textOf(const Replay& replay);
std::string textOf(const MeshAsset& mesh);
std::string textOf(const KeptGoal& goal);
std::string textOf(const KeptScenario& scenario);
std::string textOf(const Table& table);
std::string textOf(const Picture& picture);
std::string textOf(const ShapeDesign& design);
std::string textOf(const Dungeon& dungeon);
std::string textOf(const Puzzle& puzzle);

/// Reads one of those. An error gives the place, and leaves the file for the caller to name. A
/// table or a level is read as one of the kind of `defaults`.
template <class Asset>
Result<Asset> parseAsset(std::string_view text, const Asset& defaults = {});

/// Refuses a manifest from a later release. One that cannot be read at all passes.
Result<> refuseNewerFormat(std::string_view manifestText);

} // namespace slimewright
