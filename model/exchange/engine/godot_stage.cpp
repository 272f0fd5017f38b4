#include "model/exchange/engine/godot_stage.h"

#include "model/drawing/tint.h"
#include "model/exchange/engine/engine_levels.h"
#include "model/exchange/engine/godot_device_looks.h"
#include "model/exchange/engine/godot_scene.h"
#include "model/format/record_json.h"
#include "model/geometry/ground.h"
#include "model/geometry/long_regions.h"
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
    return {"polygon", pixelsOf("PackedVector2Array", points)};
}

void addLooks(GodotScene& scene, const std::string& parent, const std::string& name,
              const Region& region, Colour colour)
{
    for (const Polygon& outline : withoutHoles(region)) {
        scene.addNode({.name = name,
                       .type = "Polygon2D",
                       .parent = parent,
                       .properties = {{"color", godotColourOf(colour)}, polygonOf(outline)}});
    }
}

Colour shadowOf(Colour colour)
{
    const Tint shadow = Tint(colour).darker(235);
    std::uint32_t rgb = 0;
    for (const float channel : {shadow.red, shadow.green, shadow.blue}) {
        rgb = (rgb << 8U) | static_cast<std::uint32_t>(std::lround(255.0F * channel));
    }
    return {rgb};
}

/// All that is seen behind the play: the sky, the backdrops and the back walls of caves.
void addBackground(GodotScene& scene, const Level& stage, const Ground& ground)
{
    constexpr double skyMargin = 30.0; // m
    const std::string path = scene.addNode({.name = "Background",
                                            .type = "Node2D",
                                            .groups = {"slimewright_backdrop"},
                                            .properties = {{"z_index", "-1"}}});
    const Extent sky = extentOf(stage).grownBy(skyMargin);
    addLooks(scene, path, "Sky", {rectangleBetween(sky.low, sky.high)}, stage.stage.sky);
    for (const auto& patch : ground.patches()) {
        if (patch->soil.isBackdrop) {
            addLooks(scene, path, "Backdrop", patch->region.whole(), patch->soil.colour);
        } else if (patch->soil.isSoft) {
            addLooks(scene, path, "Cave",
                     combinedUpright(subtracted, patch->undug->whole(), patch->region.whole()),
                     shadowOf(patch->soil.colour));
        }
    }
}

/// The layer that has the soil's top colour. Nothing grows on the floor of a tunnel.
Region topLayerOf(const GroundPatch& patch)
{
    const double depth = patch.soil.isSoft ? 0.24 : 0.12;
    Region lowered = combinedUpright(united, patch.region.whole(), patch.undug->whole());
    for (Polygon& outline : lowered) {
        outline = shifted(std::move(outline), {0.0, -depth});
    }
    return combinedUpright(subtracted, patch.region.whole(), lowered);
}

void addGround(GodotScene& scene, const GroundPatch& patch)
{
    const Soil& soil = patch.soil;
    const std::string path =
        scene.addNode({.name = "Ground",
                       .type = "StaticBody2D",
                       .groups = {soil.isSoft ? "slimewright_softGround" : "slimewright_ground"}});
    addLooks(scene, path, "Look", patch.region.whole(), soil.colour);
    addLooks(scene, path, "Top", topLayerOf(patch), soil.topColour);
    for (const Polygon& outline : patch.region.whole()) {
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
        return "AnimatableBody2D";
    case DeviceRole::Scenery:
        return "Marker2D";
    case DeviceRole::Marker:
    case DeviceRole::Switch:
    case DeviceRole::Hazard:
        break;
    }
    return device.is<Entrance>() ? "Marker2D" : "Area2D";
}

/// In the middle of a board of that size, which stands on the parent's origin.
void addWords(GodotScene& scene, const std::string& parent, const std::string& words,
              const glm::dvec2& size)
{
    const glm::dvec2 pixels = size * pixelsToAMetre;
    scene.addNode({.name = "Words",
                   .type = "Label",
                   .parent = parent,
                   .properties = {{"offset_left", decimalsOf(-0.5 * pixels.x)},
                                  {"offset_top", decimalsOf(-pixels.y)},
                                  {"offset_right", decimalsOf(0.5 * pixels.x)},
                                  {"theme_override_font_sizes/font_size", "22"},
                                  {"text", godotVariantOf(words)},
                                  {"horizontal_alignment", "1"},
                                  {"vertical_alignment", "1"},
                                  {"autowrap_mode", "3"}}});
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
        properties.insert(properties.end(),
                          {{"mass", decimalsOf(crate->mass)}, {"lock_rotation", "true"}});
    }
    const std::string type = nodeTypeOf(device);
    const std::string path =
        scene.addNode({.name = object.name.empty() ? kindOf(object).label : object.name,
                       .type = type,
                       .groups = {"slimewright_" + kindOf(object).key},
                       .properties = properties});
    for (const FlatShape& shape : plainLookOf(device)) {
        addLooks(scene, path, "Look", {shape.outline}, shape.colour);
    }
    if (device.is<Sign>()) {
        addWords(scene, path, object.name, device.size);
    }
    if (type != "Marker2D") {
        scene.addNode({.name = "Collision",
                       .type = "CollisionPolygon2D",
                       .parent = path,
                       .properties = {polygonOf(ownSilhouetteOf(object))}});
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
    const Ground ground(stage);
    addBackground(scene, stage, ground);
    std::map<std::size_t, std::vector<std::string>> targets;
    for (const Connection& connection : connectionsOf(stage)) {
        targets[connection.from].push_back(stage.objects[connection.to].id);
    }
    for (std::size_t index = 0; index < stage.objects.size(); ++index) {
        if (is<Device>(stage.objects[index])) {
            addDevice(scene, stage.objects[index], targets[index]);
        }
    }
    // The ground comes last, so that it hides a door that slides into it.
    for (const auto& patch : ground.patches()) {
        if (!patch->soil.isBackdrop) {
            addGround(scene, *patch);
        }
    }
    return scene.text();
}

} // namespace slimewright
