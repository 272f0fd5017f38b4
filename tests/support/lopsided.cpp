#include "tests/support/lopsided.h"

#include "model/exchange/shipped_projects.h"
#include "model/project/own_columns.h"

namespace slimewright {
namespace {

Level yard()
{
    const auto broken = Tangents::Broken;
    const Spline rail{.points = {{{0.0, 0.0, 0.0}, {0.0, -0.5, 1.0}, {1.0, 0.5, 0.0}, broken},
                                 {{4.0, 1.0, -2.0}, {-1.0, 0.0, 0.5}, {1.0, 0.0, -0.5}, broken},
                                 {{6.0, 0.0, 3.0}}},
                      .isClosed = true};
    return {
        .objects = {
            {"floor", "Floor", {0.0, -1.0, 0.0}, {}, Box{.size = {60.0, 1.0, 50.0}}},
            {"start", "Start", {1.0, 0.0, 2.0}, {0.0, 90.0, 0.0}, Start{}},
            {"slab", "Slab", {3.0, 0.0, -5.0}, {0.0, 30.0, 0.0}, Box{{4.0, 1.0, 2.0}, {0xff8000}}},
            {"ramp", "Ramp", {-6.0, 0.0, -3.0}, {0.0, 90.0, 0.0}, Ramp{.size = {2.0, 1.5, 4.0}}},
            {"log", "Log", {9.0, 1.0, 8.0}, {20.0, 35.0, 70.0}, Cylinder{0.5, 3.0}},
            {"fence", "Fence", {-9.0, 0.0, 9.0}, {0.0, 15.0, 0.0}, Fence{.length = 1.0}},
            {"rock",
             "Rock",
             {-12.0, 0.0, -12.0},
             {0.0, 90.0, 0.0},
             PlacedMesh{"shard", {1.0, 2.0, 3.0}}},
            {"rail", "Rail", {2.0, 3.0, 1.0}, {0.0, 90.0, 0.0}, rail},
            {"wall", "Wall", {12.0, 0.0, -10.0}, {}, Box{.size = {6.0, 5.0, 1.0}}},
            {"handle", "Handle", {12.0, 2.0, -9.2}, {}, Handle{"wall"}},
            {"crate",
             "Crate",
             {12.0, 1.0, -9.2},
             {20.0, 30.0, 40.0},
             VolumeBox{{3.0, 2.0, 1.0}},
             "handle"},
            {"ball", "Ball", {15.0, 4.0, -9.0}, {}, VolumeSphere{1.25}, "handle"},
            {"post", "Post", {-3.0, 0.0, 12.0}, {0.0, 90.0, 0.0}, PlacedPrefab{"post"}},
            {"relic", "Relic", {4.0, 0.0, 6.0}, {}, PlacedItem{awkwardName}},
            {"pebble", "Pebble", {5.0, 0.0, 7.0}, {}, PlacedItem{"None"}},
            {"asker", awkwardName, {-2.0, 0.0, 5.0}, {}, Requester{}},
            {"camera", "Camera", {4.0, 2.0, 9.0}, {-30.0, 0.0, 0.0}, HintCamera{awkwardName}},
        }};
}

} // namespace

Project lopsidedProject()
{
    Project project = starterProject().value();
    project.manifest.name = awkwardName;
    project.manifest.startLevel = "yard";
    project.levels = {
        {"yard", yard()},
        {"post",
         {.objects = {{"hook", "Hook", {1.0, 2.0, 0.0}, {}, AttachPoint{}}}, .isPrefab = true}}};
    project.levels.at("yard").objects[2].unknownKeys = {{{"x-footstep"}, "\"gravel\""}};
    const Triangles shard{{{0.0, 0.0, 0.0}, {2.0, 0.0, 0.0}, {0.0, 1.0, 0.0}, {0.0, 0.0, 0.5}},
                          {{{0, 2, 1}, {0xff0000}},
                           {{0, 1, 3}, {0xff0000}},
                           {{0, 3, 2}, {0x00ff00}},
                           {{1, 2, 3}, {0x0000ff}}}};
    project.meshes["shard"].triangles = std::make_shared<const Triangles>(shard);
    project.replays["stroll"] = {
        .level = "yard", .slime = "swarm", .inputs = {{60, {.moveX = -1.0}}}};
    project.shapes["blob"] = {};
    project.dungeons["cellar"] = {.recipe = {.rooms = 4}, .play = {.chasers = 0}};

    Table& items = project.tables.at("items");
    items.rows = {{awkwardName, ItemType{awkwardName, "", {0x102030}, 0.35, true}},
                  {"None", ItemType{"Pebble"}}};
    items.ownColumns = {"unit price", "Name", "class", "p i", "f text", "цена", awkwardName};
    setOwnCell(items.rows[0], "unit price", awkwardName);
    project.tables.at("requests").rows = {
        {"fetch", Request{awkwardName, awkwardName, {{awkwardName, 1}, {"None", 1}}, awkwardName}}};
    return project;
}

LevelObject lopsided(const std::string& id)
{
    const Level level = yard();
    return level.objects.at(level.indexOf(id).value());
}

} // namespace slimewright
