#include "model/exchange/engine/gltf_export.h"

#include "model/exchange/engine/engine_levels.h"
#include "model/exchange/engine/glb_file.h"
#include "model/exchange/engine/group_tree.h"
#include "model/format/record_json.h"
#include "model/format/table_json.h"
#include "model/geometry/prefabs.h"

#include <slimewright/file_name.h>

namespace slimewright {
namespace {

using Json = GlbFile::Json;

/// About the object's own origin.
Figure ownFigureOf(const LevelObject& object, const Project& project)
{
    const Table& items = project.table(TableKind::Items);
    const auto* placed = std::get_if<PlacedItem>(&object.shape);
    if (const std::optional<std::size_t> row =
            placed != nullptr ? items.indexOf(placed->item) : std::nullopt) {
        const ItemType& type = items.rows[*row].item();
        Figure ball = figureOfBall(0.5 * type.size, type.colour);
        for (FigureVertex& vertex : ball.vertices) {
            vertex.position.y += static_cast<float>(0.5 * type.size);
        }
        return ball;
    }
    return figureOf(std::array{LevelObject{.shape = object.shape}}, project.meshes);
}

Json nodeOf(const LevelObject& object, const Project& project, GlbFile& file)
{
    const glm::dquat turn = glm::normalize(glm::quat_cast(axesOf(object)));
    Json node = {{"name", object.name.empty() ? kindOf(object).label : object.name},
                 {"translation", jsonOfValue(object.position)},
                 {"rotation", {turn.x, turn.y, turn.z, turn.w}}};
    if (const Figure figure = ownFigureOf(object, project); !figure.indices.empty()) {
        node["mesh"] = file.addMesh(figure);
    }
    if (const auto* camera = std::get_if<HintCamera>(&object.shape)) {
        node["camera"] = file.addCamera(camera->fieldOfView);
    }
    node["extras"]["slimewright"] = recordOf(object);
    return node;
}

/// Adds the objects of a group, and lists them in its node, or with none in the scene.
void addContents(const GroupTree& tree, const std::string& group, Json& owner,
                 const Project& project, GlbFile& file)
{
    for (const LevelObject& object : tree.within(group)) {
        Json node = nodeOf(object, project, file);
        addContents(tree, object.id, node, project, file);
        owner[group.empty() ? "nodes" : "children"].push_back(file.addNode(std::move(node)));
    }
}

/// Adds the level's objects, and gives the scene that holds them.
Json addLevel(const std::string& key, const Project& project, GlbFile& file)
{
    const Level& level = project.levels.at(key);
    Json scene = {{"name", key}};
    addContents(GroupTree(expanded(level, project.levels)), "", scene, project, file);
    Json extras = writeRecord(level, Json::object());
    for (const TableKind kind : levelTableKinds) {
        extras["tables"][keyOf(kind)] = writeTable(project.table(kind));
    }
    scene["extras"]["slimewright"] = extras;
    return scene;
}

std::size_t addSlime(const std::string& name, const SlimeFilm& film, GlbFile& file)
{
    const std::size_t ball = file.addMesh(figureOfBall(film.radius, film.colour));
    std::map<std::size_t, std::span<const glm::vec3>> tracks;
    Json slime = {{"name", "Slime"}};
    for (const std::vector<glm::vec3>& track : film.spheres) {
        const std::size_t node =
            file.addNode({{"name", "Sphere " + std::to_string(tracks.size() + 1)},
                          {"translation", jsonOfValue(glm::dvec3(track.front()))},
                          {"mesh", ball}});
        tracks[node] = track;
        slime["children"].push_back(node);
    }
    file.addAnimation(name, film.seconds, tracks);
    return file.addNode(slime);
}

} // namespace

Files gltfFilesOf(const Project& project, const SlimeFilms& films)
{
    Files files;
    for (const std::string& key : playableLevels(project)) {
        GlbFile file;
        const Json scene = addLevel(key, project, file);
        files["levels/" + fileNameFor(key) + ".glb"] = file.bytesWith(scene);
    }
    for (const auto& [key, film] : films) {
        GlbFile file;
        Json scene = addLevel(film.level, project, file);
        scene["nodes"].push_back(addSlime(key, film, file));
        files["replays/" + fileNameFor(key) + ".glb"] = file.bytesWith(scene);
    }
    return files;
}

Files meshFilesOf(const Project& project)
{
    Files files;
    for (const auto& [key, mesh] : project.meshes) {
        GlbFile file;
        Json node = nodeOf({.name = key, .shape = PlacedMesh{key}}, project, file);
        node.erase("extras");
        files[meshFileOf(key)] = file.bytesWith({{"nodes", Json::array({file.addNode(node)})}});
    }
    return files;
}

} // namespace slimewright
