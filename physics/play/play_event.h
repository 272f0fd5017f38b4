#pragma once

#include <string_view>

namespace slimewright {

/// Something that the rules decided during a tick. The spheres have no part in any of these, so
/// a replay gives the same events on every build.
struct PlayEvent {
    enum class Type {
        Jump,   ///< The amount is its height, in m.
        Land,   ///< The amount is the speed, in m/s.
        Respawn ///< The slime fell out of the level and is back at the start.
    };

    int tick = 0; ///< From 1.
    Type type = Type::Jump;
    double amount = 0.0;

    bool operator==(const PlayEvent&) const = default;
};

/// As scripts and games see it, such as "jump".
inline std::string_view nameOf(PlayEvent::Type type)
{
    switch (type) {
    case PlayEvent::Type::Jump:
        return "jump";
    case PlayEvent::Type::Land:
        return "land";
    case PlayEvent::Type::Respawn:
        break;
    }
    return "respawn";
}

/// What the event's amount is called, or nothing if it has none.
inline std::string_view amountNameOf(PlayEvent::Type type)
{
    switch (type) {
    case PlayEvent::Type::Jump:
        return "height";
    case PlayEvent::Type::Land:
        return "speed";
    case PlayEvent::Type::Respawn:
        break;
    }
    return {};
}

} // namespace slimewright
