#pragma once

#include "model/project/level.h"
#include "model/project/manifest.h"
#include "model/project/mesh_asset.h"
#include "model/project/replay.h"
#include "model/project/swarm_slime.h"

#include <slimewright/result.h>

#include <map>
#include <tuple>

namespace slimewright {

/// Assets by key. A key is also the name of the asset's file.
template <class Asset>
using Assets = std::map<std::string, Asset>;

/// Everything that a project folder holds, as plain values.
struct Project {
    Manifest manifest;
    Assets<SwarmSlime> slimes;
    Assets<Level> levels;
    Assets<Replay> replays;
    Assets<MeshAsset> meshes;

    bool operator==(const Project&) const = default;
};

/// The sorts of file in a project. There is one Manifest, and any number of the others.
enum class AssetKind { Manifest, Slime, Level, Replay, Mesh };

inline constexpr std::array collectionKinds = {AssetKind::Slime, AssetKind::Level,
                                               AssetKind::Replay, AssetKind::Mesh};

/// Calls `visit(kind, assets)` for each collection of a project, const or not.
template <class AnyProject, class Visit>
void forEachCollection(AnyProject& project, const Visit& visit)
{
    visit(AssetKind::Slime, project.slimes);
    visit(AssetKind::Level, project.levels);
    visit(AssetKind::Replay, project.replays);
    visit(AssetKind::Mesh, project.meshes);
}

template <class Asset>
const Assets<Asset>& collectionOf(const Project& project)
{
    return std::get<const Assets<Asset>&>(
        std::tie(project.slimes, project.levels, project.replays, project.meshes));
}

/// Such as "level". It is also what a Field's `refersTo` holds.
std::string nounOf(AssetKind kind);

/// Such as "levels".
std::string folderOf(AssetKind kind);

/// The asset's file, relative to the project's folder.
std::string fileOf(AssetKind kind, const std::string& key);

std::vector<std::string> assetKeys(const Project& project, AssetKind kind);

/// The kind of asset that the field names, if it names one.
std::optional<AssetKind> kindReferredToBy(const Field& field);

/// Succeeds if the project has that asset, and otherwise says what it has.
Result<> requireAsset(const Project& project, AssetKind kind, const std::string& key);

} // namespace slimewright
