#include "model/project/kind_list.h"
#include "model/project/level.h"
#include "model/project/object_fields.h"
#include "model/project/stage_kinds.h"

namespace slimewright {
namespace {

BoundFields<LevelObject> placementFields()
{
    return {
        field("position", &LevelObject::position)
            .label("Position")
            .unit("m")
            .range(-Level::farthest, Level::farthest)
            .help("The middle of the object's base, or of a point or sphere. Y is up."),
        field("rotation", &LevelObject::rotation)
            .label("Rotation")
            .unit("°")
            .range(-360, 360)
            .help("Turns about Z, then X, then Y."),
    };
}

template <class Shape>
BoundField<Shape> lengthField(const std::string& key, const std::string& label,
                              double Shape::* member)
{
    return field(key, member).label(label).unit("m").range(0.001, 10000).usually(0.1, 20);
}

template <class Shape>
BoundField<Shape> sizeField()
{
    return field("size", &Shape::size)
        .label("Size")
        .unit("m")
        .range(0.001, 10000)
        .help("Width, height and depth.");
}

template <class Shape>
BoundField<Shape> catchRadiusField()
{
    return field("radius", &Shape::radius)
        .label("Catch radius")
        .unit("m")
        .range(0.05, 20)
        .usually(0.2, 2)
        .help("It catches the slime when the middle of the capsule comes this near.");
}

template <class Shape>
BoundField<Shape> speedField()
{
    return field("speed", &Shape::speed)
        .label("Speed")
        .unit("m/s")
        .range(0.05, 50)
        .usually(0.5, 10)
        .help("How fast the slime travels on it.");
}

template <class Shape>
BoundFields<Shape> withSurface(BoundFields<Shape> fields)
{
    fields.push_back(
        field("colour", &Shape::colour).label("Colour").help("The colour of its surface."));
    fields.push_back(field("climbable", &Shape::isClimbable)
                         .label("Climbable")
                         .help("The slime climbs it, round corners and under overhangs."));
    return fields;
}

BoundFields<Cylinder> cylinderFields()
{
    return {
        lengthField("radius", "Radius", &Cylinder::radius).help("From its axis to its side."),
        lengthField("height", "Height", &Cylinder::height).help("Along its axis."),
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
    };
}

BoundFields<PlacedMesh> meshFields()
{
    return {
        field("mesh", &PlacedMesh::mesh)
            .label("Mesh")
            .refersTo("mesh")
            .help("One of the project's imported meshes."),
        field("scale", &PlacedMesh::scale)
            .label("Scale")
            .range(0.001, 1000)
            .help("Stretches it along its own axes."),
    };
}

BoundFields<Spline> splineFields()
{
    return {
        field("closed", &Spline::isClosed)
            .label("Closed")
            .help("The last point joins the first, and the slime goes round and round."),
        catchRadiusField<Spline>(),
        speedField<Spline>(),
        field("points", &Spline::points)
            .label("Points")
            .unit("m")
            .range(-Level::farthest, Level::farthest)
            .editedElsewhere()
            .help("Its points and their handles, in the object's own space."),
    };
}

BoundFields<Handle> handleFields()
{
    return {
        field("wall", &Handle::wall)
            .label("Wall")
            .editedElsewhere()
            .help("The id of the object that it moves over."),
        catchRadiusField<Handle>(),
        speedField<Handle>(),
        field("returns", &Handle::returns)
            .label("Returns")
            .help("It glides back to its place once the slime has landed elsewhere."),
    };
}

BoundFields<PlacedPrefab> prefabFields()
{
    return {field("prefab", &PlacedPrefab::prefab)
                .label("Prefab")
                .refersTo("level")
                .help("The prefab whose objects stand here.")};
}

BoundFields<PlacedItem> placedItemFields()
{
    return {field("item", &PlacedItem::item)
                .label("Item")
                .refersTo("item")
                .help("Its type, from the items table.")};
}

BoundFields<Requester> requesterFields()
{
    return {
        field("radius", &Requester::radius)
            .label("Talk radius")
            .unit("m")
            .range(0.1, 100)
            .usually(0.5, 8)
            .help("Within this the slime learns of its requests, and can track them and turn them "
                  "in."),
        field("colour", &Requester::colour).label("Colour").help("The colour of its coat."),
    };
}

BoundFields<HintCamera> hintCameraFields()
{
    return {
        field("item", &HintCamera::item)
            .label("Item")
            .refersTo("item")
            .help("The unique item that its picture stands for."),
        field("fieldOfView", &HintCamera::fieldOfView)
            .label("Field of view")
            .unit("°")
            .range(5, 120)
            .help("From the bottom of the square picture to its top."),
    };
}

template <class Shape>
KindsOf<Shape> makeKind(const std::string& key, const std::string& label,
                        const BoundFields<Shape>& fields)
{
    const auto shape = [](auto& object) -> auto& { return std::get<Shape>(object.shape); };
    Description<LevelObject> description(LevelObject{.name = label, .shape = Shape{}});
    description.add("Placement", {nameField()});
    if constexpr (!std::is_same_v<Shape, Group>) {
        description.add("Placement", placementFields());
    }
    description.addPart(label, "", shape, fields);
    description.add("Placement", outlineFields());
    return {{{key, label, description}}};
}

std::vector<ObjectKind> allKinds()
{
    return kindListOf<ObjectShape>(
        makeKind<Start>("start", "Start", {}),
        makeKind("box", "Box", withSurface<Box>({sizeField<Box>()})),
        makeKind("ramp", "Ramp", withSurface<Ramp>({sizeField<Ramp>()})),
        makeKind("cylinder", "Cylinder", withSurface(cylinderFields())),
        makeKind("fence", "Fence", withSurface(fenceFields())),
        makeKind("mesh", "Mesh", withSurface(meshFields())),
        makeKind<AttachPoint>("attachPoint", "Attach point", {catchRadiusField<AttachPoint>()}),
        makeKind("spline", "Spline", splineFields()), makeKind("handle", "Handle", handleFields()),
        makeKind<VolumeBox>("volumeBox", "Volume box", {sizeField<VolumeBox>()}),
        makeKind<VolumeSphere>(
            "volumeSphere", "Volume sphere",
            {lengthField("radius", "Radius", &VolumeSphere::radius).help("Of the sphere.")}),
        makeKind<Group>("group", "Group", {}), makeKind("prefab", "Prefab", prefabFields()),
        makeKind("item", "Item", placedItemFields()),
        makeKind("requester", "Requester", requesterFields()),
        makeKind("hintCamera", "Hint camera", hintCameraFields()), terrainKind(), strokeKind(),
        wireKind(), deviceKinds());
}

} // namespace

std::span<const ObjectKind> objectKinds()
{
    static const std::vector<ObjectKind> kinds = allKinds();
    return kinds;
}

} // namespace slimewright
