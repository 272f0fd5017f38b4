#pragma once

#include "model/edit/spline_edits.h"
#include "model/project/slimes/ring_slime.h"
#include "physics/modes/stage/stage_simulation.h"

#include <algorithm>

namespace slimewright {

// Small stages, and ways to play in them.

inline constexpr Input goRight{.moveX = 1.0};
inline constexpr Input goLeft{.moveX = -1.0};

/// One with the cures that play needs.
inline Slime playableRing(int segments = 16)
{
    return {RingSlime{.shape = {.segments = segments, .segmentMass = 4.0 / (segments + 1)},
                      .cures = {.areaFrequency = 10.0, .sealed = true}}};
}

/// A floor from X = -10 to 60 with its top at 0, and a start at the origin.
struct TestStage {
    TestStage() { box({-10.0, -5.0}, {60.0, 0.0}).add<Entrance>("start", {0.0, 0.0}); }

    TestStage& terrain(const Polygon& corners, bool isSoft = false)
    {
        Terrain shape{.outline = {.points = {}, .isClosed = true}, .soil = {.isSoft = isSoft}};
        for (const glm::dvec2& corner : corners) {
            shape.outline.points.push_back(cornerAt({corner, 0.0}));
        }
        level.objects.push_back({.id = "terrain" + std::to_string(level.objects.size()),
                                 .name = "Terrain",
                                 .shape = shape});
        return *this;
    }

    TestStage& box(const glm::dvec2& low, const glm::dvec2& high, bool isSoft = false)
    {
        return terrain(rectangleBetween(low, high), isSoft);
    }

    template <class Part>
    TestStage& add(const std::string& id, const glm::dvec2& place, const Part& part = {},
                   double angle = 0.0)
    {
        LevelObject& object =
            level.objects.emplace_back(kindOf({.shape = Device{part}}).description.defaults());
        object.id = object.name = id;
        object.position = {place, 0.0};
        object.rotation.z = angle;
        std::get<Device>(object.shape).part = part;
        return *this;
    }

    TestStage& wire(const std::string& from, const std::string& to)
    {
        level.objects.push_back(
            {.id = from + "-" + to, .name = "Wire", .shape = Wire{to}, .parent = from});
        return *this;
    }

    /// The last that was added.
    Device& device() { return std::get<Device>(level.objects.back().shape); }

    [[nodiscard]] StageSimulation play(const Slime& slime) const
    {
        return StageSimulation({level, slime, lookOf(ShapeDesign{})});
    }

    Level level{.isStage = true, .stage = {.slime = "ring"}};
};

/// Holds the input, and gives the events other than landings, such as "switchOn:lever died:spikes".
inline std::string hold(StageSimulation& simulation, double seconds, const Input& input = {})
{
    std::string names;
    for (long tick = 0; tick < std::lround(seconds / simulation.tickSeconds()); ++tick) {
        simulation.step(input);
        for (const PlayEvent& event : simulation.events()) {
            if (event.type != PlayEvent::Type::Land) {
                names += (names.empty() ? "" : " ") + std::string(nameOf(event.type)) +
                         (event.subject.empty() ? "" : ":") + event.subject;
            }
        }
    }
    return names;
}

inline const DeviceState& stateOf(const StageSimulation& simulation, const std::string& id)
{
    const std::vector<LevelObject>& objects = simulation.setup().stage.objects;
    const auto index = std::ranges::find(objects, id, &LevelObject::id) - objects.begin();
    return simulation.frame().world.devices.at(static_cast<std::size_t>(index));
}

} // namespace slimewright
