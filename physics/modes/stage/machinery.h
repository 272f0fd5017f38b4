#pragma once

#include "model/geometry/stage_shapes.h"
#include "physics/modes/stage/stage_frame.h"
#include "physics/world/play_event.h"

namespace slimewright {

/// What the rules of a stage's devices are given on each tick.
struct DeviceContext {
    const Level& stage;
    StageWorld& world;
    const Surroundings& surroundings;
    const BodyPose* body = nullptr; ///< Null while there is no slime to be felt or seen.
    double seconds = 0.0;           ///< The length of the tick.

    [[nodiscard]] bool isTouched(const Polygon& shape, double margin = 0.0) const
    {
        return body != nullptr && touches(body->outline, shape, body->skin + margin);
    }

    /// Calls `visit(index, part, state)` for each device.
    template <class Visit>
    void forEachDevice(const Visit& visit) const
    {
        for (std::size_t index = 0; index < stage.objects.size(); ++index) {
            if (const Device* device = deviceIn(stage.objects[index])) {
                std::visit([&](const auto& part) { visit(index, part, world.devices[index]); },
                           device->part);
            }
        }
    }
};

/// The stage as it is before the first tick. Its values must be in range.
StageWorld worldOf(const Level& stage);

/// Presses buttons by the blocks' loads, throws levers and runs timers.
void workSwitches(const DeviceContext& context, double gravity, PlayEvents& events);

/// Turns each door, platform and hazard on or off, as its switches say.
void followWires(const Level& stage, std::span<const Connection> connections, StageWorld& world);

/// Sets the velocities of the doors and the platforms for the coming tick.
void driveMovers(const DeviceContext& context);

} // namespace slimewright
