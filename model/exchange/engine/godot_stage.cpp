#include "model/exchange/engine/godot_stage.h"

#include "model/exchange/engine/engine_levels.h"
#include "model/exchange/engine/godot_scene.h"
#include "model/format/record_json.h"
#include "model/geometry/ground.h"
#include "model/geometry/prefabs.h"
#include "model/geometry/stage_shapes.h"

namespace slimewright {
namespace {

constexpr double pixelsToAMetre = 100.0;

std::string pixelsOf(std::string_view type, const Polygon& points)
{
    std::vector<double> numbers;
    for (const glm::dvec2& point : points) {
        numbers.insert(numbers.end(), {point.x * pixelsToAMetre, -point.y * pixelsToAMetre});
    }
    return godotValueOf(type, numbers);
}

GodotScene::Properties::value_type polygonOf(const Polygon& points)
{
    return {"polygon", pixelsOf("PoolVector2Array", points)};
}

void addGround(GodotScene& scene, const GroundPatch& patch)
{
    const Soil& soil = patch.soil;
    const std::string kind = soil.isSoft ? "softGround" : "ground";
    const std::string path =
        scene.addNode({.name = soil.isBackdrop ? "Backdrop" : "Ground",
                       .type = soil.isBackdrop ? "Node2D" : "StaticBody2D",
                       .group = "slimewright_" + (soil.isBackdrop ? "backdrop" : kind)});
    for (const Polygon& outline : withoutHoles(patch.region)) {
        scene.addNode({.name = "Look",
                       .type = "Polygon2D",
                       .parent = path,
                       .properties = {{"color", godotColourOf(soil.colour)}, polygonOf(outline)}});
    }
    if (soil.isBackdrop) {
        return;
    }
    for (const Polygon& outline : patch.region) {
        // It is built of segments, so that an outline can be a hole.
        scene.addNode({.name = "Collision",
                       .type = "CollisionPolygon2D",
                       .parent = path,
                       .properties = {{"build_mode", "1"}, polygonOf(outline)}});
    }
}

std::string nodeTypeOf(const Device& device)
{
    switch (device.role()) {
    case DeviceRole::Loose:
        return "RigidBody2D";
    case DeviceRole::Mover:
        return "KinematicBody2D";
    case DeviceRole::Scenery:
        return "Position2D";
    case DeviceRole::Marker:
    case DeviceRole::Switch:
    case DeviceRole::Hazard:
        break;
    }
    return device.is<Entrance>() ? "Position2D" : "Area2D";
}

void addDevice(GodotScene& scene, const LevelObject& object,
               const std::vector<std::string>& targets)
{
    const Device& device = *deviceIn(object);
    EngineJson record = recordOf(object);
    if (device.isSwitch()) {
        record["targets"] = targets;
    }
    GodotScene::Properties properties = {{"position", pixelsOf("Vector2", {placeOf(object)})},
                                         {"rotation", decimalsOf(-glm::radians(object.rotation.z))},
                                         godotMetadataOf(record)};
    if (const auto* crate = std::get_if<Crate>(&device.part)) {
        // That mode is a body that never turns.
        properties.insert(properties.end(), {{"mode", "2"}, {"mass", decimalsOf(crate->mass)}});
    }
    const std::string type = nodeTypeOf(device);
    const std::string path =
        scene.addNode({.name = object.name.empty() ? kindOf(object).label : object.name,
                       .type = type,
                       .group = "slimewright_" + kindOf(object).key,
                       .properties = properties});
    if (type != "Position2D") {
        const Polygon outline = ownSilhouetteOf(object);
        const Colour colour{device.isHazard() ? 0xe0503cU : 0xe0b04cU};
        scene.addNode({.name = "Look",
                       .type = "Polygon2D",
                       .parent = path,
                       .properties = {{"color", godotColourOf(colour)}, polygonOf(outline)}});
        scene.addNode({.name = "Collision",
                       .type = "CollisionPolygon2D",
                       .parent = path,
                       .properties = {polygonOf(outline)}});
    }
}

} // namespace

std::string godotSceneOfStage(const std::string& key, const Level& stored)
{
    const Level stage = expanded(stored, {});
    GodotScene scene;
    scene.addNode({.name = key,
                   .type = "Node2D",
                   .parent = "",
                   .properties = {godotMetadataOf(writeRecord(stored, EngineJson::object()))}});
    for (const Ground ground(stage); const auto& patch : ground.patches()) {
        addGround(scene, *patch);
    }
    std::map<std::size_t, std::vector<std::string>> targets;
    for (const Connection& connection : connectionsOf(stage)) {
        targets[connection.from].push_back(stage.objects[connection.to].id);
    }
    for (std::size_t index = 0; index < stage.objects.size(); ++index) {
        if (is<Device>(stage.objects[index])) {
            addDevice(scene, stage.objects[index], targets[index]);
        }
    }
    return scene.text();
}

} // namespace slimewright
