#include "model/exchange/export_target.h"

#include "model/check/check_project.h"
#include "model/exchange/dungeon/tiled_export.h"
#include "model/exchange/engine/gltf_export.h"
#include "model/exchange/engine/godot_export.h"
#include "model/exchange/engine/unity_export.h"
#include "model/exchange/engine/unreal_export.h"
#include "model/exchange/runtime_export.h"
#include "model/exchange/shape/web_export.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace slimewright {
namespace {

template <class Make>
auto withoutFilms(Make make)
{
    return [make](const Project& project, const SlimeFilms& /*films*/) -> Result<Files> {
        return make(project);
    };
}

} // namespace

std::span<const ExportTarget> exportTargets()
{
    static const std::vector<ExportTarget> targets = {
        {.key = "runtime",
         .label = "Slimewright runtime",
         .contents = "The checked game data, with meshes, icons, hint pictures and JSON Schemas. A "
                     "game loads it with Slimewright::runtime.",
         .proof = "Played by the reference game, to the same hash as in the editor.",
         .hasPictures = true,
         .makeFiles = withoutFilms(runtimeFilesOf)},
        {.key = "godot",
         .label = "Godot",
         .contents = "A scene for each level and stage, with collision, paths and areas, and the "
                     "tables as JSON.",
         .proof = "Run in Godot 3.2. Not run in Godot 4.",
         .hasPictures = true,
         .omitsDungeons = true,
         .makeFiles = withoutFilms(godotFilesOf)},
        {.key = "unity",
         .label = "Unity",
         .contents =
             "Tables, levels, stages and rings as JSON for JsonUtility, their C# classes, and a "
             "script that builds the spring ring.",
         .proof = "Compiled and loaded under Mono. Not run in Unity.",
         .hasPictures = true,
         .omitsDungeons = true,
         .makeFiles = withoutFilms(unityFilesOf)},
        {.key = "unreal",
         .label = "Unreal",
         .contents = "DataTables as CSV and JSON, with a header of their row structs. Levels are "
                     "in centimetres, with Z up.",
         .proof = "Read back by our own importer, and held to Unreal's documented rules. Not run "
                  "in Unreal.",
         .hasPictures = true,
         .omitsStages = true,
         .omitsDungeons = true,
         .makeFiles = withoutFilms(unrealFilesOf)},
        {.key = "gltf",
         .label = "glTF",
         .contents = "A GLB for each level, with our data in its extras, and one for each replay, "
                     "with the slime as an animation.",
         .proof = "Passed by Khronos's validator, and read by assimp.",
         .hasFilms = true,
         .omitsStages = true,
         .omitsDungeons = true,
         .makeFiles = gltfFilesOf},
        {.key = "tiled",
         .label = "Tiled",
         .contents =
             "For each dungeon, a map of each room with its doors, enemies and puzzle, the "
             "tileset, and the room graph. It is the pinned dungeon, or else that of seed 1.",
         .proof = "Loaded by Phaser 3, in Chromium.",
         .makeFiles = withoutFilms(tiledFilesOf)},
        {.key = "svg",
         .label = "Shapes for the web",
         .contents = "Each shape as SVG, all of them as JSON, the JavaScript module that draws and "
                     "breeds them, and a page to try them on.",
         .proof = "The module is run under Node, and agrees with the editor.",
         .makeFiles = withoutFilms(webFilesOf)},
    };
    return targets;
}

Result<const ExportTarget*> exportTargetNamed(const std::string& key)
{
    std::vector<std::string> known;
    for (const ExportTarget& target : exportTargets()) {
        if (target.key == key) {
            return &target;
        }
        known.push_back(target.key);
    }
    return Error{.cause = fmt::format("There is no target \"{}\".", key),
                 .cure = suggestChoice(key, known)};
}

std::vector<std::string> omissionsOf(const Project& project, const ExportTarget& target)
{
    std::vector<std::string> warnings;
    const auto warnOf = [&](const char* places, const std::vector<std::string>& keys) {
        if (!keys.empty()) {
            warnings.push_back(fmt::format("The {} export leaves out the {}: {}.", target.label,
                                           places, fmt::join(keys, ", ")));
        }
    };
    if (target.omitsStages) {
        warnOf("stages", stageKeys(project));
    }
    if (target.omitsDungeons) {
        warnOf("dungeons", assetKeys(project, AssetKind::Dungeon));
    }
    return warnings;
}

Result<std::vector<std::string>> exportProject(const Project& project, const ExportTarget& target,
                                               const std::filesystem::path& folder,
                                               const ExportExtras& extras, HandEdits edits)
{
    if (const Result<> sound = requireNoErrors(checkProject(project)); !sound) {
        return sound.error();
    }
    Result<Files> files = target.makeFiles(project, extras.films);
    if (!files) {
        return files.error();
    }
    files->insert(extras.pictures.begin(), extras.pictures.end());
    return writeExport(folder, target.key, std::move(*files), extras.untaken, edits);
}

} // namespace slimewright
