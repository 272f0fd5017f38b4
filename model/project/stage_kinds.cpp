#include "model/project/stage_kinds.h"

#include "model/project/object_fields.h"
#include "model/project/stage_part_fields.h"

namespace slimewright {
namespace {

BoundFields<LevelObject> placementFields(bool canTurn)
{
    const auto along = [](const char* key, const char* label, int axis) {
        return fieldAt<LevelObject>(key,
                                    [axis](auto& object) -> auto& { return object.position[axis]; })
            .label(label)
            .unit("m")
            .range(-Level::farthest, Level::farthest)
            .usually(-50, 150);
    };
    BoundFields<LevelObject> fields = {
        along("x", "X", 0).help("Of the middle of its base, to the right."),
        along("y", "Y", 1).usually(-20, 40).help("Of the middle of its base, upward."),
    };
    if (canTurn) {
        fields.push_back(
            fieldAt<LevelObject>("angle", [](auto& object) -> auto& { return object.rotation.z; })
                .label("Angle")
                .unit("°")
                .range(-360, 360)
                .usually(-180, 180)
                .help("Anticlockwise. At 180 it hangs from a ceiling."));
    }
    return fields;
}

BoundField<Spline> pointsField()
{
    return field("points", &Spline::points)
        .label("Points")
        .unit("m")
        .range(-Level::farthest, Level::farthest)
        .editedElsewhere()
        .help("Its points and their handles, in the object's own space. Z is not used.");
}

BoundFields<Soil> soilFields()
{
    return {
        field("soft", &Soil::isSoft)
            .label("Soft")
            .help("It can be dug and raised, by the brushes and by a contour slime."),
        field("backdrop", &Soil::isBackdrop)
            .label("Backdrop")
            .help("It is drawn behind everything, and nothing touches it."),
        field("colour", &Soil::colour).label("Colour").help("The colour of its inside."),
        field("topColour", &Soil::topColour)
            .label("Top colour")
            .help("The colour of its grass, or of its trim."),
    };
}

template <class Shape>
auto& shapeIn(auto& object)
{
    return std::get<Shape>(object.shape);
}

enum class Sizing { Fixed, Width, Both };

BoundFields<Device> sizeFields(Sizing sizing)
{
    const auto side = [](const char* key, const char* label, int axis) {
        return fieldAt<Device>(key, [axis](auto& device) -> auto& { return device.size[axis]; })
            .label(label)
            .unit("m")
            .range(0.1, 200)
            .usually(0.2, 8);
    };
    BoundFields<Device> fields;
    if (sizing != Sizing::Fixed) {
        fields.push_back(side("width", "Width", 0).help("Along its base."));
    }
    if (sizing == Sizing::Both) {
        fields.push_back(side("height", "Height", 1).help("Up from its base."));
    }
    return fields;
}

BoundFields<Power> powerFields(const Device& device)
{
    return {
        device.is<Door>()
            ? field("open", &Power::isOn).label("Starts open").help("Its switches then shut it.")
            : field("on", &Power::isOn)
                  .label("Starts on")
                  .help("Its switches then turn it off, where otherwise they turn it on."),
        field("needsAll", &Power::needsAll)
            .label("Needs all")
            .help("Every switch that is wired to it must be on, and not just one."),
    };
}

template <class Part>
KindsOf<Part> deviceKind(const std::string& key, const std::string& label, const glm::dvec2& size,
                         Sizing sizing, const BoundFields<Part>& fields = {})
{
    const Device device{Part{}, size, {.isOn = !std::is_same_v<Part, Door>}};
    const auto whole = [](auto& object) -> auto& { return shapeIn<Device>(object); };

    Description<LevelObject> description({.name = label, .shape = device});
    description.add(
        "Placement",
        {device.is<Sign>() ? nameField().label("Text").help("What it says.") : nameField()});
    description.add("Placement", placementFields(Part::traits.mounting != Mounting::Unturned));
    description.addPart(label, "", whole, sizeFields(sizing));
    description.addPart(
        label, "",
        [](auto& object) -> auto& { return std::get<Part>(shapeIn<Device>(object).part); }, fields);
    if (device.takesWires()) {
        description.addPart(
            label, "", [](auto& object) -> auto& { return shapeIn<Device>(object).power; },
            powerFields(device));
    }
    description.add("Placement", outlineFields());
    return {{{key, label, description}}};
}

} // namespace

KindsOf<Terrain> terrainKind()
{
    Description<LevelObject> description({.name = "Terrain", .shape = Terrain{}});
    description.add("Placement", {nameField()})
        .add("Placement", placementFields(true))
        .addPart(
            "Terrain", "", [](auto& object) -> auto& { return shapeIn<Terrain>(object).soil; },
            soilFields())
        .addPart(
            "Terrain", "", [](auto& object) -> auto& { return shapeIn<Terrain>(object).outline; },
            BoundFields<Spline>{pointsField()})
        .add("Placement", outlineFields());
    return {{{"terrain", "Terrain", description}}};
}

KindsOf<Stroke> strokeKind()
{
    const BoundFields<Stroke> own = {
        field("raises", &Stroke::raises)
            .label("Raises")
            .help("It adds soft ground, where otherwise it digs that away.")};
    const BoundFields<Spline> path = {field("radius", &Spline::radius)
                                          .label("Brush radius")
                                          .unit("m")
                                          .range(0.05, 20)
                                          .usually(0.2, 3)
                                          .help("Half the width of its trail."),
                                      pointsField()};
    Description<LevelObject> description({.name = "Stroke", .shape = Stroke{}});
    description.add("Placement", {nameField()})
        .add("Placement", placementFields(true))
        .addPart(
            "Stroke", "", [](auto& object) -> auto& { return shapeIn<Stroke>(object); }, own)
        .addPart(
            "Stroke", "", [](auto& object) -> auto& { return shapeIn<Stroke>(object).path; }, path)
        .add("Placement", outlineFields());
    return {{{"stroke", "Stroke", description}}};
}

KindsOf<Wire> wireKind()
{
    const BoundFields<Wire> own = {
        field("target", &Wire::target)
            .label("Target")
            .editedElsewhere()
            .help("The id of the door, platform or hazard that its parent switches.")};
    Description<LevelObject> description({.name = "Wire", .shape = Wire{}});
    description.add("Wire", {nameField()})
        .addPart(
            "Wire", "", [](auto& object) -> auto& { return shapeIn<Wire>(object); }, own)
        .add("Wire", outlineFields());
    return {{{"wire", "Wire", description}}};
}

KindsOf<Device> deviceKinds()
{
    using enum Sizing;
    return {kindListOf<Device::Part>(
        deviceKind<Entrance>("entrance", "Start", {1.2, 1.2}, Fixed),
        deviceKind<Checkpoint>("checkpoint", "Checkpoint", {0.6, 2.0}, Fixed),
        deviceKind<Exit>("exit", "Exit", {1.5, 2.1}, Fixed),
        deviceKind("crate", "Crate", {1.0, 1.0}, Both, crateFields()),
        deviceKind("door", "Door", {0.5, 3.0}, Both, doorFields()),
        deviceKind("platform", "Platform", {2.5, 0.3}, Both, platformFields()),
        deviceKind("button", "Button", {1.0, 0.06}, Width, buttonFields()),
        deviceKind("weightedButton", "Weighted button", {1.8, 0.06}, Width, weightedButtonFields()),
        deviceKind<Lever>("lever", "Lever", {0.5, 0.9}, Fixed),
        deviceKind("timer", "Timer", {0.7, 1.2}, Fixed, timerFields()),
        deviceKind<Spikes>("spikes", "Spikes", {1.5, 0.35}, Both),
        deviceKind("laser", "Laser", {0.5, 0.25}, Fixed, laserFields()),
        deviceKind("turret", "Turret", {0.8, 0.5}, Fixed, turretFields()),
        deviceKind("camera", "Camera", {0.6, 0.45}, Fixed, cameraFields()),
        deviceKind<Sign>("sign", "Sign", {2.5, 1.0}, Both),
        deviceKind("lamp", "Lamp", {0.9, 0.2}, Fixed, lampFields()),
        deviceKind("tree", "Tree", {2.6, 3.8}, Both, treeFields()))};
}

BoundFields<StageSettings> stageSettingFields()
{
    return {
        field("slime", &StageSettings::slime)
            .label("Slime")
            .refersTo("slime")
            .help("The ring or contour slime that it is played with, unless a game asks for "
                  "another."),
        field("indoors", &StageSettings::isIndoors)
            .label("Indoors")
            .help("A laboratory's wall is behind it, and not sky and hills."),
        field("sky", &StageSettings::sky)
            .label("Sky or wall")
            .help("The colour of what is behind it."),
    };
}

} // namespace slimewright
