#include "model/exchange/engine/engine_stages.h"

#include "model/exchange/engine/engine_levels.h"
#include "model/exchange/engine/engine_parameters.h"
#include "model/geometry/ground.h"
#include "model/geometry/prefabs.h"
#include "model/geometry/stage_shapes.h"

namespace slimewright {
namespace {

using Object = const LevelObject&;
using Patch = std::shared_ptr<const GroundPatch>;
using Ends = std::pair<std::string, std::string>;

DataLayout<Patch> groundLayout()
{
    const DataLayout<Polygon> outline =
        DataLayout<Polygon>("GroundOutline")
            .addList("points", pointLayout(1.0), std::identity(),
                     "Anticlockwise round what is solid, and clockwise round a hole.");
    return DataLayout<Patch>("StageGround")
        .addList(
            "outlines", outline, [](const Patch& patch) { return patch->region.whole(); },
            "Each is one path of a PolygonCollider2D.")
        .add("colour", [](const Patch& patch) { return patch->soil.colour; })
        .add("topColour", [](const Patch& patch) { return patch->soil.topColour; })
        .add("soft", [](const Patch& patch) { return patch->soil.isSoft; })
        .add(
            "backdrop", [](const Patch& patch) { return patch->soil.isBackdrop; },
            "Nothing touches it.");
}

DataLayout<LevelObject> objectLayout()
{
    return DataLayout<LevelObject>("StageObject")
        .add("id", &LevelObject::id)
        .add("name", &LevelObject::name)
        .add(
            "kind", [](Object object) { return kindOf(object).key; },
            "Such as door or weightedButton.")
        .add("ownKeys", ownKeysOf, ownKeysHelp)
        .add(
            "position", [](Object object) { return placeOf(object); }, "The middle of its base.")
        .add(
            "angle", [](Object object) { return object.rotation.z; }, "Degrees, anticlockwise.")
        .addList("outline", pointLayout(1.0), ownSilhouetteOf, "In its own space.")
        .addList("parameters", parameterLayout(),
                 [](Object object) { return parametersOf(viewOf(object)); });
}

std::vector<LevelObject> devicesOf(const Level& stage)
{
    std::vector<LevelObject> devices;
    std::ranges::copy_if(stage.objects, std::back_inserter(devices), is<Device>);
    return devices;
}

std::vector<Ends> wiresOf(const Level& stage)
{
    std::vector<Ends> wires;
    for (const Connection& connection : connectionsOf(stage)) {
        wires.emplace_back(stage.objects[connection.from].id, stage.objects[connection.to].id);
    }
    return wires;
}

} // namespace

DataTable stageTableOf(const Project& project)
{
    const DataLayout<Ends> wire = DataLayout<Ends>("StageWire")
                                      .add("source", &Ends::first, "The id of a switch.")
                                      .add("target", &Ends::second);
    const DataLayout<Level> layout =
        DataLayout<Level>("StageRow")
            .add("slime", [](const Level& stage) { return RowKey{stage.stage.slime}; })
            .add("fallHeight", &Level::fallHeight)
            .add("indoors", [](const Level& stage) { return stage.stage.isIndoors; })
            .add("sky", [](const Level& stage) { return stage.stage.sky; })
            .addList(
                "ground", groundLayout(),
                [](const Level& stage) { return std::vector(Ground(stage).patches()); },
                "From back to front.")
            .addList("objects", objectLayout(), devicesOf)
            .addList("wires", wire, wiresOf);
    DataTable table{"stages", layout.type()};
    for (const std::string& key : stageKeys(project)) {
        table.rows.push_back(layout.rowOf(key, expanded(project.levels.at(key), {})));
    }
    return table;
}

} // namespace slimewright
