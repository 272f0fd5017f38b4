#include "model/edit/stage_edits.h"

#include "model/edit/naming.h"
#include "model/edit/spline_edits.h"
#include "model/geometry/stage_shapes.h"
#include "model/project/slimes/body_traits.h"

namespace slimewright {
namespace {

LevelObject deviceAt(const Device::Part& part, const glm::dvec3& position)
{
    LevelObject object = kindOf({.shape = Device{part}}).description.defaults();
    object.id = newObjectId();
    object.position = position;
    return object;
}

} // namespace

Edit addStage(const Project& project)
{
    std::vector<std::string> slimes;
    for (const Body body : allBodies) {
        if (playsStages(body)) {
            std::ranges::move(slimeKeys(project, body), std::back_inserter(slimes));
        }
    }
    const Edit slime =
        slimes.empty() ? addSlime(project, Body::Ring) : Edit{.result = {.asset = slimes.front()}};

    Terrain floor;
    floor.outline.points = {cornerAt({-4.0, -3.0, 0.0}), cornerAt({16.0, -3.0, 0.0}),
                            cornerAt({16.0, 0.0, 0.0}), cornerAt({-4.0, 0.0, 0.0})};
    const Level stage{.objects = {{.id = newObjectId(), .name = "Floor", .shape = floor},
                                  deviceAt(Entrance{}, glm::dvec3(0.0)),
                                  deviceAt(Exit{}, {13.0, 0.0, 0.0})},
                      .isStage = true,
                      .stage = {.slime = slime.result.asset}};
    Edit edit = addAsset(project, {AssetKind::Level, "stage"}, stage);
    edit.changes.insert(edit.changes.begin(), slime.changes.begin(), slime.changes.end());
    return edit;
}

ObjectEdit toggleWire(const Project& project, const std::string& stage, const std::string& from,
                      const std::string& to)
{
    const Level& whole = project.levels.at(stage);
    for (const Connection& connection : connectionsOf(whole)) {
        if (whole.objects[connection.from].id == from && whole.objects[connection.to].id == to) {
            return {removeObjects(project, stage, {whole.objects[connection.wire].id}).changes,
                    {from}};
        }
    }
    return {
        addObjects(project, stage, {{.name = "Wire", .shape = Wire{to}, .parent = from}}).changes,
        {from}};
}

std::vector<LevelObject> stagePalette()
{
    constexpr Soil earth{{0x9a6a44}, {0x6cc455}, true};
    Terrain polygon;
    polygon.outline.points = {cornerAt({})};
    std::vector<LevelObject> items = {
        {.name = "Polygon", .shape = polygon},
        {.name = "Soft hill", .shape = Terrain{.soil = earth}},
        {.name = "Dig", .shape = Stroke{}},
        {.name = "Raise", .shape = Stroke{.raises = true}},
    };
    for (const ObjectKind& kind : objectKinds()) {
        if (is<Device>(kind.description.defaults())) {
            items.push_back(kind.description.defaults());
        }
    }
    for (LevelObject& item : items) {
        item.id = "item";
    }
    return items;
}

} // namespace slimewright
