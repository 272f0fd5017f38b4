#pragma once

#include "physics/modes/level/frame_contents.h"
#include "tests/support/scenes.h"

namespace slimewright {

/// A small game of items and requests on a flat floor, which is built up a piece at a time.
struct Market {
    Market& type(const std::string& key, double size = 0.2, bool isUnique = false)
    {
        rowsOf(TableKind::Items).push_back({key, ItemType{.size = size, .isUnique = isUnique}});
        return *this;
    }

    Market& place(const std::string& key, const glm::dvec3& position, int count = 1)
    {
        for (int copy = 0; copy < count; ++copy) {
            add({.name = key, .position = position, .shape = PlacedItem{key}});
        }
        return *this;
    }

    Market& requester(const std::string& name, const glm::dvec3& position)
    {
        return add({.name = name, .position = position, .shape = Requester{}});
    }

    Market& request(const std::string& key, const std::string& requester, const std::string& needs)
    {
        rowsOf(TableKind::Requests)
            .push_back({key, Request{.requester = requester, .needs = parseNeeds(needs).value()}});
        return *this;
    }

    Market& step(int threshold, int gain)
    {
        std::vector<Row>& rows = rowsOf(TableKind::Capacity);
        rows.push_back({"step" + std::to_string(rows.size()), CapacityStep{threshold, gain}});
        return *this;
    }

    Market& add(LevelObject object)
    {
        object.id = "object" + std::to_string(level().objects.size());
        level().objects.push_back(std::move(object));
        return *this;
    }

    std::vector<Row>& rowsOf(TableKind kind) { return project.tables.at(keyOf(kind)).rows; }
    CapacityRules& rules() { return std::get<CapacityRules>(project.tables.at("capacity").rules); }
    Level& level() { return project.levels.at("yard"); }

    [[nodiscard]] LevelSimulation play(bool hasSpheres = false) const
    {
        return LevelSimulation({.level = project.levels.at("yard"),
                                .hasSpheres = hasSpheres,
                                .tables = project.tables});
    }

    Project project{.manifest = {.startLevel = "yard", .playerSlime = "swarm"},
                    .slimes = {{"swarm", Slime::of(Body::Swarm)}},
                    .levels = {{"yard",
                                {.objects = {{.id = "floor",
                                              .position = {0.0, -1.0, 0.0},
                                              .shape = Box{.size = {200.0, 1.0, 200.0}}},
                                             {.id = "start", .shape = Start{}}}}}}};
};

/// Such as "apple x2, -, key".
inline std::string slotsOf(const LevelSimulation& simulation)
{
    std::string text;
    for (const HudSlot& slot : hudOf(simulation.frame()).inventory) {
        text += (text.empty() ? "" : ", ") +
                (slot.count == 0 ? "-" : formatNeeds({{slot.item.key, slot.count}}));
    }
    return text;
}

/// Presses the button for a tick, and lets it go for another.
inline void tap(LevelSimulation& simulation, bool Input::* button, bool isPaused = false)
{
    Input input{.paused = isPaused};
    input.*button = true;
    simulation.step(input);
    simulation.step({.paused = isPaused});
}

inline void goTo(LevelSimulation& simulation, const glm::dvec3& place)
{
    simulation.moveCapsuleTo(place);
    simulation.step({});
}

} // namespace slimewright
