#include "physics/session/session_frame.h"

#include "model/field/overloaded.h"

namespace slimewright {

int tickOf(const SessionFrame& frame)
{
    return std::visit([](const auto& own) { return own.tick; }, frame);
}

double secondsOf(const SessionFrame& frame)
{
    return std::visit(
        Overloaded{[](const LevelFrame& level) { return level.seconds; },
                   [](const StageFrame& stage) { return stage.seconds; },
                   [](const DungeonFrame& run) { return run.tick * (1.0 / dungeonTickRate); }},
        frame);
}

SessionFrame blended(const SessionFrame& before, const SessionFrame& after, double fraction)
{
    return std::visit(
        [&]<class Frame>(const Frame& later) -> SessionFrame {
            return interpolate(std::get<Frame>(before), later, fraction);
        },
        after);
}

std::size_t bytesOf(const SessionFrame& frame)
{
    constexpr std::size_t bytesToABody = 2000;
    constexpr std::size_t bytesToARoom = 1000;
    const Overloaded owned{
        [](const LevelFrame& level) { return level.spheres.size() * sizeof(Sphere); },
        [](const StageFrame& stage) {
            return stage.world.devices.size() * sizeof(DeviceState) +
                   stage.world.bullets.size() * sizeof(Bullet) + bytesToABody;
        },
        [](const DungeonFrame& run) { return bytesToARoom + run.room.board.ground.size(); }};
    return std::visit([&](const auto& own) { return sizeof(own) + owned(own); }, frame);
}

} // namespace slimewright
