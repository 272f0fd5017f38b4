#include "model/project/level.h"

#include <algorithm>

namespace slimewright {
namespace {

constexpr double farthest = 100000.0; // m

BoundFields<LevelObject> placementFields()
{
    return {
        field("name", &LevelObject::name)
            .label("Name")
            .help("What the object is called in lists and messages."),
        field("position", &LevelObject::position)
            .label("Position")
            .unit("m")
            .range(-farthest, farthest)
            .help("The middle of the object's base. Y is up."),
        field("rotation", &LevelObject::rotation)
            .label("Rotation")
            .unit("°")
            .range(-360, 360)
            .help("Turns about Z, then X, then Y."),
    };
}

template <class Shape>
BoundField<Shape> colourField()
{
    return field("colour", &Shape::colour).label("Colour").help("The colour of its surface.");
}

template <class Shape>
BoundFields<Shape> blockFields()
{
    return {
        field("size", &Shape::size)
            .label("Size")
            .unit("m")
            .range(0.001, 10000)
            .help("Width, height and depth."),
        colourField<Shape>(),
    };
}

BoundFields<Fence> fenceFields()
{
    return {
        field("length", &Fence::length)
            .label("Length")
            .unit("m")
            .range(0.1, 200)
            .usually(0.5, 20)
            .help("The fence holds as many whole gaps as fit in this."),
        field("height", &Fence::height)
            .label("Height")
            .unit("m")
            .range(0.1, 100)
            .usually(0.3, 5)
            .help("From the ground to the top of the rail."),
        field("barSize", &Fence::barSize)
            .label("Bar size")
            .unit("m")
            .range(0.01, 2)
            .usually(0.02, 0.3)
            .help("The thickness of each round bar."),
        field("gap", &Fence::gap)
            .label("Gap")
            .unit("m")
            .range(0.01, 10)
            .usually(0.05, 1)
            .help("The clear width between two bars. Spheres pour through 1.3 diameters or more."),
        colourField<Fence>(),
    };
}

template <class Shape>
ObjectKind makeKind(const std::string& key, const std::string& label,
                    const BoundFields<Shape>& fields)
{
    const auto shape = [](auto& object) -> auto& { return std::get<Shape>(object.shape); };
    Description<LevelObject> description(LevelObject{.name = label, .shape = Shape{}});
    description.add("Placement", placementFields());
    description.addPart(label, "", shape, fields);
    return {key, label, description};
}

} // namespace

const LevelObject* Level::start() const
{
    const auto found = std::ranges::find_if(objects, [](const LevelObject& object) {
        return std::holds_alternative<Start>(object.shape);
    });
    return found == objects.end() ? nullptr : &*found;
}

std::span<const ObjectKind> objectKinds()
{
    static const std::vector<ObjectKind> kinds = {
        makeKind<Start>("start", "Start", {}),
        makeKind("box", "Box", blockFields<Box>()),
        makeKind("ramp", "Ramp", blockFields<Ramp>()),
        makeKind("fence", "Fence", fenceFields()),
    };
    return kinds;
}

const ObjectKind& kindOf(const LevelObject& object)
{
    return objectKinds()[object.shape.index()];
}

const Description<LevelObject>& describe(const LevelObject& object)
{
    return kindOf(object).description;
}

const Description<Level>& describe(const Level& /*level*/)
{
    static const Description<Level> description = Description<Level>().add(
        "Level", {
                     field("fallHeight", &Level::fallHeight)
                         .label("Fall height")
                         .unit("m")
                         .range(-farthest, farthest)
                         .usually(-50, 0)
                         .help("A slime that falls below this goes back to the start."),
                 });
    return description;
}

Level playableCopyOf(const Level& level)
{
    Level playable = clampedToRanges(level);
    for (LevelObject& object : playable.objects) {
        object = clampedToRanges(std::move(object));
    }
    return playable;
}

} // namespace slimewright
